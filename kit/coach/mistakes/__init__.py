"""Names the wrong method that gives a child's result, and shows the right one."""

import lazy_loader

# The names in __init__.pyi load on first use, since most games never look for a mistake.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
