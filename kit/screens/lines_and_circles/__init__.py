"""The screens of Lines and Circles."""
