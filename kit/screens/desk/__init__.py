"""The teacher's side of a live class: the desk, its dialogs and the projector."""
