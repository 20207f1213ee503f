from .played_games import read_games as read_games
from .players import load_players as load_players
from .reading.roster import read_roster as read_roster
from .reading.words import read_words as read_words
