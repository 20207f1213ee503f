import pytest

from kit.rooms.limits import MAX_DEVICES
from kit.rooms.seating import capacity, fit, table_sizes
from kit.tables.new_records import Choices, new_record

SET_UPS = [Choices(game="crossed_sums"), *(Choices(mode=m) for m in ("ring", "teams", "together"))]


@pytest.mark.parametrize("choices", SET_UPS)
def test_a_class_of_any_size_is_split_into_tables_of_the_chosen_game(choices):
    for pupils in range(1, MAX_DEVICES + 1):
        sizes = table_sizes(choices, pupils)
        assert sum(sizes) == pupils
        assert max(sizes) <= capacity(choices)
        if pupils >= 4:
            assert all(fit(choices, range(size))[0] == choices for size in sizes)
            assert min(sizes) >= 2


@pytest.mark.parametrize("choices", SET_UPS)
def test_any_table_that_a_teacher_can_make_has_a_legal_game(choices):
    for size in range(1, capacity(choices) + 1):
        fitted, seats = fit(choices, range(size))
        assert sorted(device for seat in seats for device in seat) == list(range(size))
        assert len(new_record(fitted, [()] * len(seats)).header.seats) == len(seats)


def test_one_or_two_pupils_get_the_solo_or_the_two_player_game():
    assert fit(Choices(), "a")[0].game == "challenge"
    assert fit(Choices(mode="teams"), "ab")[0].mode == "together"


def test_C4_in_teams_an_odd_pupil_shares_a_seat():
    assert fit(Choices(mode="teams"), "abcde")[1] == [["a"], ["b"], ["c"], ["d", "e"]]
