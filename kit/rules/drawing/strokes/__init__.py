"""Freehand strokes, straightened into lines and circles."""
