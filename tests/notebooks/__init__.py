"""Checks of the notebooks' stored outputs and buttons."""
