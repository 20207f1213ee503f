"""A live class: the teacher's desk, the projector, and the page at which a pupil joins."""
