"""The screen of a construction challenge."""
