"""Each class's album is read from the records, wherever they are."""

import shutil

import pytest
from msgspec.structs import replace

from kit.files.albums import albums
from kit.files.backup import read_backup, write_backup
from kit.files.folders import data_folder
from kit.files.forgetting import delete_games
from kit.files.history import unlisted_pupils
from kit.files.kept_lists import CLASS_LISTS, keep_class
from kit.files.removed_drawings import remove_drawing
from kit.files.restoring import restore
from kit.files.saved_games import keep_games, saved_games
from kit.games.album import NO_LIST, PLAYERS_CLASS
from kit.games.lines_and_circles.moves import Finish, Guess, Next, Ready, Roll, Strike
from kit.games.robot.state import Card
from kit.games.setup import make_setup
from kit.rooms import messages as m
from kit.rules import Word
from kit.rules.names import pupil_named
from kit.rules.record import Pupil, Record
from tests.files.drawing import album, drawn, struck
from tests.files.practising import play_here
from tests.games.lines_and_circles.playing import circles
from tests.rooms.classroom import Classroom

ANA, BO = pupil_named("Ana"), pupil_named("Bo")


def play(*records):
    for record in records:
        play_here(record)


def bests(word, *players, language="en"):
    found = albums().for_game(PLAYERS_CLASS, language, players)
    return found.own_best(Word(word)), found.class_best(Word(word))


def test_each_word_keeps_the_first_drawing_that_was_guessed_with_the_fewest_elements():
    play(drawn("sun", 5, ANA), drawn("sun", 3, ANA, day=3), drawn("Sun", 3, BO, day=2))
    play(drawn("sun", 1, ANA, right=False), drawn("owl", 9, ANA, BO), drawn("egg", 2))
    assert album() == {"Sun": (3, "Bo"), "owl": (9, "Ana", "Bo"), "egg": (2, "")}
    assert unlisted_pupils() == []  # Drawings alone put nobody on the grid of skills.


def test_a_struck_drawing_stays_out_even_if_an_older_copy_of_its_game_comes_back():
    play(drawn("sun", 5, ANA))
    keep_games([rude := drawn("sun", 2, BO)])
    assert album() == {"sun": (2, "Bo")}
    play(struck(rude))
    assert album() == {"sun": (5, "Ana")}


def test_two_classes_and_two_languages_do_not_mix():
    (leo,), (other_leo, zoe) = (
        keep_class("A", ["Léo"]).pupils,
        keep_class("B", ["Léo", "Zoé"]).pupils,
    )
    play(drawn("lion", 4, leo), drawn("lion", 6, other_leo), drawn("lion", 2, zoe, language="fr"))
    play(drawn("lion", 1, pupil_named("Léo")))  # It could be either.
    assert (album("A"), album("B")) == ({"lion": (4, "Léo")}, {"lion": (6, "Léo")})
    assert (album("A", "fr"), album("B", "fr")) == ({}, {"lion": (2, "Zoé")})
    assert album() == {"lion": (1, "Léo")}


def test_a_hand_in_counts_for_the_pupil_who_signed_it_under_their_present_name():
    keep_class("A", ["Zoé"])
    signed = drawn("sun", 3, Pupil("0123456789abcdef", "zoe"))  # From the family's own list.
    keep_games([signed, Record(replace(signed.header, names={}), signed.entries)])
    assert (album("A"), album()) == ({"sun": (3, "Zoé")}, {})


def test_a_game_is_told_the_players_best_and_the_classs():
    ana, bo = keep_class("A", ["Ana", "Bo"]).pupils
    play(drawn("sun", 5, ana), drawn("sun", 7, ana), drawn("sun", 3, bo), drawn("owl", 8, bo))
    play(drawn("sun", 2))
    assert bests("sun", ana) == bests("sun", ANA) == (5, 3)
    assert (bests("owl", ana), bests("sun", ana, language="fr")) == ((None, 8), (None, None))
    assert bests("sun") == (2, None)  # Whoever is alone with no name has no class to beat.


def test_a_removal_outlasts_a_backup_and_any_restore():
    play(drawn("sun", 5, ANA), drawn("sun", 2, BO))
    before = read_backup(write_backup()[0], "").files
    remove_drawing(albums().best(NO_LIST, "en")[0].noted.key)
    after = read_backup(write_backup()[0], "").files
    restore(before)
    assert (album(), bests("sun", BO)) == ({"sun": (5, "Ana")}, (None, 5))
    shutil.rmtree(data_folder())
    restore(before)
    assert album() == {"sun": (2, "Bo")}
    assert restore(after).brought == {"removals": 1}
    assert (album(), restore(after).brought) == ({"sun": (5, "Ana")}, {})


@pytest.mark.parametrize(
    "delete",
    [
        lambda: keep_class("A", ["Bo"]),
        lambda: CLASS_LISTS.remove("A"),
        lambda: delete_games(saved_games()[0]),
    ],
    ids=["pupil", "class", "game"],
)
def test_drawings_go_with_what_is_deleted(delete):
    play(drawn("sun", 5, keep_class("A", ["Ana", "Bo"]).pupils[0]))
    assert album("A")
    delete()
    assert album("A") == album() == {}


def test_a_rooms_drawing_enters_and_leaves_when_the_teacher_strikes_it_later(tmp_path):
    here = Classroom(tmp_path, make_setup("lines_and_circles"), ["Ana", "Bo", "Cy"])
    here.order(m.Start())
    by_seat = {here.member(name).seat: name for name in ("Ana", "Bo", "Cy")}
    table = here.room.current_table(here.member("Ana"))[1].table
    guesser, drawers = by_seat[table.state.round.guessers[0]], table.state.round.drawers
    here.play(guesser, Roll())
    for seat in drawers:
        here.play(by_seat[seat], Ready())
    for count, seat in enumerate(drawers, 2):
        here.play(by_seat[seat], circles(count))
        here.play(by_seat[seat], Finish())
    here.play(guesser, Next())
    here.play(guesser, Guess(word := table.state.round.word.text))
    here.school.note_history()
    assert album() == {word: (2, by_seat[drawers[0]])}
    here.rule(guesser, Strike(drawers[0], round=1))
    here.school.note_history()
    assert album() == {}


def test_a_waiting_pupil_plays_against_their_best_and_the_classs(tmp_path, monkeypatch):
    monkeypatch.setattr("kit.games.robot.description.deal", lambda *_: (Word("sun"), Word("owl")))
    play(drawn("sun", 5, ANA), drawn("sun", 3, BO))
    here = Classroom(tmp_path, make_setup("lines_and_circles"), ["Ana"])
    cards = here.room.current_table(here.member("Ana"))[1].table.header.options.cards
    assert cards == (Card(Word("sun"), 5, 3), Card(Word("owl")))
