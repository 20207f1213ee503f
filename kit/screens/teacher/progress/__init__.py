"""The class's progress on the screen: the grid, what to reteach, and the dialogs they lead to."""
