"""The slate to draw on, which every drawing game and exercise shows."""
