"""Lesson 4: a point and its image face each other, at the same distance from the mirror."""

from joining import path

from kit.exercises import (
    choose,
    draw,
    find_axes,
    game_round,
    lesson,
    mirror_image,
    predict,
    section,
    slate,
    t,
    teacher,
    text,
)
from kit.rules import Circle, Line


def flag(x: int, tip: int) -> list[Line]:
    """Draw a pole at `x`, with a flag that reaches `tip`."""
    return path((x, 20), (x, 80), (tip, 70), (x, 60))


UPRIGHT, LEVEL = Line((50, 0), (50, 100)), Line((0, 50), (100, 50))
RISING, FALLING = Line((0, 0), (100, 100)), Line((0, 100), (100, 0))
LEFT_WING = [*path((50, 60), (10, 90), (20, 50), (10, 20), (50, 40)), Circle((28, 63), 6)]
RIGHT_WING = [*path((50, 60), (90, 90), (80, 50), (90, 20), (50, 40)), Circle((72, 63), 6)]
RECTANGLE = path((10, 20), (90, 20), (90, 60), (10, 60), (10, 20))
DIAGONAL, ACROSS = Line((10, 20), (90, 60)), Line((0, 40), (100, 40))
FACE = [Circle((50, 60), 30), *path((40, 50), (50, 40), (60, 50))]

WARM_UP = (
    section(t("Warm-up: be my mirror", "Pour démarrer : le jeu du miroir"), 5),
    text(
        t(
            "The dashed line is a mirror. What will you see in it?",
            "La ligne en pointillés est un miroir. Que vas-tu voir dedans ?",
        ),
        slate(LEFT_WING, dashed=[UPRIGHT]),
    ),
    teacher(
        t(
            """Face the class and say: “You are my mirror.” Raise one hand, then lean forward, then
            step back. Ask: “When I move away from the mirror, what do you do?” (Move away too.)
            Project the half picture, and have pupils trace the other half in the air.""",
            """Face à la classe, dites : « Vous êtes mon reflet. » Levez une main, penchez-vous,
            reculez. Demandez : « Quand je m’éloigne du miroir, que faites-vous ? » (On s’éloigne
            aussi.) Projetez la demi-figure : les élèves tracent l’autre moitié en l’air.""",
        )
    ),
    text(
        t(
            """Fold along the line: one half lands **exactly** on the other. The line is an
            **axis of symmetry**.""",
            """Plie le long de la ligne : les deux moitiés se superposent **exactement**. Cette
            ligne est un **axe de symétrie**.""",
        ),
        slate([*LEFT_WING, *RIGHT_WING], dashed=[UPRIGHT]),
        reveals=True,
    ),
)

PREDICT = (
    section(t("Guess, then try", "Je prévois, puis j’essaie"), 7),
    predict(
        t(
            "We fold a rectangle along the dashed line. Which fold makes the halves match?",
            """On plie un rectangle sur le pointillé. Avec quel pli les moitiés se
            superposent-elles ?""",
        ),
        {
            t("The middle", "Au milieu"): slate(RECTANGLE, dashed=[UPRIGHT]),
            t("The diagonal", "En diagonale"): slate(RECTANGLE, dashed=[DIAGONAL]),
            t("Both", "Les deux"): slate(RECTANGLE, dashed=[UPRIGHT, DIAGONAL]),
        },
        then=t(
            """Only the middle one! Here is the diagonal fold. The halves are the same size, but a
            corner sticks out.""",
            """Seulement celui du milieu ! Voici le pli en diagonale. Les moitiés ont la même
            taille, mais un coin dépasse.""",
        ),
        picture=slate(path((10, 20), (58, 84), (90, 60)), given=RECTANGLE[2:], dashed=[DIAGONAL]),
    ),
    teacher(
        t(
            """Take a vote first: expect “both”. Then hold up any sheet of paper, and fold it from
            corner to opposite corner. Say: “Two equal halves are not enough. They must land on
            each other.” For exercise 1, show how to drag a line right across the slate.""",
            """Faites d’abord voter : attendez-vous à « les deux ». Puis pliez une feuille devant la
            classe, d’un coin au coin opposé. Dites : « Deux moitiés pareilles, cela ne suffit pas.
            Elles doivent se superposer. » Pour l’exercice 1, montrez comment tirer un trait d’un
            bord à l’autre de l’ardoise.""",
        )
    ),
    find_axes(
        t(
            "Draw **every** axis of symmetry of this rectangle.",
            "Trace **tous** les axes de symétrie de ce rectangle.",
        ),
        RECTANGLE,
        hints=t(
            "Fold the left onto the right. Then fold the top onto the bottom.",
            "Plie la gauche sur la droite. Puis plie le haut sur le bas.",
        ),
        answer=[UPRIGHT, ACROSS],
        also=[[Line((10, 40), (90, 40)), Line((50, 20), (50, 60))]],
        wrong=[[UPRIGHT], [UPRIGHT, ACROSS, DIAGONAL]],
        expect=t(
            "The level axis is missed, or a diagonal creeps back. Hand over the sheet to fold.",
            "L’axe horizontal est oublié, ou la diagonale revient. Donnez la feuille à plier.",
        ),
    ),
)

