"""The screen of Big hand."""
