"""Shows a class's answers with no names: as slates, as a chart, or marked and explained."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from kit.course.lesson import Exercise
from kit.course.tasks.task import Answer, Blanks, Form, Result
from kit.games.slates.grouping import AnswerGroup
from kit.language import Translator
from kit.screens.exercise.pictures import figure_node
from kit.screens.projected.answers import small_slate, written
from kit.screens.projected.question import fitted
from kit.screens.projected.working import explanation, method_name, wrong_method
from kit.ui.nodes import Child, Node, box, node

MOST_EXPLAINED = 3  # More could not be read from the back. The others keep their methods' names.

# Is given a group and what shows it. A desk makes a button of that.
Wrap = Callable[[AnswerGroup, Node], Node]


def _as_it_is(group: AnswerGroup, shown: Node) -> Node:
    return shown


def answer_wall(
    form: Form,
    groups: Iterable[AnswerGroup],
    say: Translator,
    is_marked: bool = False,
    wrap: Wrap = _as_it_is,
) -> Node:
    """Show a pile of slates for each answer. Marked, a wrong one has its method's name."""
    piles = (
        box(
            "named-pile",
            wrap(group, _pile(form, group, say, is_marked)),
            is_marked and method_name(group.result, say),
        )
        for group in groups
    )
    return fitted("piles", piles)


def marked_answers(
    exercise: Exercise,
    groups: Sequence[AnswerGroup],
    worked: Result | None,
    say: Translator,
    wrap: Wrap = _as_it_is,
) -> Child:
    """Show the right answer with how it is `worked`, the commonest wrong methods, then the rest."""
    form = exercise.task.form
    named = [group for group in groups if group.result.mistake][:MOST_EXPLAINED]
    model = next((group for group in groups if group.result.ok), None)
    if exercise.key and not (model and isinstance(form, Blanks)):  # No drawing is singled out.
        model = AnswerGroup(exercise.key.answer, Result(True, ()), ())

    def row(group: AnswerGroup, told: Child) -> Child:
        pile = _pile(form, group, say, is_marked=True)
        return wrap(group, pile) if group.count else pile, box("", told)

    rows = (
        model and row(model, worked is not None and explanation(worked, say)),
        (row(g, (method_name(g.result, say), wrong_method(g.result, say))) for g in named),
    )
    picture = worked.picture if worked is not None and worked.picture != exercise.picture else None
    explained = fitted("methods", box("method-rows", rows), figure_node(picture, say))
    others = [group for group in groups if group is not model and group not in named]
    if not others:
        return explained
    wall = answer_wall(form, others, say, is_marked=True, wrap=wrap)
    if isinstance(form, Blanks):
        wall.attributes["style"] = f"flex-grow: {min(0.25 + len(others) / 45, 0.9):.2f}"
        return explained, wall
    return box("side-by-side", wall, explained)


def vote_chart(form: Form, votes: Mapping[str, int], say: Translator) -> Node:
    """Show a bar for each option, as long as its share of the votes."""
    most = max([1, *votes.values()])
    rows = (
        (
            box("", written(form, Answer(value), say)),
            box("vote", box("", style=f"flex-grow: {n / most:.2f}"), node("b", "", str(n))),
        )
        for value, n in votes.items()
    )
    return fitted("votes", box("vote-rows", rows))


def _pile(form: Form, group: AnswerGroup, say: Translator, is_marked: bool) -> Node:
    """Show a group as its slate, above a tiny one for each pupil and their number."""
    slate = small_slate(form, group.answer, say, group.result.ok if is_marked else None)
    is_counted = group.count > (0 if isinstance(form, Blanks) else 1)
    count = is_counted and box(
        "how-many",
        box("tiny-slates", (node("i", "up") for _ in group.members), aria_hidden=True),
        node("b", "", say("projected.pupils", n=group.count)),
    )
    return box("pile", slate, count)
