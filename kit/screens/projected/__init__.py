"""What a whole class reads from the back of the room: a question, its answers, a lesson's page."""
