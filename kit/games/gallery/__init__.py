"""The gallery: one pupil guesses its drawings, or draws their words in fewer elements."""
