"""Ardoise: two table games for the classroom, as Jupyter widgets."""

import lazy_loader

# The names in __init__.pyi load on first use, so importing the rules never imports the widgets.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
