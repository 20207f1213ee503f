"""`SumRules`, the teacher's options for what counts as a valid sum, and the three age presets."""

from msgspec import Struct
from msgspec.structs import force_setattr

from kit.language import ArdoiseError
from kit.rules.sums.tiles import OPERATIONS, as_faces


class SumRules(Struct, frozen=True, kw_only=True, cache_hash=True):
    """The options for what a valid sum is. By default, any true line with an operation counts."""

    needs_operation: bool = True  # Off, `5=5` counts.
    left_to_right: bool = False  # On, `2+3×4` makes 20.
    whole_numbers: bool = False  # No fraction, even on the way.
    never_negative: bool = False  # Nothing below zero, even on the way.
    leading_minus: bool = False  # A minus may open a side.
    brackets: bool = False  # Typed only: there is no bracket tile.
    operations: str = OPERATIONS  # Those allowed, to jokers too.
    largest: int | None = None  # The largest number written or reached, whatever its sign.
    unmixed: bool = False  # No side mixes × or ÷ with + or −.
    no_shortcuts: bool = False  # No 0 or 1 as a factor, no 0÷n, no n÷1, no two sides alike.
    required_operation: str | None = None  # It must appear in every line.

    def __post_init__(self) -> None:
        allowed = set(as_faces(self.operations)) if isinstance(self.operations, str) else set()
        if not allowed or not allowed <= set(OPERATIONS):
            raise ArdoiseError("tiles.bad_operations")
        force_setattr(self, "operations", "".join(sorted(allowed, key=OPERATIONS.index)))
        if self.required_operation is not None:
            force_setattr(self, "required_operation", as_faces(str(self.required_operation)))
            if self.required_operation not in allowed:
                raise ArdoiseError("tiles.bad_required")
        if self.largest is not None and not (
            type(self.largest) is int and 0 < self.largest < 2**63
        ):
            raise ArdoiseError("tiles.bad_largest")

    @classmethod
    def for_age(cls, age: int) -> "SumRules":
        """Return the preset for pupils of that age."""
        if not isinstance(age, int | float):
            raise ArdoiseError("tiles.bad_age")
        return PRESETS["6-7" if age < 8 else "8-10" if age < 11 else "11+"]


DEFAULT_RULES = SumRules()

PRESETS = {
    "6-7": SumRules(operations="+-", largest=20, whole_numbers=True, never_negative=True),
    "8-10": SumRules(largest=1000, whole_numbers=True, never_negative=True, unmixed=True),
    "11+": SumRules(no_shortcuts=True),
}
