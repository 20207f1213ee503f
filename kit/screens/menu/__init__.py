"""The menu, and the games that it starts at one screen."""
