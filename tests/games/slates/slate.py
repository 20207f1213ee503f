"""A slate at a table of its own, with its teacher."""

from msgspec.structs import replace

from kit.games.asking import Asking
from kit.games.description import describe
from kit.games.exercise_moves import Submit
from kit.games.slates.game import Follow, SlatesOptions
from kit.rules.game import TEACHER
from kit.rules.record import Record
from kit.tables.new_records import record_for
from kit.tables.table import Table


class Journal(list):
    trouble = None

    def __bool__(self):
        return True


class Slate(Table):
    def __init__(self, question):
        super().__init__(record_for("slates", SlatesOptions()), Journal())
        self.ask(question)

    def ask(self, question):
        number = self.state.asking.number + 1 if self.state.asking else 1
        assert not self.play(TEACHER, Follow(Asking(number, question, "en")))

    def reveal(self, stage):
        assert not self.play(TEACHER, Follow(replace(self.state.asking, stage=stage)))

    def hold_up(self, text=""):
        return self.play(0, Submit(self.view.exercise.name, text))

    @property
    def view(self):
        return self.snapshot(0).view

    @property
    def record(self):
        return Record(self.header, tuple(self.journal))

    @property
    def attempts(self):
        return [(a.line, a.ok, a.mistake) for _, a in describe("slates").attempts(self.record)]

    @property
    def mistakes(self):
        return [note.values["line"] for entry in self.journal for note in entry.notes]
