"""Turns freehand strokes into lines, circles and shapes."""
