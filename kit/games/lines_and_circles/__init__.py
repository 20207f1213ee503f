"""Lines and Circles: for a ring of players, for teams, for two together, or with the robot."""
