"""Slates up with no devices: the projector asks, and pupils write on real slates."""
