"""The screen of Mystery drawing."""
