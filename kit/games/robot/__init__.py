"""Draw for the robot: one pupil draws words, and the robot guesses as each element lands."""