PRACTICE = (
    section(t("Your turn", "À toi"), 18),
    text(
        t(
            """Take one corner at a time. **Count the squares** to the mirror. Count **as many
            again** on the other side.""",
            """Prends un sommet à la fois. **Compte les carreaux** jusqu’à l’axe. Comptes-en
            **autant** de l’autre côté.""",
        ),
        slate(flag(70, 90), given=flag(30, 10), dashed=[UPRIGHT], grid=10),
    ),
    teacher(
        t(
            """Put a finger on the foot of the blue flag, and count together: “One, two, mirror.
            One, two, here!” Do the same for the tip (four squares). Send anyone who is stuck on
            exercise 2 down to “A helping hand”.""",
            """Posez le doigt au pied du drapeau bleu et comptez ensemble : « Un, deux, axe. Un,
            deux, ici ! » Recommencez avec la pointe (quatre carreaux). Les élèves qui bloquent à
            l’exercice 2 passent au « Coup de pouce ».""",
        )
    ),
    mirror_image(
        t("Draw the other half of the fir tree.", "Trace l’autre moitié du sapin."),
        path((50, 90), (30, 60), (40, 60), (20, 20), (50, 20)),
        UPRIGHT,
        hints=t(
            "Start at the top. Go down 3 squares, and 2 to the right.",
            "Pars de la pointe. Descends de 3 carreaux, et va de 2 carreaux vers la droite.",
        ),
        also=[path((50, 20), (80, 20), (60, 60), (70, 60), (50, 90))],
        wrong=[path((50, 90), (70, 60), (60, 60), (90, 20), (50, 20))],
        expect=t(
            "Drawn by eye. Point at a corner and ask: “How many squares from the mirror?”",
            "Tracé à vue d’œil. Montrez un sommet : « À combien de carreaux de l’axe est-il ? »",
        ),
    ),
    mirror_image(
        t(
            "This fish looks in the mirror. Draw the fish that it sees.",
            "Ce poisson se regarde dans le miroir. Trace son reflet.",
        ),
        [Circle((30, 50), 10), *path((20, 50), (10, 60), (10, 40), (20, 50))],
        UPRIGHT,
        hints=[
            t("The two fish are nose to nose.", "Les deux poissons sont nez à nez."),
            t(
                "Find the circle’s centre first. It is 2 squares from the mirror.",
                "Place d’abord le centre du cercle. Il est à 2 carreaux de l’axe.",
            ),
        ],
        wrong=[[Circle((80, 50), 10), *path((70, 50), (60, 60), (60, 40), (70, 50))]],
        expect=t(
            "The fish is slid along, and not turned over. Ask: “What is nearest to the mirror?”",
            """Le poisson a glissé sans se retourner. Demandez : « Qu’est-ce qui est le plus près de
            l’axe ? »""",
        ),
    ),
    mirror_image(
        t(
            "Now the mirror is a lake. Draw the sail’s reflection in the water.",
            "Cette fois, le miroir est un lac. Trace le reflet de la voile dans l’eau.",
        ),
        path((40, 50), (40, 90), (70, 60), (40, 60)),
        LEVEL,
        hints=t(
            "The top of the mast is 4 squares above the water. Count 4 squares down.",
            "Le haut du mât est à 4 carreaux au-dessus de l’eau. Compte 4 carreaux en dessous.",
        ),
        wrong=[path((40, 10), (40, 50), (70, 20), (40, 20))],
        expect=t(
            "The sail stays the right way up. Have the pupil tilt their head to one side.",
            "La voile reste à l’endroit. Faites pencher la tête pour voir l’axe vertical.",
        ),
    ),
    find_axes(
        t(
            """Draw **every** axis of symmetry of this square. Are there more than for the
            rectangle?""",
            "Trace **tous** les axes de symétrie de ce carré. En a-t-il plus que le rectangle ?",
        ),
        path((20, 20), (80, 20), (80, 80), (20, 80), (20, 20)),
        hints=t(
            "Think of a square napkin. Can you fold it into a triangle?",
            "Pense à une serviette carrée. Peux-tu la plier en triangle ?",
        ),
        answer=[UPRIGHT, LEVEL, RISING, FALLING],
        wrong=[[UPRIGHT, LEVEL]],
        expect=t(
            "“Diagonals never work.” Fold a paper square: with equal sides, they do.",
            """« Une diagonale, ça ne marche jamais. » Pliez un carré : ses côtés égaux changent
            tout.""",
        ),
    ),
    draw(
        t(
            "Invent a mask with an axis of symmetry. Use **3 circles** and **2 lines**.",
            "Invente un masque qui a un axe de symétrie, avec **3 cercles** et **2 traits**.",
        ),
        5,
        lines=2,
        circles=3,
        symmetric=True,
        on=slate(dashed=[UPRIGHT], grid=10),
        hints=t(
            "Put one circle’s centre on the mirror. Draw all the rest in pairs.",
            "Place le centre d’un cercle sur l’axe. Trace tout le reste par paires.",
        ),
        answer=[*FACE, Circle((40, 70), 10), Circle((60, 70), 10)],
        also=[[*FACE, Circle((20, 80), 10), Circle((80, 80), 10)]],
        wrong=[[*FACE, Circle((40, 70), 10), Circle((70, 70), 10)]],
        expect=t(
            "One eye is further out. Have the pupil point to each element, and then to its twin.",
            "Un œil est plus loin de l’axe. Faites montrer chaque élément, puis son symétrique.",
        ),
    ),
)

