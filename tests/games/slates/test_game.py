import pytest
from msgspec.structs import replace

from kit.course.tasks.task import Result
from kit.games.asking import STAGES, Asking
from kit.games.description import describe
from kit.games.exercise_moves import Submit, WorkOn
from kit.games.slates.game import Follow, SlatesGame, SlatesOptions
from kit.rules.codec import encode
from kit.rules.drawing.elements import Circle
from kit.rules.drawing.sketch import Draw
from kit.rules.game import TEACHER
from kit.rules.history import Undo
from kit.rules.sums.layout import TypeLine
from tests.games.random_play import Trial, play_at_random
from tests.games.slates.questions import BORROWING, CHOICE, HALF, QUESTIONS, TILES, VOTE
from tests.games.slates.slate import Slate


def test_a_pupil_learns_nothing_until_the_marking_and_then_has_their_method_explained():
    slate = Slate(BORROWING)
    slate.hold_up("44")
    slate.reveal("turned")
    seen = encode(slate.view)
    assert [each for each in (b"36", b"Open a ten", b"mistake", b"reasons") if each in seen] == []
    assert slate.mistakes == []
    slate.reveal("marked")
    result = slate.view.exercise.result
    assert (result.ok, result.line, bool(result.mistake)) == (False, "53-17=44", True)
    assert slate.mistakes == ["53-17=44"]
    assert slate.attempts == [("53-17=44", False, result.mistake)]


def test_only_the_last_answer_before_the_turn_counts():
    slate = Slate(BORROWING)
    slate.hold_up("44")
    slate.hold_up("36")
    slate.reveal("turned")
    assert slate.hold_up("37").code == "slates.too_late"
    slate.reveal("marked")
    slate.ask(HALF)
    slate.hold_up("0.5")  # It has no skill.
    assert (slate.attempts, slate.mistakes) == ([("53-17=36", True, "")], [])
    assert list(describe("slates").activity(slate.record)) == [(0, "53-17=36")]


@pytest.mark.parametrize(("question", "text"), [(HALF, "1//2"), (HALF, ""), (CHOICE, "perhaps")])
def test_an_unreadable_answer_is_refused_at_once(question, text):
    slate = Slate(question)
    assert slate.hold_up(text)
    assert slate.view.answer is None


@pytest.mark.parametrize("stage", ["turned", "marked"])
def test_an_answer_finished_after_the_turn_is_marked_but_counts_for_nothing(stage):
    slate = Slate(BORROWING)
    slate.reveal(stage)
    assert not slate.hold_up("44")
    slate.reveal("marked")
    assert (slate.view.is_late, slate.view.exercise.result.ok) == (True, False)
    assert (slate.state.shown, slate.attempts, slate.mistakes) == (None, [], [])


def test_an_answer_never_lands_on_the_next_question():
    slate = Slate(BORROWING)
    slate.ask(BORROWING)
    assert slate.play(0, Submit("1", "36")).code == "slates.next_question"


def test_tiles_show_no_marks_and_those_held_up_count_though_they_are_moved_since():
    slate = Slate(TILES)
    slate.play(0, WorkOn("1", TypeLine("2+3=5")))
    slate.hold_up()
    assert slate.view.exercise.layout.marks == ()
    slate.play(0, WorkOn("1", Undo()))
    slate.reveal("marked")
    assert (str(slate.view.answer.board), slate.view.exercise.solved) == ("2+3=5", True)


def test_a_votes_outcome_waits_for_the_marking_which_no_pupil_can_bring_about():
    slate = Slate(VOTE)
    slate.hold_up("no")
    marked = Follow(replace(slate.state.asking, stage="marked"))
    assert slate.play(0, marked).code == "game.not_yours"
    slate.reveal("turned")
    assert b"just fits" not in encode(slate.view)
    slate.reveal("marked")
    slate.reveal("writing")
    assert b"just fits" in encode(slate.view)


def propose(state, random):
    asking = state.asking
    if not asking or random.random() < 0.08:
        return TEACHER, Follow(
            Asking(asking.number + 1 if asking else 1, random.choice(QUESTIONS), "fr")
        )
    if random.random() < 0.1:
        return random.choice((0, TEACHER)), Follow(replace(asking, stage=random.choice(STAGES)))
    name = str(asking.number - (random.random() < 0.1))
    gestures = TypeLine("2+3=5"), TypeLine("2+3=6"), Draw((Circle((50, 50), 9),)), Undo()
    if random.random() < 0.4:
        return 0, WorkOn(name, random.choice(gestures))
    return 0, Submit(name, random.choice(("36", "44", "0,5", "yes", "no", "", "?")))


def disguise(state, viewer, random):
    if not (state.given and state.asking.stage != "marked"):
        return state
    return replace(state, given=replace(state.given, result=Result(not state.given.result, ())))


@pytest.mark.parametrize("seed", range(2))
def test_random_play(seed):
    _, events = play_at_random(Trial(SlatesGame(), SlatesOptions(), 1, propose, disguise), seed)
    assert {"Asked", "Revealed", "Worked", "Submitted"} <= {type(e).__name__ for e in events}
