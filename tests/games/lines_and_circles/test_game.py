import pytest

from kit.games.decks import load_deck
from kit.games.lines_and_circles.moves import (
    AnotherWord,
    Challenge,
    Countdown,
    Finish,
    Guess,
    Judge,
    Like,
    Next,
    Pass,
    Ready,
    Roll,
    Strike,
)
from kit.rules import Circle, Line, Shape, Word
from kit.rules.drawing.shapes import SHAPES
from kit.rules.drawing.sketch import Draw
from kit.rules.game import PROJECTOR, TEACHER, End, Leave, Refusal, Skip, TimeLimit
from kit.rules.history import Undo
from tests.games.lines_and_circles.playing import DECK, Table, circles


def order(table):
    return [slate.seat for slate in table.round.slates]


def struck(table):
    return [slate.seat for slate in table.round.slates if slate.struck]


def test_D1_three_to_six_play_and_the_first_guesser_is_drawn_by_lot():
    assert {Table(6, seed=seed).guesser for seed in range(40)} == set(range(6))
    for players in (2, 7):
        with pytest.raises(Refusal, match="3 to 6"):
            Table(players)


def test_D2_a_card_has_six_numbered_words_a_green_and_a_red():
    card = Table(3, deck=load_deck("en")).round.card
    assert [word.level for word in card.words] == ["plain"] * 6 + ["green", "red"]
    assert card != Table(3, deck=load_deck("en"), seed=1).round.card


def test_D2_with_a_short_list_the_die_picks_among_the_words_present():
    assert {Table(3, DECK[:2], seed).read().round.die for seed in range(20)} == {1, 2}


def test_D2_no_word_is_on_two_cards_until_the_deck_is_used_up():
    table = Table(3, rounds=12)
    table.play_out()
    shown = [word for round in table.state.rounds for word in round.cards[0].words]
    assert sorted(shown, key=DECK.index) == list(DECK)


@pytest.mark.parametrize("words", ["die", "green", "red"])
def test_D2_every_word_of_a_short_list_is_played_before_any_comes_again(words):
    deck = DECK[68:74] + DECK[-1:]
    table = Table(3, deck, rounds=14, words=words)
    table.play_out()
    played = [round.word for round in table.state.rounds]
    assert set(played[:7]) == set(played[7:]) == set(deck)


def test_D3_all_but_the_guesser_see_the_card_and_the_guesser_rolls_for_the_word():
    table = Table(3)
    assert table.refusal(table.drawers[0], Roll()) == "not_yours"
    table.play(table.guesser, Roll())
    for seen in (table.view(seat).round for seat in table.drawers):
        assert seen.word == seen.card.numbered[seen.die - 1].text
    for seen in (table.view(viewer).round for viewer in (table.guesser, PROJECTOR)):
        assert (seen.card, seen.word, seen.die) == (None, None, table.round.die)


@pytest.mark.parametrize("level", ["green", "red"])
def test_D4_a_table_may_play_the_green_or_the_red_words(level):
    round = Table(3, words=level).round
    assert (round.phase, round.die, round.word) == ("read", 0, getattr(round.card, level).text)


def test_D5_nobody_draws_until_every_drawer_has_read_the_word():
    table = Table(3, words="green")
    first, second = table.drawers
    table.play(first, Ready())
    assert table.refusal(first, circles(1)) == "not_now"
    table.play(second, Ready())
    table.play(first, circles(1))
    assert table.refusal(table.guesser, circles(1)) == "not_yours"


def test_D5_drawings_stay_hidden_from_the_other_drawers_too():
    table = Table(3).draw()
    assert [table.seen_by(seat) for seat in table.drawers] == [{seat} for seat in table.drawers]
    assert table.seen_by(table.guesser) == table.seen_by(PROJECTOR) == set()


