"""`SumRules`, the teacher's options for what counts as a valid sum, and the three age presets."""

from msgspec import Struct
from msgspec.structs import fields, force_setattr

from kit.language import ArdoiseError
from kit.rules.sums.tiles import (
    MAX_TILES,
    OPERATIONS,
    OPTION_FOR,
    UNKNOWN,
    TileError,
    as_faces,
    check_allowed,
    read_tiles,
)


class SumRules(Struct, frozen=True, kw_only=True, cache_hash=True):
    """The options for what a valid sum is. By default, any true line with an operation counts.

    - `needs_operation`: off, `5=5` counts.
    - `left_to_right`: `2+3×4` makes 20.
    - `whole_numbers`, `never_negative`: no fraction, or nothing below zero, even on the way.
    - `leading_minus`: a minus may open a side.
    - `operations`: those allowed, to jokers too.
    - `largest`: the largest number written or reached, whatever its sign.
    - `unmixed`: no side mixes × or ÷ with + or −.
    - `no_shortcuts`: no 0 or 1 as a factor, no 0 divided, no dividing by 1, no two sides alike.
    - `required_operation`: it must appear in every line.

    Three more add tiles for older pupils, on a `SumsBoard` and in exercises, but never in a race:

    - `brackets`: the tiles ( and ).
    - `decimals`: a decimal mark, written `.` or `,`.
    - `unknown`: x, which has one value over the whole grid. `2x` and `2(x+1)` are products, and
      `x=3` needs no operation. The letter then no longer stands for ×: write `*` for that.
    """

    needs_operation: bool = True
    left_to_right: bool = False
    whole_numbers: bool = False
    never_negative: bool = False
    leading_minus: bool = False
    brackets: bool = False
    operations: str = OPERATIONS
    largest: int | None = None
    unmixed: bool = False
    no_shortcuts: bool = False
    required_operation: str | None = None
    decimals: bool = False
    unknown: bool = False

    def __post_init__(self) -> None:
        for name in _SWITCHES:  # Stored as 1 or "yes", a switch could not be read back.
            force_setattr(self, name, bool(getattr(self, name)))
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

    @property
    def extra_tiles(self) -> str:
        """The faces that these rules add to those of the box."""
        return "".join([face for face, option in OPTION_FOR.items() if getattr(self, option)])

    @classmethod
    def for_age(cls, age: int) -> "SumRules":
        """Return the preset for pupils of that age."""
        if not isinstance(age, int | float):
            raise ArdoiseError("tiles.bad_age")
        return PRESETS["6-7" if age < 8 else "8-10" if age < 11 else "11+"]


_SWITCHES = tuple(field.name for field in fields(SumRules) if field.type is bool)

DEFAULT_RULES = SumRules()

PRESETS = {
    "6-7": SumRules(operations="+-", largest=20, whole_numbers=True, never_negative=True),
    "8-10": SumRules(largest=1000, whole_numbers=True, never_negative=True, unmixed=True),
    "11+": SumRules(no_shortcuts=True),
}


def rules_or_default(rules: object) -> SumRules:
    if not isinstance(rules, SumRules | None):
        raise TileError("tiles.not_rules")
    return rules or DEFAULT_RULES


def read_rack(text: str, rules: SumRules) -> str:
    """Read an author's tiles. One that the rules leave out is refused, with the option it needs."""
    if isinstance(text, str):
        check_allowed(text[:MAX_TILES].replace(UNKNOWN, ""), rules.extra_tiles)  # Left out, x is ×.
    return read_tiles(text, extra=rules.extra_tiles)


def check_box_only(rules: SumRules) -> None:
    """Refuse rules that need tiles which no bag has. Brackets may be allowed, and go unused."""
    if rules.decimals or rules.unknown:
        raise TileError("tiles.box_only")
