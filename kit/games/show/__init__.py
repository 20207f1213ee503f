"""Mystery drawing: the class guesses a drawing as it builds up on the projector."""
