"""Makes the pupil's copy of a teacher's notebook, for `ardoise lessons`."""
