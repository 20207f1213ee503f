"""A question of each form."""

from kit.course.lesson import Exercise, Key
from kit.course.skills.question import Question
from kit.course.tasks.questions import Choose, GiveNumber, Predict
from kit.course.tasks.sums import FillGaps, LayTiles
from kit.course.tasks.task import Answer, MatForm, Option
from kit.course.tasks.unmarked import DrawAnything, WriteAnything

YES_OR_NO = Option("yes", "Yes"), Option("no", "No"), Option("maybe", "Maybe")

BORROWING = Question(
    Exercise("Work it out.", FillGaps("53-17=□"), hints=("Open a ten.",), key=Key(Answer("36"))),
    "borrowing",
    2,
)
HALF = Question(Exercise("What is half of 1?", GiveNumber("1/2")))
CHOICE = Question(Exercise("Is 9 odd?", Choose(YES_OR_NO, ("yes",))))
VOTE = Question(Exercise("Will it fit?", Predict(YES_OR_NO, "It just fits.")))
TILES = Question(Exercise("Lay a true sum.", LayTiles(MatForm("2356+="))))
DRAWING = Question(Exercise("Draw a house.", DrawAnything()))
WORD = Question(Exercise("Name a shape.", WriteAnything()))

QUESTIONS = BORROWING, HALF, CHOICE, VOTE, TILES, DRAWING, WORD
