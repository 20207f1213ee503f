"""The screens of Crossed Sums."""
