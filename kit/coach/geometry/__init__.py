"""Finds the geometry in a drawing, and checks construction challenges."""

import lazy_loader

# The names in __init__.pyi load on first use, since a slate needs only `plane`.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
