"""Challenge: one pupil does a geometric construction."""
