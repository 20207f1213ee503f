"""Live classes: rooms of tables on the teacher's server, and the links by which screens join."""
