"""Reads and writes numerals with English or French decimal signs and thousands separators."""

import re
from decimal import Context, Decimal
from fractions import Fraction

_THOUSANDS = r"[1-9]\d{0,2}(?P<mark>[ ',.])\d{3}(?:(?P=mark)\d{3})*"
_LAKHS = r"[1-9]\d?(?:,\d\d)+,\d{3}"
_DECIMALS = r"\d+|(?:\d{3} )+\d{1,3}"
_NUMERAL = re.compile(
    rf"(?P<whole>\d*|{_THOUSANDS}|{_LAKHS})(?:(?!(?P=mark))[.,](?P<decimals>{_DECIMALS}))?"
)
# One comma before three digits marks thousands in English, and is the decimal sign in French.
_ENGLISH_THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}")
# Either sign may be a decimal one in either language, but these look as much like thousands.
_AMBIGUOUS = {
    "en": re.compile(r"[1-9]\d*,\d{3}(?: \d+)*"),
    "fr": re.compile(r"[1-9]\d{0,2}\.\d\d0"),
}
_FLOAT_DIGITS = range(12, 18)


def plain_numeral(numeral: str, language: str) -> str | None:
    """Rewrite "1 234,5" as "1234.5". Return None unless it is clearly one number."""
    if language == "en" and _ENGLISH_THOUSANDS.fullmatch(numeral):
        return numeral.replace(",", "")
    if _AMBIGUOUS[language].fullmatch(numeral) or not (match := _NUMERAL.fullmatch(numeral)):
        return None
    whole, decimals = (re.sub(r"\D", "", match[part] or "") for part in ("whole", "decimals"))
    return f"{whole}.{decimals}" if decimals else whole


def value_of(numeral: str) -> Fraction:
    """Return a plain numeral's value. Python's 0.30000000000000004 stands for 0.3."""
    exact = Fraction(numeral)
    digits = len(Decimal(numeral).as_tuple().digits)
    if "." not in numeral or digits not in _FLOAT_DIGITS:
        return exact
    # A float that is printed in full may carry the errors of a few operations.
    slack = exact / 10 ** (13 if digits >= 15 else 15)
    simple = (exact.limit_denominator(10**power) for power in range(1, 7))
    rounded = Fraction(Context(prec=11).create_decimal(numeral))
    return next((near for near in (*simple, rounded) if abs(near - exact) <= slack), exact)


def write_number(value: Fraction, language: str) -> str:
    """Write a number so that it reads back the same: as a decimal if that ends, else a fraction."""
    decimal = Context(prec=200).divide(value.numerator, value.denominator)
    text = f"{decimal:f}" if decimal == value else str(value)
    return text.replace(".", "," if language == "fr" else ".").replace("-", "−")
