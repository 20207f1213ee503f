"""The button, the dialog and the field by which the teacher corrects ages."""

from collections.abc import Callable
from functools import partial

from kit.screens.age_pickers import age_buttons, age_drop_down
from kit.screens.teacher.progress.state import ProgressState
from kit.ui.nodes import Child, Node, words


def class_age_button(state: ProgressState) -> Node:
    say, ages = state.say, sorted(set(state.ages.values()))
    if len(ages) > 1:
        label = say("progress.several_ages", low=ages[0], high=ages[-1])
    else:
        label = say("own.age", n=ages[0]) if ages else say("progress.no_age")
    return state.opener(label, partial(class_age, state), "class age")


def class_age(state: ProgressState, next_step: Callable[[], Child] = lambda: None) -> Node:
    """Make the dialog that gives the whole class one age."""
    say, ids = state.say, state.grid.names
    title, ages = say("progress.class_age"), {state.ages.get(id_) for id_ in ids}
    shared = ages.pop() if len(ages) == 1 else None
    buttons = age_buttons(title, partial(state.set_age, ids), shared)
    body = buttons, words(say("progress.age_means"), style="label")
    return state.dialog(title, body, next_step(), is_choice=bool(state.ages))


def age_field(state: ProgressState, pupil: str) -> Node:
    say, age = state.say, state.ages.get(pupil)
    return age_drop_down(say("progress.age"), say, age, partial(state.set_age, [pupil]))
