from .reading.roster import read_roster as read_roster
from .reading.words import read_words as read_words
