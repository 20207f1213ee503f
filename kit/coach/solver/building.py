"""Adds lines to a grid one at a time, sharing the remaining tiles among them."""

from random import Random
from typing import NamedTuple

from kit.coach.solver.arithmetic import blues, shortest_line, take, whites
from kit.coach.solver.effort import Effort
from kit.coach.solver.grids import ACROSS, Crossings, Grid, Placement, crossings_in, places_for
from kit.coach.solver.sampling import Sampler
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import BLUE_JOKER, DIGITS, WHITE_JOKER, count_jokers

_PLANS = 5
_WHOLE_PLANS = 3
_DRAWS = 40


class _LinePlan(NamedTuple):
    """The symbols and number of digits for the next line, with the tile that it will cross."""

    symbols: str
    digits: int
    crossing: str  # A symbol, a white joker for any digit, or nothing for a first line.


class Builder:
    """Chooses the next line of a grid."""

    def __init__(self, rules: SumRules, random: Random) -> None:
        self.rules, self.random = rules, random
        self.sampler = Sampler(rules, random)

    def next_line(self, grid: Grid, rack: str, effort: Effort) -> Placement | None:
        """Find a line that crosses the grid, and leaves a rack that could be finished."""
        if len(rack) + bool(grid) < shortest_line(self.rules):
            return None
        effort.spend(len(grid))
        crossings = crossings_in(grid)
        best = None
        for attempt in range(_PLANS):
            effort.spend(20)
            plan = self._plan(rack, crossings, modest=attempt >= _WHOLE_PLANS)
            if not plan:
                continue
            digits = whites(rack + plan.crossing)
            for text in self.sampler.lines(digits, plan.symbols, plan.digits, _DRAWS, effort):
                as_planned = len(text) == len(plan.symbols) + plan.digits
                is_longer = not best or len(text) > len(best.text)
                if is_longer or (as_planned and attempt < _WHOLE_PLANS):
                    effort.spend(30)
                    line = self._place(text, plan, grid, rack, crossings)
                    if line and as_planned:
                        return line
                    best = line or best
        return best

    def _plan(self, rack: str, crossings: Crossings, *, modest: bool) -> _LinePlan | None:
        """Choose the next line's share of the rack. A `modest` plan uses fewer tiles."""
        chance = self.random.random
        symbols = self._name_jokers(blues(rack))
        crossing = self._choose_crossing(symbols, len(whites(rack)), crossings)
        digits = len(whites(rack + crossing))
        equals = (symbols + crossing).count("=")
        operations = sorted(symbols.replace("=", ""), key=self._use_order)
        if crossing and crossing in self.rules.operations:
            operations.insert(0, crossing)
        lines = min(equals, len(operations)) if self.rules.needs_operation else equals
        if required := self.rules.required_operation:
            lines = min(lines, operations.count(required))
        if not lines:
            return None
        if self.rules.no_shortcuts and equals > len(operations):
            # Each `=` needs an operation, so some operations have to serve a second line.
            lines += self.random.randint(0, equals - len(operations))
        elif lines > 1 and chance() < 0.25:
            lines -= 1
        # Beyond one digit a number, digits are spare: they have to make numbers longer.
        spare = max(0, digits - equals - len(operations) - 1)
        if lines > 1:
            spare = min(spare, int(spare / lines * (0.8 + 0.6 * chance()) + chance()))
        equals = int(equals / lines + chance())
        count = int(len(operations) / lines + chance())
        if self.rules.no_shortcuts:
            count = min(max(count, equals), len(operations))
            equals = max(1, min(equals, count))
        if modest:
            equals = self.random.randint(1, equals)
            count = self.random.randint(min(count, 1), min(count, 4))
            spare = self.random.randint(0, min(spare, 8))
        if required:
            operations.remove(required)
            others = operations if lines == 1 else sorted(operations, key=required.__eq__)
            operations = [required, *others]
        signs = operations[:count].count("-") * self.rules.leading_minus
        while equals + count - signs >= digits and equals + count > 2:
            is_equals = equals > 1 and (count <= 1 or chance() < 0.5)
            equals, count = equals - is_equals, count - (not is_equals)
        chosen = "=" * equals + "".join(operations[:count])
        return _LinePlan(chosen, min(digits, len(chosen) + 1 + spare), crossing)

    def _name_jokers(self, symbols: str) -> str:
        for _ in range(symbols.count(BLUE_JOKER)):
            lacks_equals = self.random.random() > 2 * symbols.count("=") / len(symbols)
            value = "=" if lacks_equals else self.random.choice(self.rules.operations)
            symbols = symbols.replace(BLUE_JOKER, value, 1)
        return symbols

    def _use_order(self, operation: str) -> float:
        """Rank an operation: × and ÷ go early, while there are still many digits to choose from."""
        return {"÷": 0.0, "×": 0.3}.get(operation, 0.6) + self.random.random()

    def _choose_crossing(self, symbols: str, digits: int, crossings: Crossings) -> str:
        """Choose the face to cross: a digit, unless the rack lacks `=` or operations."""
        if not crossings:
            return ""
        chance = self.random.random()
        equals = symbols.count("=")
        operations = len(symbols) - equals
        required = self.rules.required_operation
        is_roomy = digits > len(symbols)
        is_crowded = digits + operations > 10 * equals
        if "=" in crossings and (
            not equals or (is_roomy and chance < (0.6 if is_crowded else 0.1))
        ):
            return "="
        shared = [face for face in required or self.rules.operations if face in crossings]
        own = symbols.count(required) if required else operations
        eagerness = 0.1 if own >= equals else 0.9 if self.rules.no_shortcuts else 0.6
        if shared and (not own or (is_roomy and 1 - chance < eagerness)):
            return self.random.choice(shared)
        return WHITE_JOKER

    def _place(
        self, text: str, plan: _LinePlan, grid: Grid, rack: str, crossings: Crossings
    ) -> Placement | None:
        """Find room for a line, with its sides either way round, sparing jokers if it can."""
        texts = [text, "=".join(reversed(text.split("=")))]
        # People write the working first, and the answer last.
        texts.sort(key=lambda text: text.partition("=")[0].isdigit())
        if not grid:
            return Placement(texts[0], 0, ACROSS)
        faces = DIGITS if plan.crossing == WHITE_JOKER else plan.crossing
        jokers_left = {
            face: count_jokers(left) + self.random.random()
            for face in faces
            if face in text and face in crossings
            if (left := take(rack, text.replace(face, "", 1))) is not None
        }
        for face in sorted(jokers_left, key=jokers_left.__getitem__, reverse=True):
            self.random.shuffle(crossings[face])
            for written in texts:
                for line in places_for(written, face, grid, crossings[face]):
                    return line
        return None
