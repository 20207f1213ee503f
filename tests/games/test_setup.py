import pytest

from kit.games.setup import AnySetup, make_setup, read_setup
from kit.rules.codec import decode, encode
from kit.screens.registry import COURSE, games_at, menu_games


@pytest.mark.parametrize("game", [*menu_games(), *games_at(COURSE)])
def test_a_set_up_of_any_game_is_read_back_as_its_own_type(game):
    setup = make_setup(game, language="fr", minutes=5, preset="6-7", lesson=3)
    assert decode(encode([setup]), list[AnySetup]) == [setup]
    assert (setup.game, setup.language) == (game, "fr")


def test_a_stored_set_up_of_version_1_keeps_only_the_choices_of_its_game():
    stored = {"mode": "teams", "preset": "6-7", "hints": 0, "lesson": 4}
    assert read_setup(stored) == make_setup("lines_and_circles", mode="teams")
    assert read_setup(stored | {"game": "lesson"}) == make_setup("lesson", lesson=4)
    assert read_setup(stored | {"game": "big_hand"}).hints_allowed is None
