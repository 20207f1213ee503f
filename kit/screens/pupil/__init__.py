"""A pupil's side of a live class: joining, then playing at a table."""
