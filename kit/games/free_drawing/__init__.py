"""Free drawing: the game behind the `DrawingCanvas` widget."""
