"""Crossed Sums: a race to lay one's tiles out as a crossword of true equations."""