HELP_AND_STRETCH = (
    section(t("A helping hand, if you are stuck", "Coup de pouce, si tu bloques")),
    mirror_image(
        t("Finish the kite with 2 lines.", "Termine le cerf-volant avec 2 traits."),
        path((50, 90), (30, 70), (50, 20)),
        UPRIGHT,
        hints=t(
            "The corner is 2 squares to the left of the mirror. Put yours 2 squares to the right.",
            "Le sommet est à 2 carreaux à gauche de l’axe. Place le tien à 2 carreaux à droite.",
        ),
        wrong=[path((50, 90), (60, 70), (50, 20))],
        expect=t(
            "The mirror line is counted as “one”. Two fingers start on it, and hop apart together.",
            "L’élève compte « un » sur l’axe. Deux doigts partent de l’axe et s’écartent ensemble.",
        ),
    ),
    section(t("A stretch, if you have finished", "Défi, si tu as fini")),
    mirror_image(
        t(
            "This mirror slants! Draw the reflection.",
            "Cet axe est oblique ! Trace le symétrique de la figure.",
        ),
        path((20, 40), (20, 80), (40, 80), (20, 40)),
        RISING,
        hints=t(
            "Go straight towards the mirror, across the squares from corner to corner.",
            "Va droit vers l’axe, en traversant les carreaux en diagonale.",
        ),
        wrong=[path((80, 40), (80, 80), (60, 80), (80, 40))],
        expect=t(
            "Reflected from left to right, out of habit. An upright line must become a level one.",
            """L’élève fait comme si l’axe était vertical. Un trait vertical doit devenir
            horizontal.""",
        ),
    ),
)

