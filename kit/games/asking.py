"""The question that a teacher has put to the whole class, which a room keeps and tables follow."""

from typing import Literal, get_args

from msgspec import Struct

from kit.course.skills.question import Question

Stage = Literal["writing", "turned", "marked"]
STAGES: tuple[Stage, ...] = get_args(Stage)


class Asking(Struct, frozen=True, omit_defaults=True):
    """The question that a class is asked, counted from 1, and how far the teacher has got."""

    number: int
    question: Question
    language: str
    is_young: bool = False
    stage: Stage = "writing"
