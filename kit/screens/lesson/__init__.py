"""Lessons on a screen: page by page at any seat, or one exercise to a cell of a notebook."""
