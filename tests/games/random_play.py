"""The random-play suite that every game passes.

A game's test describes it in a `Trial`, and calls `play_at_random(trial, seed)` for a few seeds.
"""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from kit.language import LANGUAGES, ArdoiseError, Translator
from kit.rules.codec import decode, encode
from kit.rules.game import CLOCK, PROJECTOR, TEACHER, Context, End, Tick, is_due
from kit.rules.record import Entry, Header, SeatHolder, replay


@dataclass
class Trial:
    game: object
    options: object
    players: int
    # (state, random) -> (actor, move): often legal, so that the game goes far, and often not.
    propose: Callable
    # (state, viewer, random) -> the state with everything changed that the viewer may not know.
    disguise: Callable
    # (state) -> whatever no move may change, such as the tiles in play.
    conserved: Callable = lambda state: None
    deck: tuple = ()
    moves: int = 250


def play_at_random(trial, seed):
    """Play, checking the contract at every move; return the last state and the events."""
    game, random, now, entries = trial.game, Random(seed), 0.0, []
    state = game.start(trial.options, trial.players)
    conserved = trial.conserved(state)

    def play(actor, move):
        nonlocal state
        before = repr(state)
        assert decode(encode(move), type(move)) == move
        after, events, refusal = _try(game, state, actor, move, Context(random, now, trial.deck))
        assert repr(state) == before, "A move or a refusal changed the state that it was given."
        if refusal:
            assert actor != CLOCK, "The clock was refused."
            assert all(Translator(language)(refusal) for language in LANGUAGES)
            return
        entries.append(Entry(now, actor, events=events))
        state = after
        assert trial.conserved(state) == conserved, "Something was gained or lost."
        _check_a_view(trial, state, random)

    for _ in range(trial.moves):
        for _ in range(10):
            if is_due(game.deadline(state), now):
                play(CLOCK, Tick())
        assert not is_due(game.deadline(state), now), "The clock ticks, and nothing moves on."
        if state.outcome:
            break
        play(*trial.propose(state, random))
        now += random.choice((0.5, 1, 1, 2, 3, 15))
    assert _try(game, state, 0, End(), Context(random, now))[2], "A player ended the game."
    if not state.outcome:
        play(TEACHER, End())
    assert state.outcome, "The game could not be ended."
    assert game.deadline(state) is None
    assert len(state.outcome.scores) == trial.players
    assert _stored_and_replayed(trial, entries) == state, "The record replays differently."
    return state, [event for entry in entries for event in entry.events]


def _try(game, state, actor, move, context):
    try:
        return *game.play(state, actor, move, context), None
    except ArdoiseError as error:
        return state, (), error.reason


def _check_a_view(trial, state, random):
    game = trial.game
    viewer = random.choice([*range(trial.players), PROJECTOR, TEACHER])
    view = game.view(state, viewer)
    assert decode(encode(view), game.view_type) == view
    if viewer != TEACHER:
        assert game.view(trial.disguise(state, viewer, random), viewer) == view, "A view leaks."


def _stored_and_replayed(trial, entries):
    game, seats = trial.game, (SeatHolder(),) * trial.players
    header = Header(id="", started="", game=game.name, options=trial.options, seats=seats)
    header = decode(encode(header), Header[game.options_type])
    return replay(game, header, decode(encode(entries), list[Entry[game.event_type]]))
