"""What the author of a lesson uses.

Make a `Workbook`, and `add` an exercise to it in each cell. An exercise takes its question first,
and may have a `picture`, `hints`, and `replies`: your own words for certain answers.

    Questions   choose, number, predict
    Sums        fill_gaps, true_or_false, write_sum, build_sum, mend_grid
    Drawing     draw, mirror_image, find_axes, construct
    Algebra     solve, write_equation, draw_equation
    Python      check_function, check_player
    Pictures    counters, balance, array, number_line, tiles, slate

`help(fill_gaps)` says more about one of them.
"""

import lazy_loader

# The names are in __init__.pyi. Loaded on first use, so that building the course needs no widgets.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
