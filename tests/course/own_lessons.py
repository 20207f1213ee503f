"""A teacher's own lesson with a page of every kind."""

from kit.course.own_lesson import FromFigure, FromGrid, OwnLesson, Paragraph, Question
from kit.rules import Board, Circle, Drawing, Line

GRID = Board.from_text("3+4=7\n..×\n..2\n..=\n..8")
HALF = Drawing((Line((50, 90), (20, 50)), Line((20, 50), (50, 10)), Circle((20, 80), 10)))
EVERY_KIND = OwnLesson(
    title="Révisions de mars",
    language="fr",
    age=8,
    pages=(
        Paragraph(text="Aujourd’hui, on **révise**."),
        FromGrid(grid=GRID, tapped=((0, 0), (2, 2)), hint="Commence par la colonne."),
        FromGrid(kind="tiles", grid=Board.from_text("2×3=6")),
        FromGrid(kind="mend", grid=GRID, tapped=((0, 0), (2, 4))),
        FromFigure(figure=HALF),
        FromFigure(kind="budget", figure=HALF),
        FromFigure(kind="mirror", figure=HALF, text="Termine le cerf-volant."),
        Question(text="La moitié de 5 ?", answer="2,5"),
        Question(text="Trois côtés ?", answer="triangle", others=("carré", "", "cercle")),
    ),
)
