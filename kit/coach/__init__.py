"""Help for players: the solver, hints, named mistakes, puzzles, geometry and the guesser."""

import lazy_loader

# The names in __init__.pyi load on first use, so using one part never loads the others.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
