"""What the rest of the kit knows of Today."""

from collections.abc import Sequence
from datetime import date
from random import Random
from zlib import crc32

from msgspec.structs import replace

from kit.course.progress.past import Past
from kit.course.progress.series import make_series
from kit.course.progress.standing import standings
from kit.course.skills.catalogue import SKILLS
from kit.games.activity import Found, TaskResult, one_line
from kit.games.attempts import Attempts, day_of
from kit.games.description import Description
from kit.games.exercise_moves import Submitted
from kit.games.setup import AGES, PersonalSetup
from kit.games.today.game import TodayGame, WentOn
from kit.games.today.state import Before, Collection, TodayOptions, TodayState
from kit.games.today.summary import attempts_in
from kit.games.today.views import TodayView
from kit.language import Message, known_language
from kit.rules.game import Event, require
from kit.rules.record import Header, Record


class TodaySetup(PersonalSetup, frozen=True, kw_only=True, tag="today"):
    """A day's series or, with a `skill`, shorter practice of that one."""

    skill: str = ""

    @property
    def is_daily(self) -> bool:
        return not self.skill

    @property
    def about(self) -> Message | None:
        return _name_of(self.skill)

    def check(self) -> None:
        known_language(self.language)
        require(self.age in AGES, "today.bad_age", least=AGES[0], most=AGES[-1])
        require(not self.skill or self.skill in SKILLS, "today.unknown_skill", name=self.skill[:40])

    def options(self, players: int, one_screen: bool) -> TodayOptions:
        return self._series(Past(date.today(), self.age))

    def options_for(self, pupil: str, past: Past) -> TodayOptions:
        options = self._series(past)
        skills = {step.question.skill for step in options.steps}
        stood = standings((each for each in past.attempts if each.skill in skills), past.today)
        before = {
            skill: Before(
                s.status, min(round(s.chance, 3), 0.999), round(s.weight, 2), bool(s.habit)
            )
            for skill, s in stood.items()
        }
        days = {each.day for each in past.attempts if not each.game}
        collection = Collection(crc32(pupil.encode()), len(days), past.today in days)
        return replace(options, before=before, collection=collection)

    def _series(self, past: Past) -> TodayOptions:
        self.check()
        series = make_series(past, Random(), self.language, self.skill)
        return TodayOptions(self.language, past.age, series.steps, series.ending, self.skill)


class GameDescription(Description[TodayOptions, TodayState, TodayView]):
    """A series is a task for each pupil, made from what they have done before."""

    game = TodayGame()
    setup_type = TodaySetup
    use = "task"
    has_report_columns = True

    def setup_of(self, header: Header[TodayOptions], language: str) -> TodaySetup:
        options = header.options
        return TodaySetup(language=options.language, age=options.age, skill=options.skill)

    def is_stuck(self, state: TodayState, seat: int) -> bool:
        """Tell whether the last three questions were all missed."""
        latest = state.tried[-3:]
        return len(latest) == 3 and not (state.is_at_ending or any(f.ok for _, f in latest))

    def tally(self, view: TodayView) -> tuple[int, int]:
        return view.done, view.total

    def task_name(self, options: TodayOptions) -> Message | None:
        return _name_of(options.skill)

    def language(self, options: TodayOptions) -> str:
        return options.language

    def in_playback(self, state: TodayState, events: Sequence[Event]) -> TodayState:
        """Stay on a question that was answered and left in one move."""
        kinds = {type(event) for event in events}
        return replace(state, asked=state.asked[:-1]) if {Submitted, WentOn} <= kinds else state

    def activity(self, record: Record) -> Found:
        state = self.replay(record)
        for asked in state.asked:
            if (result := asked.work.result) and "=" in result.line:
                yield 0, one_line(result.line)
        yield 0, TaskResult(self.game.name, state.is_at_ending, self.task_name(state.options))

    def attempts(self, record: Record) -> Attempts:
        return ((0, each) for each in attempts_in(self.replay(record), day_of(record.header)))


def _name_of(skill: str) -> Message | None:
    return SKILLS[skill].name if skill in SKILLS else None
