"""Lessons as plain data, the checks of their exercises, and the builder of their notebooks."""
