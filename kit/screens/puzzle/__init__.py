"""The screen of a puzzle."""
