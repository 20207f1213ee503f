"""A class's table of two, at which the robot guesses."""

from kit.files.class_files import read_games
from kit.files.records import write_record
from kit.games.description import describe
from kit.games.lines_and_circles import moves as drawing
from kit.games.lines_and_circles.robot import SECONDS_TO_LOOK, SECONDS_TO_SPEAK
from kit.games.setup import make_setup
from kit.reports import make_report
from kit.rooms import messages as m
from kit.rules.game import End
from tests.games.lines_and_circles.playing import circles
from tests.games.lines_and_circles.test_robot import robot_says
from tests.rooms.classroom import Classroom
from tests.screens.lines_and_circles.test_robot_table import wait


def test_a_guess_outlasts_a_restart_and_reaches_the_report_and_the_album(tmp_path, monkeypatch):
    here = Classroom(tmp_path, make_setup(), "AB")
    here.order(m.Start())
    word = here.snapshot("A").view.round.word
    given = robot_says(monkeypatch, word)
    for name in "AB":
        here.play(name, drawing.Ready())
    for name, count in (("A", 3), ("B", 2)):
        here.play(name, circles(count))
        here.play(name, drawing.Finish())
    here.play("AB"[here.snapshot("A").view.round.waiting_for[0]], drawing.Next())
    for seconds in (SECONDS_TO_LOOK, SECONDS_TO_SPEAK):
        wait(here.room.tables[here.member("A").table].table, seconds)
        here.reopen()
    assert (here.snapshot("A").view.scores, len(given)) == ((0, 2), 1)

    here.rule("A", End())
    (record,) = here.records()
    assert read_games(write_record(record), "a.ardoise") == [record]
    drawn = make_report([record]).whole_class.drawings
    assert sorted(each.fate for each in drawn) == ["guessed", "not_shown"]
    (entry,) = describe(record.header.game).guessed_drawings(record)
    assert (entry.seat, entry.word.text, entry.drawing.count) == (1, word, 2)
