"""Drawings, strokes and guesses."""