def test_D5_a_drawer_may_ask_for_another_word_once_a_round_before_drawing_starts():
    table = Table(3, words="green")
    (first, second), word = table.drawers, table.round.word
    table.play(first, Ready())
    assert table.refusal(table.guesser, AnotherWord()) == "not_yours"
    table.play(second, AnotherWord())
    assert table.round.word != word
    assert table.round.waiting_for == (first, second)
    assert table.refusal(first, AnotherWord()) == "already_changed"
    assert Table(3).read().refusal(first, AnotherWord()) == "too_late_to_change"


def test_D6_only_lines_and_whole_circles_wholly_on_the_slate():
    table = Table(3).read()
    seat = table.drawers[0]
    table.play(seat, Draw((Line((0, 0), (100, 100)), Circle((50, 50), 50))))
    assert table.refusal(seat, Draw((Shape("oval", (50, 50), 9),))) == "not_allowed"
    assert table.refusal(seat, Draw((Circle((9, 50), 10),))) == "off_the_slate"
    assert table.refusal(seat, Draw((Line((0, 0), (0, 101)),))) == "off_the_slate"


def test_D7_more_than_half_of_the_others_strike_a_drawing_and_cancel_its_points():
    table = Table(5).win_round()
    drawer, *others = table.drawers
    for seat in others[:2]:
        table.play(seat, Challenge(drawer))
    assert table.refusal(others[0], Challenge(drawer)) == "already_challenged"
    assert table.refusal(drawer, Challenge(drawer)) == "own_drawing"
    assert table.points == [1, 2, 0, 0, 0]
    table.play(table.guesser, Challenge(drawer))
    assert (struck(table), table.points) == ([drawer], [0] * 5)


def test_D7_a_player_who_has_left_has_no_vote():
    table = Table(5).win_round()
    drawer, gone, stays, _ = table.drawers
    table.play(gone, Challenge(drawer), Leave(gone))
    table.play(stays, Challenge(drawer))
    assert struck(table) == []


def test_D7_only_a_revealed_drawing_can_be_challenged_and_only_until_the_next_card():
    table = Table(4).reveal()
    assert table.refusal(table.guesser, Challenge(table.drawers[1])) == "not_revealed"
    table.guess_right()
    second = table.drawers[1]
    table.next_card()
    assert table.refusal(table.guesser, Challenge(second)) == "not_revealed"


@pytest.mark.parametrize(("which", "points"), [(0, [0] * 4), (1, [0] * 4), (2, [1, 0, 2, 0])])
def test_D7_the_teacher_strikes_a_drawing_and_with_it_any_later_guess(which, points):
    table = Table(4).reveal()
    table.play(table.guesser, Pass())
    table.guess_right()
    assert table.refusal(table.guesser, Strike(table.drawers[which])) == "not_yours"
    table.play(TEACHER, Strike(table.drawers[which]))
    assert table.points == points


def test_D7_a_drawing_struck_after_the_game_leaves_the_wall_and_the_scores():
    table = Table(3, rounds=1).win_round()
    first, second = table.drawers
    table.next_card()
    table.play(TEACHER, Strike(first, round=1))
    assert table.outcome.scores == (0, 0, 0)
    assert [hung.seat for hung in table.view(PROJECTOR).wall] == [second]


def test_D7_in_teams_one_vote_a_team_and_never_a_single_rival():
    table = Table(4, mode="teams").draw()
    table.answer(True, True)
    table.play(2, Challenge(0))
    assert table.refusal(3, Challenge(0)) == "already_challenged"
    assert table.refusal(1, Challenge(0)) == "own_drawing"
    assert struck(table) == []
    table = Table(6, mode="teams").draw()
    table.answer(True, True, True)
    table.play(2, Challenge(0))
    table.play(5, Challenge(0))
    assert table.state.scores == (0, 0, 2, 2, 1, 1)


def test_D8_the_kit_counts_and_a_finished_drawing_is_not_empty_and_cannot_change():
    table = Table(3).read()
    first, second = table.drawers
    assert table.refusal(first, Finish()) == "nothing_drawn"
    table.play(first, circles(2), Draw((Line((0, 0), (9, 9)),)), Finish())
    assert table.refusal(first, circles(1)) == table.refusal(first, Undo()) == "not_now"
    table.finish(second, 4)
    assert [slate.count for slate in table.round.slates] == [3, 4]


