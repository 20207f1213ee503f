"""Today: ten minutes of questions that are chosen for one pupil."""
