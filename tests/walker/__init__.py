"""A seeded random walker: it presses whatever is on show, and checks what must always hold."""