def test_D8_as_an_option_the_pupil_counts_first_and_the_kit_checks():
    table = Table(3, count_first=True).read()
    table.play(seat := table.drawers[0], circles(3))
    assert table.refusal(seat, Finish(2)) == table.refusal(seat, Finish()) == "count_again"
    table.play(seat, Finish(3))
    assert seat not in table.round.waiting_for


@pytest.mark.parametrize(("count", "announced"), [(5, 5), (0, None)])
def test_D9_the_last_drawer_may_be_given_ten_seconds(count, announced):
    table = Table(3).read()
    first, last = table.drawers
    table.wait(10_000)
    assert table.refusal(table.guesser, Countdown()) == "no_countdown"
    table.finish(first, 1)
    table.play(last, circles(count))
    assert table.refusal(last, Countdown()) == "no_countdown"
    table.play(first, Countdown())
    table.wait(9)
    assert table.round.phase == "draw"
    table.wait(1)
    slate = table.round.slates[-1]
    sat_out = table.state.round.slate(slate.seat).sat_out
    assert (table.round.phase, slate.count, sat_out) == ("counts", announced, not count)


def test_D9_no_countdown_at_one_screen_or_where_only_one_player_draws():
    table = Table(3, one_screen=True).draw(1)
    assert table.refusal(table.guesser, Countdown()) == "no_countdown"
    table = Table(2, mode="together").read()
    assert table.refusal(table.guesser, Countdown()) == "no_countdown"


def test_D10_counts_are_announced_when_all_have_finished_and_the_lowest_is_revealed_first():
    table = Table(4).draw(3, 1)
    a, b, c = table.drawers
    assert {slate.count for slate in table.view(table.guesser).round.slates} == {None}
    table.finish(c, 2)
    counts = [(slate.seat, slate.count) for slate in table.view(table.guesser).round.slates]
    assert counts == [(b, 1), (c, 2), (a, 3)]
    table.play(table.guesser, Next())
    assert table.seen_by(table.guesser) == {b}


@pytest.mark.parametrize("pause", [0, 1])
def test_D10_on_equal_counts_whoever_finished_first(pause):
    table = Table(4)
    table.wait(5)
    a, b, c = table.read().drawers
    for seat in (b, c, a):
        table.wait(pause)
        table.play(seat, circles(2), Finish())
    assert order(table) == [b, c, a]


def test_D11_one_guess_a_drawing_and_earlier_drawings_stay_in_view():
    table = Table(3).reveal()
    first, second = table.drawers
    assert table.refusal(first, Guess("cat")) == "not_now"
    table.play(table.guesser, Guess("cat"))
    assert table.refusal(table.guesser, Guess("dog")) == "not_now"
    table.play(second, Judge(first, False))
    assert (table.round.phase, table.seen_by(table.guesser)) == ("guess", {first, second})


def test_D11_the_round_ends_at_a_right_guess_or_when_no_drawing_is_left():
    assert Table(4).win_round().round.phase == "result"
    table = Table(3).reveal()
    table.play(table.guesser, Pass(), Pass())
    assert table.view(table.guesser).round.word == table.round.word
    assert table.round.phase == "result"


def test_D11_an_empty_or_endless_guess_is_refused_and_costs_nothing():
    table = Table(3).reveal()
    assert table.refusal(table.guesser, Guess(" \n")) == "type_a_guess"
    assert table.refusal(table.guesser, Guess("a" * 61)) == "guess_too_long"


@pytest.mark.parametrize(("passes", "points"), [(0, [1, 2, 0]), (1, [1, 0, 2]), (2, [0, 0, 0])])
def test_D12_two_points_to_the_drawer_just_revealed_and_one_to_the_guesser(passes, points):
    table = Table(3).reveal()
    table.play(table.guesser, *[Pass(), Pass()][:passes])
    if passes < 2:
        table.guess_right()
    assert table.points == points


