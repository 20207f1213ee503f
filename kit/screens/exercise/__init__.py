"""Shows one exercise, of a lesson or of a series of questions."""
