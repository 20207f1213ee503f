"""The size limits of word lists, class lists and their files."""

MOST_MEGABYTES = 5
MOST_UNPACKED_MEGABYTES = 50
MOST_WORDS = 20_000
MOST_NAMES = 500
LONGEST_ENTRY = 80