def test_D13_the_player_on_the_left_guesses_next_with_a_new_card():
    table = Table(5).win_round()
    guesser, card = table.guesser, table.round.card
    table.next_card()
    assert table.guesser == (guesser + 1) % 5
    assert set(table.round.card.words).isdisjoint(card.words)


@pytest.mark.parametrize(("players", "times"), [(3, 2), (4, 2), (5, 1), (6, 1)])
def test_D14_everyone_guesses_twice_or_once_and_a_tie_is_shared(players, times):
    table = Table(players)
    assert sorted(table.play_out()) == sorted([(seat,) for seat in range(players)] * times)
    assert table.outcome.winners == tuple(range(players))


def test_D14_most_points_wins():
    table = Table(3, rounds=1).win_round()
    table.next_card()
    assert table.outcome.winners == table.drawers[:1]


def test_D15_a_typed_guess_that_matches_needs_no_approval():
    table = Table(3, (Word("cœur"),), language="fr").reveal()
    table.play(table.guesser, Guess("Les coeurs"))
    assert table.points == [1, 2, 0]


@pytest.mark.parametrize("guess", [Guess("a thing like it"), Guess(aloud=True)])
def test_D15_any_other_guess_needs_a_drawer_who_would_not_score(guess):
    table = Table(4).reveal()
    shown, doubter, judge = table.drawers
    table.play(table.guesser, guess)
    assert table.refusal(shown, Judge(shown, True)) == "cannot_judge"
    assert table.refusal(table.guesser, Judge(shown, True)) == "not_now"
    assert table.refusal(PROJECTOR, Judge(shown, True)) == "not_yours"
    table.play(doubter, Judge(shown, False))
    table.play(judge, Judge(shown, True))
    assert table.points == [1, 2, 0, 0]


def test_D15_the_only_drawer_may_approve():
    table = Table(2, mode="together").reveal()
    table.play(table.guesser, Guess(aloud=True))
    table.play(table.drawers[0], Judge(table.drawers[0], True))
    assert table.points == [5, 5]


def test_D15_after_the_next_reveal_only_the_teacher_can_overrule():
    table = Table(3).reveal()
    first, second = table.drawers
    table.play(table.guesser, Guess("cat"))
    table.wait(30)
    assert table.refusal(second, Judge(first, True)) == "not_now"
    table.play(TEACHER, Judge(first, True))
    assert (table.round.phase, table.points) == ("result", [1, 2, 0])
    table.play(TEACHER, Judge(first, False))
    assert table.points == [0, 0, 0]


def test_D15_only_the_drawers_learn_that_a_guess_is_near():
    table = Table(3, (Word("elephant"),)).reveal()
    table.play(table.guesser, Guess("elefant"))
    nears = [table.view(seat).round.slates[0].near for seat in (table.guesser, *table.drawers)]
    assert (table.round.phase, nears) == ("judge", [False, True, True])


def test_D15_in_teams_a_rival_drawer_approves_once_all_is_revealed():
    table = Table(4, mode="teams").draw()
    table.play(1, Guess("a thing like it"))
    assert table.refusal(2, Judge(0, True)) == "not_now"
    table.play(3, Pass())
    assert table.refusal(0, Judge(0, True)) == "cannot_judge"
    table.play(2, Judge(0, True))
    assert table.state.scores == (2, 2, 0, 0)


def test_at_one_screen_each_reads_and_draws_in_turn_and_the_quickest_finished_first():
    table = Table(4, one_screen=True)
    table.play(table.guesser, Roll())
    a, b, c = table.drawers
    for seat, seconds in ((a, 20), (b, 5), (c, 10)):
        table.wait(60)
        assert table.round.waiting_for[0] == seat
        assert table.refusal(seat, circles(1)) == "not_now"
        table.play(seat, Ready(), circles(2))
        table.wait(seconds)
        table.play(seat, Finish())
    assert order(table) == [b, c, a]


