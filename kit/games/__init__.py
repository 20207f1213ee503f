"""The games. Each has a folder, with its moves, state, views, set-up and computer players.

`new_game` deals one to be played from code, and `tournament` sets functions against one another.

    Moves of Crossed Sums        TypeLine, Lay, Take, Call, Claim, Stuck, Exchange
    Moves of Lines and Circles   Roll, Ready, Draw, Finish, Next, Guess, Pass, Judge, Like
"""

import lazy_loader

# The names in __init__.pyi load on first use, so that a kernel holds only the games that it plays.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
