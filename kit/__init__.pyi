from .language import set_language as set_language
from .widgets.board import SumsBoard as SumsBoard
from .widgets.canvas import DrawingCanvas as DrawingCanvas
from .widgets.games import host as host
from .widgets.games import join as join
from .widgets.games import play as play
