"""The mat to lay tiles on, which every tile game and exercise shows."""
