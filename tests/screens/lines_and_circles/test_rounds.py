"""The steps of a round of Lines and Circles, of the show and of the gallery."""

import pytest

import kit
from kit.games.lines_and_circles.moves import AnotherWord, Finish, Ready, Strike
from kit.games.setup import make_setup
from kit.rules.game import TEACHER, End
from kit.rules.record import replay
from kit.screens.menu.home import Menu
from kit.screens.registry import screens_of
from kit.tables.local_seat import LocalSeat
from kit.tables.new_records import new_record
from kit.tables.table import Table
from kit.ui.panel import Panel
from tests.games.lines_and_circles.playing import circles
from tests.screens.menu.test_one_screen import SECRETS, draw_all, guess, page, started, the_round
from tests.ui.pressing import buttons, gesture, on_slate, press, write


class Device(Panel):
    """One player's own screen."""

    def __init__(self, table, seat):
        super().__init__()
        self.screen = screens_of(table.header.game).screen(self, LocalSeat(table, seat))
        table.watchers.append(self.refresh)

    def render(self):
        return self.screen.render()


def on_devices(players, **choices):
    table = Table(new_record(make_setup(words="green", **choices), [()] * players))
    return table, [Device(table, seat) for seat in range(players)]


def all_draw(table, counts):
    """`counts` has each drawer's, in the order in which they finish."""
    for seat in counts:
        table.play(seat, Ready())
    for seat, count in counts.items():
        table.play(seat, circles(count))
        table.play(seat, Finish())


def focus_of(panel):
    return next(node for node in panel.tree.walk() if node.attributes.get("focus"))


def reload(panel):
    panel.on_attach()
    panel.refresh()


def as_teacher(menu, move):
    assert menu.local_game.table.play(TEACHER, move) is None


def test_D5_at_one_screen_all_the_drawers_read_the_word_before_anyone_draws():
    menu = started("4")
    press(menu, "Roll")
    guesser, _, *others = (
        f"Player {n + 1}" for n in (*the_round(menu).guessers, *the_round(menu).drawers)
    )
    assert f"{' and '.join(others)}: read the word too" in menu.tree.text
    assert f"{guesser}, look away!" in menu.tree.text
    press(menu, "I am")
    assert "if you know it too, look away now" in menu.tree.text
    press(menu, "I don’t know this word")
    assert len(the_round(menu).words) == 2
    press(menu, "I’m ready")
    gesture(menu, on_slate(5, 5), on_slate(95, 9))
    press(menu, "I’ve finished")
    assert "Everyone else, look away!" in menu.tree.text
    press(menu, "I am")
    assert "I don’t know this word" not in buttons(menu)


def test_D5_a_later_drawer_may_still_ask_and_is_told_what_it_costs():
    menu = started()
    press(menu, "Roll")
    draw_all(menu, 3)
    table, before = menu.local_game.table, the_round(menu)
    assert table.play(before.drawers[0], AnotherWord()).code == "drawing.too_late_to_change"
    press(menu, "I am", "I don’t know this word")
    assert "are wiped" in menu.tree.text
    press(menu, "Cancel")
    assert the_round(menu) == before
    press(menu, "I don’t know this word", "Change the word")
    assert f"Pass the device to Player {before.drawers[0] + 1}" in menu.tree.text
    assert the_round(menu).word != before.word
    draw_all(menu, 1, 2)
    assert [slate.drawing.count for slate in the_round(menu).in_order] == [1, 2]
    assert replay(table.game, table.header, menu.local_game.save.record().entries) == table.state


@pytest.mark.parametrize("struck", [0, 1])
def test_D7_a_guess_that_a_strike_cancels_is_not_shown_as_found(struck):
    menu = started()
    press(menu, "Roll")
    draw_all(menu, 1, 2)
    press(menu, "Show the first", "Pass")
    guess(menu, the_round(menu).word.text)
    assert ("Found it!" in page(menu), "✓" in page(menu)) == (True, True)
    as_teacher(menu, Strike(the_round(menu).order[struck]))
    assert ("Found it!" in page(menu), "✓" in page(menu)) == (False, False)
    assert "A drawing was struck, so no guess counts." in menu.tree.text
    as_teacher(menu, End())
    assert [hung.guessed for hung in menu.local_game.screen.view.wall] == [False]


def test_D7_a_second_tap_on_a_voters_name_is_nobody_elses_vote():
    menu = started("4")
    press(menu, "Roll")
    draw_all(menu, 1, 2, 3)
    press(menu, "Show the first", "There is writing")

    def voters():
        return [node.key for node in menu.tree.walk() if node.key.startswith("vote")]

    before = voters()
    press(menu, "Player")
    assert voters() == before
    assert before[0] not in menu._actions()


def test_D10_equal_counts_are_explained_on_every_device_and_again_if_they_scored():
    table, devices = on_devices(4)
    (guesser,), (slow, quick, other) = table.state.round.guessers, table.state.round.drawers
    all_draw(table, {other: 5, quick: 2, slow: 2})
    why = f"2 elements each: the drawing by Player {quick + 1} was finished first, so it goes first"
    assert all(why in device.tree.text for device in devices)
    press(devices[guesser], "Show the first")
    guess(devices[guesser], table.state.round.word.text)
    assert why in devices[slow].tree.text


def test_D10_at_one_screen_it_is_the_time_taken_and_unequal_counts_need_no_word():
    tied, apart = started(), started()
    for menu, counts in ((tied, (2, 2)), (apart, (1, 2))):
        press(menu, "Roll")
        draw_all(menu, *counts)
    assert f"by Player {the_round(tied).order[0] + 1} took the least time" in tied.tree.text
    assert "each:" not in apart.tree.text


