"""A folder for each game: its moves, state, views, set-up and computer players."""
