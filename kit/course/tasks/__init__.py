"""The kinds of task that an exercise can set, each with its check."""