GAME = (
    section(t("Play Lines and Circles", "Joue à Traits et cercles"), 10),
    game_round(
        t(
            """Play in twos: one draws, the other guesses. Try to give each drawing **an axis of
            symmetry**. Can your partner show it with a finger?""",
            """Joue avec un camarade : l’un dessine, l’autre devine. Essaie de donner **un axe de
            symétrie** à chaque dessin. Ton camarade peut-il le montrer du doigt ?""",
        ),
        "lines_and_circles",
        mode="together",
        words="green",
        theme="animals",
        minutes=10,
    ),
    teacher(
        t(
            """The words are animals, and the game stops by itself. Ask: “Is a cat symmetrical from
            the side? From the front?” (Only from the front.) Show the class one good drawing.""",
            """Les mots sont des animaux, et la partie s’arrête toute seule. Demandez : « Un chat
            est-il symétrique de profil ? Et de face ? » (De face seulement.) Montrez un dessin
            réussi à la classe.""",
        )
    ),
)

EXIT = (
    section(t("Before you go", "Avant de partir"), 5),
    choose(
        t(
            "In which picture is the dashed line an axis of symmetry?",
            "Sur quelle figure le pointillé est-il un axe de symétrie ?",
        ),
        {
            "A": slate([*flag(20, 40), *flag(60, 80)], dashed=[UPRIGHT], grid=10),
            "B": slate([*flag(40, 20), *flag(70, 90)], dashed=[UPRIGHT], grid=10),
            "C": slate([*flag(20, 40), *flag(80, 60)], dashed=[UPRIGHT], grid=10),
        },
        hints=t("Fold each one in your head.", "Plie chaque figure dans ta tête."),
        replies={
            "A": t("A mirror turns a flag round.", "Dans un miroir, le drapeau change de sens."),
            "B": t(
                "Count the squares from each pole to the mirror.",
                "Compte les carreaux entre chaque mât et l’axe.",
            ),
        },
        answer="C",
        expect=t(
            """A slides the flag: give these pupils tracing paper to turn over. B turns it, but
            forgets the distance: have them count squares aloud.""",
            """En A, le drapeau a glissé : donnez à ces élèves un calque à retourner. En B, il est
            retourné, mais la distance est oubliée : faites compter les carreaux à voix haute.""",
        ),
    ),
)

LESSON = lesson(
    t("Mirror drawings", "Dessins en miroir"),
    *WARM_UP,
    *PREDICT,
    *PRACTICE,
    *HELP_AND_STRETCH,
    *GAME,
    *EXIT,
    number=4,
    ages="8–11",
    aims=[
        t("find a figure’s axes of symmetry", "trouver les axes de symétrie d’une figure"),
        t("complete a figure in a mirror line", "compléter une figure par symétrie"),
    ],
    paper=t(
        """Each pupil needs squared paper, a ruler, a coin to draw round, and a paper rectangle and
        square.

        - Play the mirror game, and take the vote. Everyone folds their rectangle to find out, then
          marks its axes (exercise 1).
        - Copy the figures of exercises 2 to 4 onto a squared board. Pupils copy and complete them,
          then fold the page and hold it to the window to check.
        - Do exercise 5 by folding the square, and exercise 6 on squared paper.
        - For the game, one pupil draws half an animal against a fold, in lines and circles. The
          other completes it, and guesses.
        - Draw the three pairs of flags. Each pupil writes a letter, and one reason.""",
        """Par élève : du papier quadrillé, une règle, une pièce pour tracer les cercles, un
        rectangle et un carré de papier.

        - Faites le jeu du miroir, puis le vote. Chacun plie son rectangle pour vérifier, et repasse
          ses axes (exercice 1).
        - Reproduisez les figures des exercices 2 à 4 sur le tableau quadrillé. Les élèves les
          copient, les complètent, puis plient la feuille et vérifient contre la vitre.
        - L’exercice 5 se fait en pliant le carré, l’exercice 6 sur le quadrillage.
        - Pour le jeu, un élève dessine un demi-animal le long d’un pli, en traits et en cercles.
          L’autre le complète et devine.
        - Dessinez les trois paires de drapeaux. Chacun écrit une lettre, et une raison.""",
    ),
)
