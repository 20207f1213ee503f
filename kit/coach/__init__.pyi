from .geometry import describe_drawing as describe_drawing
from .guesser.guessing import guess_drawing as guess_drawing
from .mistakes import name_mistake as name_mistake
from .solver import solve_hand as solve_hand
