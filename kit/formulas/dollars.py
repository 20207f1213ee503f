r"""Finds `$…$` and `$$…$$` in an author's text, and tells them from prices. `\$` is a dollar."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from kit.formulas.formula import Formula, Piece, plain_text
from kit.formulas.latex import read_latex
from kit.formulas.mathml import LOST_BACKSLASH
from kit.language import Message, message

MAX_IN_ALL = 4000  # Characters of LaTeX in one text. Pages share the time that it takes.

_SIGN = re.compile(r"\\[\\$]|`[^`\n]+`|\$")  # A dollar in `code` is left alone.
_INSIDE = r"((?:\\.|(?!\n\n)[^\\$])++)"
_FORMULA = re.compile(rf"\$\${_INSIDE}\$\$|\${_INSIDE}\$", re.DOTALL)
_SURELY_LATEX = re.compile(r"\\[A-Za-z]|\^|\{[^{]*\}")
_BARE_LATEX = re.compile(r"\\(?:d?frac|sqrt|times|div|cdot|[lg]eq?)(?![A-Za-z])\S*")
_WORD = re.compile(r"[^\W\d_A-Z]{3}|\s(a|à|de|en|et|ou|is|of|or|to)\s")
_TERM_STARTS, _TERM_ENDS = re.compile(r"[^\W_]|[-−(\[\]|]"), re.compile(r"[^\W_]|[)\[\]|'%°]")


def read_dollars(text: str) -> list[Piece]:
    """Split a text into strings and formulas. One that cannot be typeset stays as it was typed."""
    pieces: list[Piece] = []
    for typed, part in scan(text):
        if isinstance(part, Formula):
            pieces.append(part)
        else:
            before = pieces.pop() if pieces and isinstance(pieces[-1], str) else ""
            pieces.append(f"{before}{_as_text(typed)}")
    return pieces


def with_dollars(pieces: Sequence[Piece]) -> str:
    """Write pieces as an author would, with their formulas in line, for `read_dollars`."""
    if all(isinstance(piece, str) for piece in pieces):
        text = plain_text(pieces)
        if read_dollars(text) == [text]:
            return text
    return "".join(
        f"${p.latex}$" if isinstance(p, Formula) else p.replace("$", r"\$") for p in pieces
    )


def latex_faults(text: str) -> list[Message]:
    """Say why each formula of a text that will show as typed cannot be typeset."""
    faults = []
    for typed, part in scan(text):
        if part is None and typed[0] != "`" and (bare := _BARE_LATEX.search(typed)):
            typed, part = bare[0], message("formulas.no_dollars")
        if isinstance(part, Message):
            quoted = repr(typed[:60])[1:-1].replace("\\\\", "\\")
            faults.append(message("formulas.fault", text=quoted, why=part))
    return faults


@lru_cache(maxsize=256)
def scan(text: str) -> tuple[tuple[str, Formula | Message | None], ...]:
    """Cut a text round its dollars. Each part comes with its formula or its fault, if any."""
    return tuple(part for part in _parts(text) if part[0])


def _parts(text: str) -> Iterator[tuple[str, Formula | Message | None]]:
    at = length = 0
    while sign := _SIGN.search(text, at):
        yield text[at : sign.start()], None
        found = _FORMULA.match(text, sign.start())
        if found and _is_formula(found):
            length += len(found[0])
            yield found[0], _read(found, length)
            at = found.end()
        else:
            yield sign[0], None
            at = sign.end()
    yield text[at:], None


def _read(found: re.Match[str], length: int) -> Formula | Message:
    if length > MAX_IN_ALL:
        return message("formulas.too_many", limit=MAX_IN_ALL)
    read = read_latex(found[1] or found[2])
    return read._replace(is_displayed=bool(found[1])) if isinstance(read, Formula) else read


def _is_formula(found: re.Match[str]) -> bool:
    """Tell a formula from what lies between two prices, as in "$5 and $10" or "5 $ et 10 $"."""
    inside, start, end = found[1] or found[2], found.start(), found.end()
    before, after = found.string[max(start - 2, 0) : start], found.string[end : end + 1]
    latex = inside.strip()
    if not latex or after.isdigit():
        return False
    if _SURELY_LATEX.search(latex) or LOST_BACKSLASH.search(inside):
        return True
    if before[-1:].isdigit() or latex[0] in ").,;:?!/":
        return False
    is_whole = bool(_TERM_STARTS.match(latex) and _TERM_ENDS.match(latex[-1]))
    if found[1]:
        return is_whole or latex == inside
    if latex != inside:  # Jupyter takes "$ x + 1 $".
        follows_amount = inside[0].isspace() and before.rstrip()[-1:].isdigit()
        opens_amount = inside[0].isdigit() and latex[-1] != "="
        is_whole = is_whole or (latex[-1] == "=" and after in ("", " ", "\n"))
        return is_whole and not (follows_amount or opens_amount or _WORD.search(inside))
    is_cut_short = not is_whole and bool(re.match(r"[\w□]", after))  # As in "$5+$x".
    return not (latex[0].isdigit() and (is_cut_short or _WORD.search(latex)))


def _as_text(typed: str) -> str:
    return "$" if typed == r"\$" else typed
