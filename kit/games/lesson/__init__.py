"""A lesson, run as a game for one seat, so that it is saved, sent and reported like any other."""
