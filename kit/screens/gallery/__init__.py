"""The screen of the gallery."""