def test_at_one_screen_a_guess_waits_for_one_judge_with_no_clock():
    table = Table(4, one_screen=True).reveal()
    table.play(table.guesser, Guess(aloud=True))
    table.wait(1000)
    assert table.round.phase == "judge"
    table.play(table.drawers[1], Judge(table.drawers[0], False))
    assert table.round.phase == "guess"


def test_D16_one_of_ten_shapes_is_drawn_each_round():
    assert {Table(3, seed=seed, shape_cards=True).round.shape for seed in range(80)} == set(SHAPES)
    assert len(SHAPES) == 10
    assert "square" in SHAPES


def test_D16_the_shape_is_allowed_at_any_size_or_angle_and_each_use_counts_one():
    table = Table(3, shape_cards=True).read()
    (first, second), name = table.drawers, table.round.shape
    other = next(shape for shape in SHAPES if shape != name)
    assert table.refusal(first, Draw((Shape(other, (50, 50), 9),))) == "not_allowed"
    shapes = Shape(name, (50, 50), 9), Shape(name, (50, 50), 40, angle=30)
    table.play(first, Draw(shapes), circles(1), Finish())
    table.finish(second, 4)
    assert table.round.slates[0].count == 3


@pytest.mark.parametrize("players", [2, 3, 5, 9, 12])
def test_D17_teams_are_two_to_five_pairs(players):
    with pytest.raises(Refusal, match="4, 6, 8 or 10"):
        Table(players, mode="teams")


def test_D17_drawers_see_each_others_drawings_and_a_partner_only_their_own_drawers():
    table = Table(6, mode="teams").draw(1, 2)
    assert (table.seen_by(0), table.seen_by(1)) == ({0}, set())
    table.finish(4, 3)
    assert (table.seen_by(0), table.seen_by(1), table.seen_by(3)) == ({0, 2, 4}, {0}, {2})


def test_D17_each_partner_writes_one_answer_in_silence_and_then_all_is_revealed():
    table = Table(4, mode="teams").draw()
    assert table.refusal(1, Guess(aloud=True)) == "type_a_guess"
    table.play(1, Guess(word := table.round.word))
    assert table.refusal(1, Guess("again")) == "not_now"
    assert word not in repr(table.view(3))
    assert table.view(3).scores == (0, 0, 0, 0)
    table.play(3, Guess("cat"))
    assert [slate.guess for slate in table.view(3).round.slates] == [word, "cat"]
    assert table.seen_by(3) == {0, 2}


@pytest.mark.parametrize(
    ("counts", "right", "points"),
    [
        ((3, 2, 1), (True, True, False), (1, 2, 0)),
        ((9, 2, 1), (True, False, False), (2, 0, 0)),
        ((2, 2, 2), (True, True, True), (2, 1, 1)),
        ((1, 2, 3), (False, False, False), (0, 0, 0)),
    ],
)
def test_D18_one_point_for_a_right_answer_and_one_more_for_the_lowest_count(counts, right, points):
    table = Table(6, mode="teams").draw(*counts)
    table.answer(*right)
    assert table.state.scores[::2] == table.state.scores[1::2] == points


def test_D18_partners_swap_roles_for_six_rounds_or_another_even_number():
    assert Table(4, mode="teams").play_out() == [(1, 3), (0, 2)] * 3
    assert len(Table(10, mode="teams", rounds=2).play_out()) == 2
    with pytest.raises(Refusal, match="even"):
        Table(4, mode="teams", rounds=3)


def test_D19_the_guesser_sees_all_the_drawings_and_gives_their_favourite_a_point():
    table = Table(4, favourite=True).win_round()
    assert table.seen_by(table.guesser) == set(table.drawers)
    assert table.refusal(table.drawers[0], Like(table.drawers[0])) == "not_now"
    table.play(table.guesser, Like(table.drawers[2]))
    assert table.points == [1, 2, 0, 1]
    assert table.refusal(table.guesser, Like(table.drawers[1])) == "not_now"


