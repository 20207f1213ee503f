"""Checks of every lesson of the course."""
