"""Shows a class's answers with no names: as slates, as a chart, or marked and explained."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from kit.course.figures import Counters
from kit.course.lesson import Exercise
from kit.course.tasks.task import Answer, Blanks, Form, MatForm, Result, SlateForm
from kit.games.slates.grouping import AnswerGroup
from kit.language import Translator
from kit.screens.exercise.pictures import figure_node
from kit.screens.projected.answers import small_slate, written
from kit.screens.projected.question import fitted, has_sum
from kit.screens.projected.working import explanation, method_name, shows_method, wrong_method
from kit.ui.nodes import Child, Node, box, node

MOST_EXPLAINED = 3  # More could not be read from the back. The others keep their methods' names.
_FEW = 12  # Among more answers, a slate that is alone is not counted.

# Is given a group and what shows it. A desk makes a button of that.
Wrap = Callable[[AnswerGroup, Node], Node]


def _as_it_is(group: AnswerGroup, shown: Node) -> Node:
    return shown


def answer_wall(
    form: Form,
    groups: Sequence[AnswerGroup],
    say: Translator,
    is_marked: bool = False,
    wrap: Wrap = _as_it_is,
) -> Node:
    """Show a pile of slates for each answer. Marked, a wrong one has its method's name."""
    counts_one = isinstance(form, Blanks) and len(groups) <= _FEW

    def named_pile(group: AnswerGroup) -> Node:
        pile = _pile(form, group, say, is_marked, counts_one)
        name = is_marked and method_name(group.result, say)
        return box("named-pile", wrap(group, pile) if group.count else pile, name)

    in_order = sorted(groups, key=lambda g: (-g.count, len(g.answer.text), g.answer.text))
    return fitted("piles", map(named_pile, in_order))


def marked_answers(
    exercise: Exercise,
    groups: Sequence[AnswerGroup],
    worked: Result | None,
    say: Translator,
    wrap: Wrap = _as_it_is,
) -> Child:
    """Show the right answer with how it is `worked`, the commonest wrong methods, then the rest."""
    form, key = exercise.task.form, exercise.key
    how = worked is not None and explanation(worked, say)
    model = AnswerGroup(key.answer, Result(True, ()), ()) if key else None
    if isinstance(form, SlateForm):
        return _marked_drawings(form, groups, model, how, say, wrap)
    model = next((group for group in groups if group.result.ok), model)
    most = MOST_EXPLAINED - (len(groups) > _FEW)
    named = [group for group in groups if shows_method(group.result)][:most]
    others = [group for group in groups if group is not model and group not in named]
    if not named and (not how or isinstance(form, MatForm)):  # Tiles have only a verdict.
        return answer_wall(form, [model, *others] if model else others, say, True, wrap)

    def row(group: AnswerGroup, *told: Child) -> Child:
        pile = _pile(form, group, say, is_marked=True, counts_one=True)
        return wrap(group, pile) if group.count else pile, box("", told)

    rows = (
        model and row(model, how or say("projected.key")),
        (row(g, method_name(g.result, say), wrong_method(g.result, say)) for g in named),
    )
    picture = None if worked is None else worked.picture
    explained = fitted("methods", box("method-rows", rows), figure_node(picture, say))
    if not others:
        return explained
    wall = answer_wall(form, others, say, True, wrap)
    wall.attributes["style"] = (
        f"flex-grow: {min((0.25 if named else 0.33) + len(others) / 50, 0.8):.2f}"
    )
    return explained, wall


def _marked_drawings(
    form: SlateForm,
    groups: Sequence[AnswerGroup],
    model: AnswerGroup | None,
    how: Child,
    say: Translator,
    wrap: Wrap,
) -> Node:
    """Keep the drawings on their wall, beside the key and the wrong methods that they show."""
    counts = Counter(group.result.mistake for group in groups if group.result.mistake)
    results = {group.result.mistake: group.result for group in groups}
    methods = (
        box("", method_name(results[code], say), wrong_method(results[code], say))
        for code, _ in counts.most_common(MOST_EXPLAINED - 1)
    )
    key = model and (
        small_slate(form, model.answer, say, True),
        box("", how or say("projected.key")),
    )
    explained = fitted("methods", box("method-rows", key, methods))
    return box("side-by-side", groups and answer_wall(form, groups, say, True, wrap), explained)


def beside_figure(answers: Child, exercise: Exercise, say: Translator) -> Child:
    """Keep a question's figure in sight, unless it only illustrates a sum."""
    figure = exercise.picture
    if figure is None or (isinstance(figure, Counters) and has_sum(exercise)):
        return answers
    return box("side-by-side", box("column", answers), fitted("methods", figure_node(figure, say)))


def vote_chart(form: Form, votes: Mapping[str, int], say: Translator) -> Node:
    """Show a bar for each option, as long as its share of the votes."""
    most = max([1, *votes.values()])
    rows = (
        (
            box("", written(form, Answer(value), say)),
            box(
                "vote",
                box("", style=f"flex-grow: {n / most:.2f}"),
                _count(n, "projected.votes", say),
            ),
        )
        for value, n in votes.items()
    )
    return fitted("votes", box("vote-rows", rows))


def _count(n: int, code: str, say: Translator) -> Node:
    """Write a number with its noun, since alone it could be taken for an answer."""
    return node("span", "", node("b", "", str(n)), " ", say(code, n=n))


def _pile(
    form: Form, group: AnswerGroup, say: Translator, is_marked: bool, counts_one: bool
) -> Node:
    """Show a group as its slate, above a tiny one for each pupil and their number."""
    slate = small_slate(form, group.answer, say, group.result.ok if is_marked else None)
    tiny = box("tiny-slates", (node("i", "up") for _ in group.members), aria_hidden=True)
    count = box("how-many", tiny, _count(group.count, "projected.slates", say))
    return box("pile", slate, group.count >= (1 if counts_one else 2) and count)
