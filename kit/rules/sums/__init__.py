"""Tiles, boards and the referee."""
