from msgspec.structs import replace

from kit.course.skills.judging import judge
from kit.course.tasks.task import Answer, right, wrong
from kit.games.slates.grouping import HeldSlate, count_votes, group_answers
from kit.rules.drawing.elements import Circle, Drawing
from kit.rules.sums.board import Board
from tests.games.slates.questions import BORROWING, DRAWING, HALF, TILES, VOTE, WORD


def slates_for(question, answers, language="en"):
    answers = [Answer(each) if isinstance(each, str) else each for each in answers]
    return [HeldSlate(str(n), a, judge(question, a, language)) for n, a in enumerate(answers)]


def grouped(question, *answers, language="en"):
    slates = slates_for(question, answers, language)
    return group_answers(question.exercise.task.form, slates, language)


def summary(groups):
    return [(group.answer.text, group.count, group.result.ok) for group in groups]


def test_equal_values_go_together_as_most_wrote_them_and_the_largest_group_comes_first():
    groups = grouped(HALF, "2", "1/2", "0,5", "2/4", "0,5", "2,0", "0,2", language="fr")
    assert summary(groups) == [("0,5", 4, True), ("2", 2, False), ("0,2", 1, False)]


def test_each_wrong_group_has_its_own_method():
    groups = grouped(BORROWING, "44", "36", "44", "70", "1000")
    assert summary(groups)[:2] == [("44", 2, False), ("36", 1, True)]
    methods = [group.result.mistake for group in groups]
    assert methods[0] not in ("", *methods[1:])
    assert methods[-1] == ""


def test_a_right_spelling_and_a_wrong_one_of_one_value_stay_apart():
    slates = [
        HeldSlate("a", Answer("1/2"), right()),
        HeldSlate("b", Answer("2/4"), wrong("exercises.not_that")),
    ]
    assert len(group_answers(HALF.exercise.task.form, slates, "en")) == 2


def test_the_same_sum_in_tiles_is_one_group_wherever_it_lies():
    across = Board.from_text("2+3=5")
    down = Board.from_cells({(4, y): face for y, face in enumerate("2+3=5", -2)})
    boards = across, Board.from_text("2+3=6"), down
    groups = grouped(TILES, *(Answer(board=board) for board in boards))
    assert [group.members for group in groups] == [("0", "2"), ("1",)]


def test_words_go_together_whatever_their_capitals_and_drawings_never_do():
    assert [g.count for g in grouped(WORD, "Square", "square ", "kite", "7", "7.0")] == [2, 2, 1]
    sun = Answer(drawing=Drawing([Circle((50, 50), 9)]))
    assert [group.count for group in grouped(DRAWING, sun, sun)] == [1, 1]


def test_a_vote_counts_every_option_in_order_without_the_hidden_slates():
    form, slates = VOTE.exercise.task.form, slates_for(VOTE, ["no", "yes", "no", "no"])
    slates[0] = replace(slates[0], is_hidden=True)
    votes = count_votes(form, group_answers(form, slates, "en"))
    assert list(votes.items()) == [("yes", 1), ("no", 2), ("maybe", 0)]
    assert count_votes(HALF.exercise.task.form, grouped(HALF, "2")) == {}
