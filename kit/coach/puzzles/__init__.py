"""Graded puzzles of four kinds, each with a short code that gives it again on any machine."""

import lazy_loader

# The names in __init__.pyi load on first use, since the menu needs the kinds and no generator.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
