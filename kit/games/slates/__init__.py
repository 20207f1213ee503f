"""Slates up: the teacher asks, everyone writes, and all the slates go up together."""
