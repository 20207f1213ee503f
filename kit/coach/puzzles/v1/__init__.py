"""Version 1 of the puzzle generator. It is frozen: printed codes depend on all its choices.

It reads no clock, preset, referee or solver, and known answers pin it. To make different puzzles,
add a version beside it.
"""
