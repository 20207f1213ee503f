"""Tells what is meant for the youngest pupils, who may not read yet. Screens then show less."""

import re

from kit.rules.sums.rules import PRESETS, SumRules

_YOUNGEST = PRESETS["6-7"]


def is_young_sums(rules: SumRules) -> bool:
    """Tell whether sums keep within the youngest preset, whatever other switches are set."""
    is_small = rules.largest is not None and rules.largest <= (_YOUNGEST.largest or 0)
    return is_small and set(rules.operations) <= set(_YOUNGEST.operations)


def is_young_lesson(ages: str) -> bool:
    """Tell whether a lesson's ages, such as "6–8", begin within the youngest preset.

    A school year, such as "6e", "CM1" or "Year 7", is no age.
    """
    first = re.match(r"(?:(?:ages?|from|de|dès)\s+)?(\d{1,2})\b", ages.strip(), re.IGNORECASE)
    return first is not None and is_young_age(int(first[1]))


def is_young_age(age: int) -> bool:
    return SumRules.for_age(age) == _YOUNGEST


def is_young_words(picking: str) -> bool:
    """Tell whether a table draws only the easy words."""
    return picking == "green"