def test_D19_is_not_played_in_teams():
    with pytest.raises(Refusal, match="not in teams"):
        Table(4, mode="teams", favourite=True)


@pytest.mark.parametrize(("count", "points"), [(3, 5), (4, 4), (6, 4), (10, 3), (15, 2), (16, 1)])
def test_together_the_shared_score_rewards_few_elements(count, points):
    table = Table(2, mode="together").reveal(count)
    table.guess_right()
    assert table.points == [points, points]


def test_together_the_two_take_turns_and_both_win():
    table = Table(2, mode="together")
    assert table.play_out() in ([(0,), (1,)] * 3, [(1,), (0,)] * 3)
    assert (table.outcome.winners, table.outcome.scores) == ((0, 1), (30, 30))


def test_C1_a_game_can_be_given_rounds_or_minutes():
    assert len(Table(5, rounds=7).play_out()) == 7
    table = Table(3, minutes=2).win_round()
    table.wait(100)
    table.play(TEACHER, TimeLimit(1))
    table.wait(56)
    assert not table.outcome
    table.wait(4)
    assert (table.outcome.how, table.outcome.winners) == ("time", table.drawers[:1])


def test_C1_the_teacher_ends_the_game_and_the_points_so_far_decide():
    table = Table(3).win_round()
    assert table.refusal(0, End()) == "not_yours"
    table.play(TEACHER, End())
    assert (table.outcome.how, table.outcome.winners) == ("stopped", table.drawers[:1])


def test_C2_all_the_others_may_hurry_an_idle_player():
    table = Table(3).draw(1)
    done, idle = table.drawers
    table.play(idle, circles(4))
    table.play(done, Skip(idle))
    assert table.refusal(done, Skip(idle)) == table.refusal(idle, Skip(done)) == "not_now"
    table.play(table.guesser, Skip(idle))
    assert [slate.count for slate in table.round.slates] == [1, 4]


def test_C2_skipping_one_judge_leaves_the_guess_to_the_others():
    table = Table(4).reveal()
    shown, idle, judge = table.drawers
    table.play(table.guesser, Guess(aloud=True))
    table.play(TEACHER, Skip(idle))
    table.play(judge, Judge(shown, True))
    assert table.points == [1, 2, 0, 0]


@pytest.mark.parametrize("one_screen", [False, True])
def test_C2_the_teacher_alone_can_bring_an_idle_table_to_its_end(one_screen):
    table = Table(3, one_screen=one_screen, favourite=True).draw()
    for _ in range(50):
        if not table.outcome:
            table.play(TEACHER, Skip(table.round.waiting_for[0]))
    assert table.outcome.how == "played"


def test_C3_a_player_who_leaves_loses_their_remaining_turns():
    table = Table(4)
    gone = table.drawers[1]
    table.play(gone, Leave(gone))
    guessers = table.play_out()
    assert (len(guessers), (gone,) in guessers) == (6, False)


def test_C3_a_round_ends_if_its_guesser_leaves():
    table = Table(4).reveal()
    table.play(TEACHER, Leave(table.guesser))
    assert table.round.phase == "result"


def test_C3_with_too_few_left_the_points_so_far_decide():
    table = Table(3).win_round()
    guesser, (leader, _) = table.guesser, table.drawers
    table.play(leader, Leave(leader))
    assert (table.outcome.how, table.outcome.winners) == ("too_few", (guesser,))


def test_C3_nobody_wins_a_game_that_is_left_before_any_point():
    table = Table(3)
    table.play(2, Leave(2))
    assert (table.outcome.how, table.outcome.winners) == ("too_few", ())
    table = Table(4)
    table.play(2, Leave(2))
    table.play(TEACHER, End())
    assert (table.outcome.how, table.outcome.winners) == ("stopped", ())


def test_C3_in_teams_a_pair_leaves_together():
    table = Table(6, mode="teams", rounds=2)
    table.play(3, Leave(3))
    assert table.play_out()[1] == (0, 4)
