"""The mat to lay tiles on, and the screens of the games that use it."""
