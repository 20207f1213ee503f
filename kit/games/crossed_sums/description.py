"""What the rest of the kit knows of Crossed Sums."""

from collections.abc import Collection, Hashable

from kit.coach.hint import Hint
from kit.games.activity import Found, true_sums
from kit.games.attempts import Attempts
from kit.games.coaching import Adviser
from kit.games.computer_levels import ComputerPlayer, Level
from kit.games.crossed_sums.game import CrossedSums
from kit.games.crossed_sums.moves import Call, Called, Claim, Start
from kit.games.crossed_sums.overview import SumsSeatView, replay_steps
from kit.games.crossed_sums.state import SumsOptions, SumsState
from kit.games.crossed_sums.views import SumsView
from kit.games.description import Description
from kit.games.setup import SumRulesSetup
from kit.rules.game import Move
from kit.rules.record import Header, Record
from kit.rules.sums.bag import MAX_PLAYERS, fill_bag
from kit.rules.sums.rules import PRESETS, SumRules


class CrossedSumsSetup(SumRulesSetup, frozen=True, kw_only=True, tag="crossed_sums"):
    """The teacher's choices for Crossed Sums."""

    contest: bool = False
    gentle: bool = False
    full_bag: bool = False
    hints: int | None = None
    minutes: int | None = None

    player_counts = 1, 2
    capacity = MAX_PLAYERS

    def options(self, players: int, one_screen: bool) -> SumsOptions:
        return SumsOptions(
            rules=self.rules,
            bag=fill_bag(self.preset, players, full=self.full_bag, rules=self.rules),
            contest=self.contest,
            gentle=self.gentle,
            minutes=self.minutes,
        )

    @property
    def hints_allowed(self) -> int | None:
        return self.hints


class _Adviser(Adviser[SumsOptions, SumsView]):
    calls = Call, Claim

    def hint(self, options: SumsOptions, view: SumsView, rung: int) -> Hint:
        from kit.games.crossed_sums.hints import hint_for

        return hint_for(view, rung)

    def circumstances(self, view: SumsView) -> Hashable:
        pool = view.is_drawing, bool(view.whites), bool(view.blues)
        return view.started, view.called, view.must_exceed, pool


class _Computer(ComputerPlayer[SumsState, SumsView]):
    def moves(self, view: SumsView, level: Level, seed: int) -> tuple[Move, ...]:
        from kit.games.crossed_sums.computer_player import next_moves

        return next_moves(view, level, seed)

    def can_begin(self, state: SumsState) -> bool:
        return state.started is not None

    def still_holds(self, before: SumsView, now: SumsView) -> bool:
        return before.layout == now.layout


class GameDescription(Description[SumsOptions, SumsState, SumsView]):
    """Crossed Sums is played at tables, with hints and computer players."""

    game = CrossedSums()
    setup_type = CrossedSumsSetup
    use = "tables"
    has_pool = True
    printed_rules = (("before", 2), ("play", 5), ("end", 3))
    adviser = _Adviser()
    computer = _Computer()
    seat_view = SumsSeatView
    opening_moves = (Start(),)
    replay_steps = staticmethod(replay_steps)

    def setup_of(self, header: Header[SumsOptions], language: str) -> CrossedSumsSetup:
        options = header.options
        setup = CrossedSumsSetup(
            language=language,
            switches=options.rules,
            contest=options.contest,
            gentle=options.gentle,
            hints=header.hints,
            minutes=options.minutes,
        )
        presets = (setup.with_preset(name) for name in PRESETS if PRESETS[name] == options.rules)
        return next(presets, setup)

    def still_in(self, state: SumsState, players: int) -> Collection[int]:
        return state.still_in

    def is_stuck(self, state: SumsState, seat: int) -> bool:
        return seat in state.agreed.seats

    def sum_rules(self, options: SumsOptions) -> SumRules:
        return options.rules

    def activity(self, record: Record) -> Found:
        state = self.replay(record)
        for seat, player in enumerate(state.players):
            standing = true_sums(player.layout.board, state.options.rules)
            yield from ((seat, line) for line in (*player.called, *standing))

    def attempts(self, record: Record) -> Attempts:
        from kit.games.sum_attempts import LaidSums  # The game itself needs no skills.

        laid, state = LaidSums(record), self.replay(record)
        for entry in record.entries:
            laid.add_notes(entry.notes)
            for call in (event for event in entry.events if isinstance(event, Called)):
                laid.add_true(call.seat, call.lines)
        for seat, player in enumerate(state.players):
            laid.add_true(seat, true_sums(player.layout.board, state.options.rules))
        return laid.attempts
