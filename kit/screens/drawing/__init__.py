"""The slate to draw on, and the screens of the games that use it."""
