import pytest
from msgspec.structs import replace

from kit.games.setup import make_setup
from kit.language import Translator
from kit.rules.game import PROJECTOR, TEACHER, End, Leave, Outcome
from kit.rules.names import pupil_named
from kit.screens.lines_and_circles.results import who_left
from kit.tables.names import who_won
from kit.tables.new_records import new_record
from kit.tables.table import Table


@pytest.mark.parametrize(
    ("game", "seats", "winners", "english", "french"),
    [
        ("lines_and_circles", "Ana|Bo|Cy", (0,), "Ana wins!", "Ana gagne !"),
        ("lines_and_circles", "Ana,Bo|Cy|Di", (0,), "Ana and Bo win!", "Ana et Bo gagnent !"),
        ("crossed_sums", "Ana,Bo|Cy|Di", (0, 1), "Ana, Bo and Cy win!", "Ana, Bo et Cy gagnent !"),
        ("crossed_sums", "Ana|Bo", (0, 1), "It’s a tie!", "Égalité !"),
        ("show", "|", (1,), "Team 2 wins!", "Équipe 2 gagne !"),
        ("show", "Ana,Bo|Cy", (0,), "Ana and Bo win!", "Ana et Bo gagnent !"),
        ("big_hand", "Lions|Owls", (0,), "The winning team: Lions!", "Équipe gagnante : Lions !"),
        ("show", "Lions|Owls", (), "The game is over.", "La partie est finie."),
    ],
)
def test_the_verb_agrees_with_the_winners(game, seats, winners, english, french):
    sitters = [[pupil_named(n) for n in seat.split(",") if n] for seat in seats.split("|")]
    snapshot = Table(new_record(make_setup(game=game), sitters)).snapshot(PROJECTOR)
    won = who_won(replace(snapshot, outcome=Outcome(winners, (0,) * len(sitters))))
    assert (Translator("en")(won), Translator("fr")(won).replace("\u00a0", " ")) == (
        english,
        french,
    )


@pytest.mark.parametrize(
    ("players", "moves", "told"),
    [
        (4, [Leave(1)], []),
        (4, [End()], []),
        (4, [Leave(1), End()], []),
        (3, [Leave(1)], ["Too few players were left to go on."]),
    ],
)
def test_the_end_of_a_game_that_was_left_is_explained(players, moves, told):
    sitters = [[pupil_named(name)] for name in ("Ana", "Bo", "Cy", "Di")[:players]]
    table = Table(new_record(make_setup(game="lines_and_circles"), sitters))
    for move in moves:
        table.play(TEACHER, move)
    assert list(map(Translator("en"), who_left(table.snapshot(PROJECTOR)))) == told


def test_a_leader_who_left_is_said_to_be_out():
    sitters = [[pupil_named(name)] for name in ("Ana", "Bo", "Cy", "Di")]
    snapshot = Table(new_record(make_setup(game="lines_and_circles"), sitters)).snapshot(PROJECTOR)
    scores = 1, 2, 0, 0
    view = replace(snapshot.view, still_in=(0, 2, 3), scores=scores, outcome=Outcome((0,), scores))
    (told,) = who_left(replace(snapshot, view=view))
    assert Translator("en")(told) == "Bo is out of the game, and cannot win."
