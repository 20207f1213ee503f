"""Parses a typed sum into a line of tiles."""

from kit.rules.typed.tokens import WHOLE, Unreadable, scan

_FACES = {**{sign: sign for sign in "+-×÷=()?#"}, "x": "×", "{": "(", "}": ")"}


def read_line(text: str, language: str, gaps: str = "") -> str:
    """Return a sum's faces, with its jokers, its brackets and any of the signs in `gaps`."""
    if all(len(piece) == 1 for piece in text.split()):  # It is spelt out tile by tile.
        text = "".join(text.split())
    line = ""
    for token in scan(text, language):
        if token.kind == WHOLE or token.kind in gaps:
            line += token.plain
        elif token.kind in _FACES:
            line += _FACES[token.kind]
        else:
            raise Unreadable("typed.no_such_tile", text=text[token.start : token.end])
    return line