@pytest.mark.parametrize(("right", "bonus"), [((1, 3, 5), 4), ((1, 3), 2), ((3,), None)])
def test_D18_the_extra_point_is_explained_if_right_teams_had_equal_counts(right, bonus):
    table, devices = on_devices(6, mode="teams")
    all_draw(table, {4: 3, 2: 3, 0: 3})
    for seat in (1, 3, 5):
        guess(devices[seat], table.state.round.word.text if seat in right else "zzz")
    text = devices[0].tree.text
    if bonus is None:
        assert "extra point" not in text
    else:
        assert f"by Player {bonus + 1} was finished first, so it gets the extra point" in text


@pytest.mark.parametrize(("won", "verdict"), [(0, "The game is over."), (2, "10 out of 10!")])
def test_two_together_are_not_marked_on_a_round_that_was_cut_off(won, verdict):
    menu = started("Two together")
    for _ in range(won):
        press(menu, "Roll")
        draw_all(menu, 1)
        press(menu, "Show the drawing", "I said it aloud", "Yes", "Next round")
    press(menu, "Roll")
    draw_all(menu, 1)
    as_teacher(menu, End())
    assert verdict in menu.tree.text


def test_the_gallery_does_not_mark_a_drawing_that_was_cut_off():
    menu = started(game="gallery")
    guess(menu, menu.local_game.table.state.round.exhibit.word.text)
    press(menu, "Next drawing")
    as_teacher(menu, End())
    assert "3 points out of 3" in menu.tree.text


def test_C4_a_shared_seat_is_spoken_of_in_the_plural():
    kit.set_language("fr")
    menu = Menu("lines_and_circles")
    for number, names in enumerate(("Ana, Bo", "Cy, Di", "Ed, Flo"), 1):
        write(menu, f"Joueur {number}", names)
    press(menu, "Jouer")
    assert ("devinent" in menu.tree.text, "vous qui devinez" in menu.tree.text) == (True, True)
    press(menu, "Lancer le dé", "Nous sommes")


def test_a_reload_covers_the_word_the_drawing_and_a_partners_answer_and_loses_none():
    menu = Menu("lines_and_circles")
    menu.form.fields(menu.say).set("own_words", SECRETS)
    press(menu, "In pairs", "Start")

    def expect_covered_then_back():
        before = buttons(menu), menu.local_game.table.state
        reload(menu)
        assert not any(secret in page(menu) for secret in ("snark", "<polyline", "surface"))
        press(menu, "I am")
        assert (buttons(menu), menu.local_game.table.state) == before

    for _ in range(2):
        press(menu, "I am")
        expect_covered_then_back()
        press(menu, "I’m ready")
        gesture(menu, on_slate(5, 5), on_slate(95, 9))
        expect_covered_then_back()
        press(menu, "I’ve finished")
    for _ in range(2):
        press(menu, "I am")
        write(menu, "Your guess", "snark z")
        expect_covered_then_back()
        assert "snark z" in page(menu)
        press(menu, "Guess")


def test_each_press_of_a_round_leads_to_a_step_of_its_own_where_enter_does_no_harm():
    menu = started("More options", "Favourite", "Done")
    scopes, harmless = [menu.tree.attributes["scope"]], set()
    turn = ("I am", "I’m ready", "I’ve finished")
    guesses = ("Show the first", "I said it aloud", "No", "I said it aloud", "Yes")
    for label in ("Roll", *turn, *turn, *guesses, "My favourite", "Next round"):
        if label == "I’ve finished":
            gesture(menu, on_slate(5, 5), on_slate(95, 9))
        if not focus_of(menu).action:
            harmless.add(label)
        press(menu, label)
        scopes.append(menu.tree.attributes["scope"])
    assert len(set(scopes)) == len(scopes)
    assert harmless == {"I am", "No", "Yes", "My favourite"}


def test_on_a_players_own_device_to_skip_or_to_challenge_asks_first():
    table, devices = on_devices(3)
    first, second = table.state.round.drawers
    device = devices[first]
    reading = device.tree.attributes["scope"]
    press(device, "I’m ready")
    assert device.tree.attributes["scope"] != reading
    press(device, "Go on without")
    assert table.state.round.skips == ()
    press(device, "Go on without")
    assert table.state.round.skips == ((second, first),)
    all_draw(table, {second: 1, first: 2})
    press(devices[table.state.round.guessers[0]], "Show the first")
    press(device, "There is writing")
    assert table.state.round.slate(second).challengers == ()
    press(device, "There is writing")
    assert table.state.round.slate(second).challengers == (first,)


def test_the_show_asks_before_points_are_forgotten_and_before_it_ends():
    menu = started("3", game="show")
    table = menu.local_game.table
    press(menu, "One more element")
    write(menu, "A team’s answer", table.state.round.exhibit.word.text)
    press(menu, "Check", "Next drawing")
    assert "No team has the points" in menu.tree.text
    press(menu, "Cancel", "Team 1", "Next drawing")
    press(menu, "One more element", "Show the word", "Next drawing")  # Nobody found this one.
    press(menu, "One more element", "Show the word", "See the results")
    assert (table.state.number, table.is_over) == (3, False)
    press(menu, "End the game")
    assert "Team 1 wins!" in menu.tree.text


def test_the_gallery_asks_before_it_wipes_a_drawing():
    menu = Menu()
    with menu.acting():
        menu.set_up(make_setup("gallery", task="draw"))
    press(menu, "Start", "Skip this word")
    gesture(menu, on_slate(10, 10), on_slate(90, 90))
    press(menu, "Skip this word", "Cancel")
    state = menu.local_game.table.state
    assert (state.number, state.sketch.now.count) == (2, 1)
    press(menu, "Skip this word", "Skip this word")
    assert menu.local_game.table.state.number == 3
