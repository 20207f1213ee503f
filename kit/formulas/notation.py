"""Reads the plain notation in which the kit writes mathematics: "y = (1/2)x − √2", "x² ≤ 3,5".

So a step or a message needs no second form in order to be typeset, and stored ones are typeset too.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from kit.formulas.dollars import read_dollars
from kit.formulas.formula import Formula, Piece
from kit.formulas.latex import read_latex
from kit.language import Message, Translator, Value

_LONGEST = 200
_SIGNS = (
    {sign: sign for sign in "+-=<>,;"}
    | {"−": "-", "×": r"\times", "÷": r"\div", "±": r"\pm", "□": r"\square"}
    | {"≤": r"\leq", "≥": r"\geq", "⩽": r"\leqslant", "⩾": r"\geqslant"}
    | {"≠": r"\neq", "≈": r"\approx", "⊥": r"\perp", "∥": r"\parallel"}
)
_LETTERS = {"x": "x", "y": "y", "π": r"\pi ", "∞": r"\infty "}
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_TOKEN = re.compile(r"[0-9]+(?:[.,][0-9]+)?…?|[⁰¹²³⁴-⁹]+|\s+|.")
_WORDS = re.compile(r"(\s*(?<![^\s])[^\W\d_⁰¹²³⁴-⁹]{2,}(?<!xy)[,:]?(?!\S)\s*)")
_GAINS = re.compile(r"[/√^⁰¹²³⁴-⁹xy]")  # The rest reads as well in the text's own font.
_ITEM = "\0"  # Holds a place while a language's commas and "and" are put in a list.
_AUTHORS_WORDS = "exercises.quoted"
_AS_TYPED = {"text", "name", "names", "call", "symbol"}  # A message's values that quote a user.


def read_maths(maths: Any, language: str = "en", *, always: bool = False) -> list[Piece]:
    """Read a sympy object, or plain notation with a few words, such as "x = 1/2 or x = 3".

    Unless `always`, a sum with no fraction, root, power or letter is left as text.
    """
    if not isinstance(maths, str):
        return [_from_sympy(maths, language)]
    if not (always or _GAINS.search(maths)) or len(maths) > _LONGEST:
        return [maths]
    return [_formula(part) for part in _WORDS.split(maths) if part]


def read_message(said: Message, say: Translator, *, always: bool = False) -> list[Piece]:
    """Translate a message. Each value that is written in plain notation becomes a formula."""
    if said.code == _AUTHORS_WORDS:
        return read_dollars(say(said))
    pieces: list[Piece] = []
    for words, name in say.parts(said):
        pieces.append(words)
        if name in _AS_TYPED:
            pieces.append(say.text_of(said.values[name]))
        elif name:
            pieces += _value(said.values[name], say, always)
    return list(filter(None, pieces))


def read_row(text: str, row: Iterable[object] = ()) -> list[Piece]:
    """Read the text beside a blank. If any text of its row is typeset, so is this one."""
    always = any(isinstance(part, str) and _GAINS.search(part) for part in row)
    return read_dollars(text) if "$" in text else read_maths(text, always=always)


def read_label(label: str | Message, say: Translator) -> list[Piece]:
    """Read an author's words or a message."""
    return read_dollars(label) if isinstance(label, str) else read_message(label, say)


def _value(value: Value, say: Translator, always: bool) -> list[Piece]:
    text = say.text_of(value)
    if isinstance(value, tuple) and _GAINS.search(text):
        first, *others = say.text_of((_ITEM,) * len(value)).split(_ITEM)
        items = zip(value, others, strict=True)
        return [first, *(p for item, after in items for p in (*_value(item, say, always), after))]
    is_worth = _GAINS.search(text) or (always and not isinstance(value, int | tuple))
    piece = _formula(text) if is_worth else text
    if isinstance(value, Message) and (isinstance(piece, str) or value.code == _AUTHORS_WORDS):
        return read_message(value, say, always=always)
    return [piece]


def _from_sympy(thing: Any, language: str) -> Piece:
    from sympy import latex

    read = read_latex(latex(thing, decimal_separator="comma" if language == "fr" else "period"))
    return read if isinstance(read, Formula) else str(thing)


@lru_cache(maxsize=2048)
def _formula(text: str) -> Piece:
    """Return a formula, or the text itself if it is not all in plain notation."""
    if len(text) > _LONGEST:
        return text
    try:
        read = read_latex(_Reader(text).whole())
    except (ValueError, RecursionError):  # A row of tiles may open a great many brackets.
        return text
    return Formula(read.latex, text) if isinstance(read, Formula) else text


class _Factor(NamedTuple):
    latex: str
    bare: str  # Without the brackets that a fraction's bar or a root makes needless.


class _Reader:
    """Writes plain notation as LaTeX, or raises `ValueError`."""

    def __init__(self, text: str) -> None:
        self._ahead = ["", *reversed(_TOKEN.findall(text))]

    def whole(self) -> str:
        latex = self._row()
        self._expect("")
        return latex

    @property
    def _next(self) -> str:
        return self._ahead[-1]

    def _take(self, token: str) -> bool:
        is_there = self._next == token
        if is_there and token:
            self._ahead.pop()
        return is_there

    def _expect(self, token: str) -> None:
        if not self._take(token):
            raise ValueError(self._next)

    def _row(self) -> str:
        return " ".join(self._terms_and_signs())

    def _terms_and_signs(self) -> Iterator[str]:
        follows_term = False
        while self._next not in ("", ")"):
            if self._next.isspace():
                self._ahead.pop()
            elif self._next in _SIGNS:
                follows_term = False
                yield _SIGNS[self._ahead.pop()]
            else:
                yield r"\, " * follows_term + self._term()
                follows_term = True

    def _term(self) -> str:
        """Read factors that touch. A bar has all of them above it, and the next one below."""
        factors = [self._factor()]
        while self._next not in ("", ")", *_SIGNS) and not self._next.isspace():
            if self._take("/"):
                above = factors[0].bare if len(factors) == 1 else _product(factors)
                fraction = rf"\frac{{{above}}}{{{self._factor().bare}}}"
                factors = [_Factor(fraction, fraction)]
            else:
                factors.append(self._factor())
        first, others = factors[0], _product(factors[1:])
        is_coefficient = _is_fraction(first.bare) and not others[:1].isdigit()  # As in (1/2)x.
        return (first.bare if is_coefficient else first.latex) + others

    def _factor(self) -> _Factor:
        base = self._base()
        if self._take("^"):
            power = "-" * (self._take("−") or self._take("-")) + self._base().bare
        elif (power := self._next.translate(_RAISED)) != self._next:
            self._ahead.pop()
        else:
            return base
        return _Factor(*[f"{base.latex}^{{{power}}}"] * 2)

    def _base(self) -> _Factor:
        if self._take("("):
            inside = self._row()
            self._expect(")")
            is_tall = r"\frac" in inside
            return _Factor(rf"\left({inside}\right)" if is_tall else f"({inside})", inside)
        if self._take("√"):
            latex = rf"\sqrt{{{self._base().bare}}}"
        elif self._next in _LETTERS:
            latex = _LETTERS[self._ahead.pop()]
        elif re.match("[0-9]", self._next):
            latex = self._ahead.pop().replace("…", r"\ldots ")
        else:
            raise ValueError(self._next)
        return _Factor(latex, latex)


def _product(factors: list[_Factor]) -> str:
    return "".join(factor.latex for factor in factors)


def _is_fraction(latex: str) -> bool:
    return bool(re.fullmatch(r"\\frac\{\d+\}\{\d+\}", latex))
