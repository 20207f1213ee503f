"""Trains the robot that guesses drawings. See `train.py`."""
