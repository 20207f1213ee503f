"""The screen of Draw for the robot."""
