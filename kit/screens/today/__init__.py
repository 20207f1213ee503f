"""The screens of Today: the series, and what it ends on."""
