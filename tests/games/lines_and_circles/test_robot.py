"""The robot as a table's guesser. A stand-in says what each test wants it to."""

import pytest

from kit.coach.guesser import guessing
from kit.coach.guesser.words import known_words
from kit.games import new_game
from kit.games.decks import THEMES
from kit.games.lines_and_circles import moves as m
from kit.games.lines_and_circles.robot import SECONDS_TO_LOOK, SECONDS_TO_SPEAK
from kit.games.lines_and_circles.robot_deck import known_among, robot_deck
from kit.rules import Word, guess_matches
from kit.rules.game import PROJECTOR, TEACHER, Leave, Skip
from kit.rules.record import DeckChoice
from tests.games.lines_and_circles.playing import Table, circles


def robot_says(monkeypatch, *texts):
    """Have the robot say these in turn, and then pass. Return the list of what it is given."""
    given, left = [], list(texts)

    def robot_guess(drawing, language, ruled_out=()):
        given.append((drawing.count, language, set(ruled_out)))
        return Word(left.pop(0)) if left else None

    monkeypatch.setattr(guessing, "robot_guess", robot_guess)
    return given


class RobotTable(Table):
    def __init__(self, players, **options):
        super().__init__(players, mode="robot", **options)

    def reveal(self, *counts):
        self.draw(*counts).next_card()
        return self

    def hear(self, guesses=1):
        for _ in range(guesses):
            self.wait(SECONDS_TO_LOOK)
            self.wait(SECONDS_TO_SPEAK)


def test_D11_the_robot_has_one_guess_at_each_drawing_and_is_told_nothing_else(monkeypatch):
    table = RobotTable(3, language="fr")
    given = robot_says(monkeypatch, "chat", table.round.word)
    first, second, _ = table.reveal(7, 4, 9).drawers
    table.wait(SECONDS_TO_LOOK)
    heard = table.view(PROJECTOR).round.slates[0]
    assert (heard.seat, heard.guess, heard.right) == (second, "chat", None)
    table.wait(SECONDS_TO_SPEAK)
    table.hear()
    assert given == [(4, "fr", set()), (7, "fr", {"chat"})]
    assert table.round.phase == "result"
    assert table.state.scores == tuple(2 * (seat == first) for seat in range(3))


def test_a_game_is_six_rounds_in_which_all_draw_and_each_in_turn_goes_first(monkeypatch):
    robot_says(monkeypatch)
    table, firsts = RobotTable(2), []
    while not table.outcome:
        firsts.append(table.drawers[0])
        table.reveal().hear(2)
        assert [slate.guess for slate in table.round.slates] == ["", ""]
        table.next_card()
    assert firsts in ([0, 1] * 3, [1, 0] * 3)
    assert table.outcome.scores == (0, 0)


def test_D15_the_teacher_overrules_the_robot_and_D7_strikes(monkeypatch):
    robot_says(monkeypatch, "cat")
    table = RobotTable(2).reveal()
    table.wait(SECONDS_TO_LOOK)
    table.play(TEACHER, m.Judge(first := table.drawers[0], True))
    assert (table.round.phase, table.state.scores[first]) == ("result", 2)
    table.play(TEACHER, m.Strike(first))
    assert table.state.scores == (0, 0)


def test_a_lone_rival_can_count_down_but_neither_skip_a_drawer_nor_strike():
    table = RobotTable(2).read()
    table.finish(0, 1)
    assert table.refusal(0, Skip(1)) == "not_now"
    table.play(0, m.Countdown())
    table.finish(1, 2)
    table.next_card()
    assert table.refusal(1, m.Challenge(0)) == "not_yours"
    assert not any(slate.can_challenge for slate in table.view(1).round.slates)


def test_C3_the_others_play_on_until_only_one_is_left(monkeypatch):
    robot_says(monkeypatch)
    table = RobotTable(3).draw()
    table.play(TEACHER, Leave(table.round.waiting_for[0]))
    table.next_card()
    table.hear(3)
    table.next_card()
    assert len(table.drawers) == 2
    table.play(TEACHER, Leave(table.drawers[0]))
    assert table.outcome.how == "too_few"


@pytest.mark.parametrize("theme", [None, *THEMES])
def test_any_theme_gives_enough_words_and_only_those_that_the_robot_knows(theme):
    known = known_words("en")
    deck = robot_deck(DeckChoice("en", theme), 6, "green", "seed")
    assert len(set(deck)) == len(deck) >= 6
    assert {word for word in known if theme in word.themes} <= set(deck) <= set(known)


def test_of_a_teachers_list_the_words_that_it_knows_are_dealt_as_they_were_written():
    own = tuple(map(Word, ("la Maison", "toundra", "échelles", "astre/soleil (le)", "+")))
    house, ladders, sun = known_among(own, "fr")
    assert (house.text, ladders.text, sun.text) == ("la Maison", "échelles", "astre/soleil (le)")
    assert guess_matches("soleil", sun, "fr")
    deck = robot_deck(DeckChoice("fr", own_words=own), 6, None, "seed")
    assert deck[:3] == (house, ladders, sun)
    assert len({*deck[3:]} & {*known_words("fr")}) == 3
    assert robot_deck(DeckChoice("fr", own_words=own[1:2]), 6, None, "") == known_words("fr")


def test_from_code_the_robot_guesses_at_once_and_two_still_play_together_by_default(monkeypatch):
    game = new_game("lines_and_circles", 2, seed=0, mode="robot")
    robot_says(monkeypatch, "xyzzy", game.view(0).word)
    for seat in (0, 1):
        game.play(seat, m.Ready())
    for seat in (0, 1):
        game.play(seat, circles(seat + 1))
        game.play(seat, m.Finish())
    game.play(game.waiting_for[0], m.Next())
    assert (game.view(0).phase, game.view(0).scores) == ("result", (0, 2))
    assert "The robot guesses" in repr(game)
    assert "xyzzy" in repr(game)
    assert new_game("lines_and_circles", 2).view(0).options.mode == "together"
