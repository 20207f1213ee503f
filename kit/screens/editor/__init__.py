"""The editor in which a teacher makes a lesson with no code."""
