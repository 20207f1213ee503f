"""Lets boards, drawings and verdicts show themselves in a notebook, by the one upward import."""


def markup(thing: object) -> str:
    """Return SVG for a board or a drawing, and Markdown for a verdict."""
    from kit.pictures import notebook

    return notebook.markup(thing)
