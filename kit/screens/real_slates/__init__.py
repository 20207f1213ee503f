"""The screens of Slates up with a projector and real slates."""
