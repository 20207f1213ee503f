"""Reads and writes files: saves, hand-ins, kept lists, and a teacher's word and class lists."""

import lazy_loader

# The names in __init__.pyi load on first use, so saving a game never imports the list readers.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
