"""Free play with tiles: the game behind the `SumsBoard` widget."""
