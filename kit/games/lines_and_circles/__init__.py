"""Lines and Circles: the game, for a ring of players, for teams, or for two together."""
