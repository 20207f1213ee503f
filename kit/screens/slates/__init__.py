"""A pupil's slate in Slates up."""
