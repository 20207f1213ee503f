"""Puzzle: one pupil solves a puzzle of tiles."""
