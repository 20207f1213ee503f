from typing import get_args

import pytest
from msgspec.structs import replace

from kit.games.lines_and_circles import moves as m
from kit.games.lines_and_circles.cards import Card
from kit.games.lines_and_circles.game import LinesAndCircles
from kit.games.lines_and_circles.state import DrawingOptions
from kit.games.lines_and_circles.turns import waiting_for
from kit.rules import Circle, Drawing, Line, Shape, Word
from kit.rules.drawing.sketch import Change, Draw, Erase, Redraw
from kit.rules.game import TEACHER, End, Leave, Skip, TimeLimit
from kit.rules.history import History, Redo, Undo
from tests.games.lines_and_circles.playing import DECK
from tests.games.random_play import Trial, play_at_random

DECOY = Word("decoy")


def propose(state, random):
    round = state.round
    anyone, slate = random.randint(-1, state.players), random.choice(round.slates)
    if random.random() < 0.008:
        return TEACHER, random.choice((Leave(anyone), Leave(anyone), End(), TimeLimit(anyone)))
    awaited = waiting_for(state) or state.still_in  # Nobody is, while the robot guesses.
    if random.random() < 0.7:
        seat = random.choice(awaited)
        return seat, random.choice(in_turn(round, seat, random))
    moves = [
        *[m.Challenge(slate.seat), m.Countdown(), Skip(awaited[0])] * 3,
        *(move() for move in (m.Roll, m.Ready, m.AnotherWord, m.Next, m.Pass, m.Finish, Undo)),
        m.Judge(slate.seat, random.random() < 0.5),
        m.Strike(anyone, random.choice((None, 0, 1))),
        m.Like(anyone),
        m.Guess("cat"),
    ]
    return random.choice([*range(state.players), TEACHER]), random.choice(moves)


def in_turn(round, seat, random):
    match round.phase:
        case "roll":
            return [m.Roll()]
        case "read":
            return [*[m.Ready()] * 9, m.AnotherWord()]
        case "draw":
            return strokes(round, round.slate(seat), random)
        case "guess" | "answer":
            return [m.Pass(), m.Guess(aloud=True), *map(m.Guess, (f"{round.word}", "plainwor"))]
        case "judge":
            return [m.Judge(round.showing.seat, right) for right in (True, False, False)]
        case "favourite":
            return list(map(m.Like, round.drawers))
    return [m.Next()]


def strokes(round, slate, random):
    if slate.began is None:
        return [m.Ready()]
    spot = random.randint(1, 99), random.uniform(1, 99)
    new = random.choice(
        (Line((0, 0), spot), Circle(spot, 5), Shape(round.shape or "star", spot, 5))
    )
    if not slate.drawing:
        return [Draw((new,)), Draw((new,)), Redraw(Drawing((new, new))), Redo()]
    old, finish = slate.drawing.elements[0], m.Finish(slate.drawing.count)
    return [*[finish] * 7, Draw((new,)), Change(old, new), Erase((old,)), Undo()]


def disguise(state, viewer, random):
    """Change the card, the word, and each drawing, count and guess that the viewer may not know."""
    if not state.rounds:
        return state
    round = state.round
    if viewer not in round.drawers:
        round = replace(round, cards=(Card((DECOY,)),) * len(round.cards))
        if round.phase not in ("favourite", "result") and not state.outcome:
            round = replace(round, words=(DECOY,) * len(round.words))
    slates = tuple(disguised_slate(state, slate, viewer) for slate in round.slates)
    return replace(state, rounds=(*state.rounds[:-1], replace(round, slates=slates)))


def disguised_slate(state, slate, viewer):
    round, is_announced = state.round, slate.seat in state.round.order
    is_over = state.outcome or round.phase in ("favourite", "result")
    is_shared = round.phase == "answer" and viewer in (*round.drawers, slate.seat ^ 1)
    is_shown = is_announced and (slate.revealed or is_over or is_shared) and not slate.struck
    if not is_shown and viewer != slate.seat:
        count = slate.drawing.count + (not is_announced)
        slate = replace(slate, sketch=History(Drawing((Circle((1, 1), 1),) * count)))
    if slate.guess and round.phase == "answer" and not state.outcome:
        slate = replace(slate, guess=replace(slate.guess, text="decoy"), right=not slate.right)
    if slate.guess and viewer not in round.drawers:
        slate = replace(slate, guess=replace(slate.guess, near=not slate.guess.near))
    return slate


def trial(players, game=None, deck=DECK, **options):
    options = DrawingOptions(**options)
    return Trial(game or LinesAndCircles(), options, players, propose, disguise, deck=deck)


VARIANTS = [
    trial(3),
    trial(4, favourite=True, shape_cards=True, rounds=3),
    trial(5, words="green", count_first=True, minutes=9),
    trial(6, words="red", deck=DECK[:3]),
    trial(3, one_screen=True, favourite=True),
    trial(4, mode="teams", one_screen=True, rounds=2),
    trial(6, mode="teams", shape_cards=True),
    trial(10, mode="teams", words="green"),
    trial(2, mode="together", rounds=4),
    trial(2, mode="together", one_screen=True, shape_cards=True, minutes=3),
    trial(2, mode="robot", one_screen=True, rounds=2),
    trial(4, mode="robot", shape_cards=True, rounds=3),
]


def test_every_variant_keeps_the_contract_through_every_phase_event_and_ending():
    games = [play_at_random(variant, seed) for seed, variant in enumerate(VARIANTS * 5)]
    events = [event for _, happened in games for event in happened]
    assert set(map(type, events)) == set(get_args(LinesAndCircles.event_type))
    phases = {event.phase for event in events if isinstance(event, m.Entered)}
    assert phases | {"roll"} == set(get_args(m.Phase))
    assert {state.outcome.how for state, _ in games} == {"played", "time", "stopped", "too_few"}


@pytest.mark.parametrize("field", ["word", "card", "drawing", "count", "guess", "right"])
def test_the_suite_sees_each_secret_leak(field):
    def copied(told, view):
        return replace(view, **{field: getattr(told, field)}) if hasattr(view, field) else view

    class Leaky(LinesAndCircles):
        def view(self, state, viewer):
            view, told = super().view(state, viewer), super().view(state, TEACHER)
            if not view.round:
                return view
            slates = tuple(map(copied, told.round.slates, view.round.slates))
            if field == "count":
                slates = tuple(
                    replace(s, count=len(state.round.slate(s.seat).drawing)) for s in slates
                )
            return replace(view, round=replace(copied(told.round, view.round), slates=slates))

    with pytest.raises(AssertionError, match="leaks"):
        play_at_random(trial(6, Leaky(), mode="teams"), 1)
