import pytest

from kit.games.setup import make_setup
from kit.rooms.limits import MAX_DEVICES
from kit.rooms.plan import RoomPlan
from kit.rooms.plan_change import PlanChange
from kit.rules.record import Pupil
from kit.rules.words import Word
from kit.tables.new_records import new_record

SET_UPS = [
    make_setup(game="crossed_sums"),
    *(make_setup(mode=m) for m in ("ring", "teams", "together", "robot")),
]


@pytest.mark.parametrize("setup", SET_UPS)
def test_a_class_of_any_size_is_split_into_tables_of_the_chosen_game(setup):
    for pupils in range(1, MAX_DEVICES + 1):
        sizes = setup.table_sizes(pupils)
        assert sum(sizes) == pupils
        assert max(sizes) <= setup.capacity
        if pupils >= 4:
            assert all(setup.fit(size)[0] == setup for size in sizes)
            assert min(sizes) >= 2


@pytest.mark.parametrize("setup", SET_UPS)
def test_any_table_that_a_teacher_can_make_has_a_legal_game(setup):
    for size in range(1, setup.capacity + 1):
        fitted, seats = setup.fit(size)
        assert size - 1 <= seats <= size
        assert len(new_record(fitted, [()] * seats).header.seats) == seats


def test_one_or_two_pupils_get_the_solo_or_the_two_player_game():
    assert make_setup().fit(1)[0].game == "robot"
    assert make_setup(words="green").fit(1) == (make_setup("robot", words="green"), 1)
    assert make_setup(mode="teams").fit(2)[0].mode == "together"


def test_a_table_of_two_rivals_has_the_robot_guess_unless_the_teacher_chose_the_words():
    assert make_setup().fit(2) == (make_setup(mode="robot"), 2)
    assert make_setup(theme="people").fit(2)[0].mode == "together"
    assert make_setup(own_words=(Word("tundra"),)).fit(2)[0].mode == "together"


def test_C4_in_teams_an_odd_pupil_shares_a_seat():
    change = PlanChange(
        RoomPlan(code="", key="", opened="", used=0, setup=make_setup(mode="teams"))
    )
    for name in "abcde":
        change.name(Pupil(name, name))
        change.admit(name, [name])
    change.start(1)
    assert [seat.pupils for seat in change.records[0].header.seats] == [*zip("abc"), ("d", "e")]
