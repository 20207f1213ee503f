"""Lesson 7: a circle keeps a distance, and so two circles that cross find a point exactly."""

from cmath import rect
from math import pi, sqrt

from joining import path

from kit.exercises import (
    choose,
    code,
    construct,
    draw,
    game_round,
    lesson,
    predict,
    section,
    slate,
    t,
    teacher,
    text,
)
from kit.rules import Circle, Line


def twins(radius: int) -> list[Circle]:
    return [Circle(A, radius), Circle(B, radius)]


A, B = (35, 50), (65, 50)
CENTRE, TOP = (50, 50), (50, 50 + 15 * sqrt(3))
CORNERS = [
    (round(z.real, 6), round(z.imag, 6))
    for z in (50 + 50j + rect(40, n * pi / 3) for n in range(6))
]
# The challenges' own segment AB, for the mistakes to expect.
P, Q = (35, 45), (65, 55)
# Three corners of a rhombus, and the fourth.
RHOMBUS, FOURTH = [(30, 35), (54, 42), (37, 59)], (61, 66)
ROAD = Line((6, 28), (90, 52.5))
OPENED = [Circle(corner, 25) for corner in RHOMBUS[1:]]

WARM_UP = (
    section(t("Warm-up: the treasure", "Pour démarrer : le trésor"), 5),
    text(
        t(
            """A treasure is buried **30 paces from the tree A**. The well B is 30 paces from the
            tree too. Where might the treasure be?""",
            """Un trésor est enterré **à 30 pas de l’arbre A**. Le puits B est lui aussi à 30 pas de
            l’arbre. Où le trésor peut-il être ?""",
        ),
        slate(points=[A, B]),
    ),
    teacher(
        t(
            """Have five or six pupils each point to a place, until someone says “it is a circle”.
            Then give the second clue: “It is also 30 paces from the well B. How many holes must we
            dig?” Only then turn the page. Two holes.""",
            """Faites montrer cinq ou six endroits, jusqu’à entendre « c’est un cercle ». Donnez
            alors le second indice : « Il est aussi à 30 pas du puits B. Combien de trous faut-il
            creuser ? » Tournez ensuite la page : deux trous.""",
        )
    ),
    text(
        t(
            """The treasure is also **30 paces from the well B**. Where do you dig?

            A circle is **all the points at one distance** from its centre. Where two circles cross,
            you know two distances at once.""",
            """Le trésor est aussi **à 30 pas du puits B**. Où creuses-tu ?

            Un cercle est formé de **tous les points situés à une même distance** de son centre. Là
            où deux cercles se coupent, tu connais deux distances à la fois.""",
        ),
        slate(twins(30), points=[A, B]),
        reveals=True,
    ),
    draw(
        t(
            """Draw the circle with **centre A** through B, then the one with **centre B** through
            A. They cross at the two places to dig.""",
            """Trace le cercle de **centre A** passant par B, puis celui de **centre B** passant par
            A. Ils se coupent aux deux endroits où creuser.""",
        ),
        2,
        like=twins(30),
        on=slate(points=[A, B], grid=5),
        hints=t(
            "On the slate, pick the circle tool. Press on A, and let go on B.",
            "Sur l’ardoise, prends l’outil cercle. Appuie sur A, et relâche sur B.",
        ),
        wrong=[[Circle(CENTRE, 15)]],
        expect=t(
            "One circle through both points. Ask: “Where does the point of the compass go?”",
            "Un seul cercle, par les deux points. Demandez : « Où piques-tu le compas ? »",
        ),
    ),
)

PREDICT = (
    section(t("Predict, then try", "Je conjecture, puis je construis"), 8),
    predict(
        t(
            """A new map says only: “The treasure is **as far from A as from B**.” Where might it
            be?""",
            """Une autre carte dit seulement : « Le trésor est **à la même distance de A et de
            B**. » Où peut-il être ?""",
        ),
        t(
            ["In one place: halfway", "In two places", "Anywhere on a circle", "All along a line"],
            ["Au milieu, c’est tout", "À deux endroits", "Sur tout un cercle", "Sur une droite"],
        ),
        then=t(
            """Each pair of equal circles gives two more places, and they all line up! This line is
            the **perpendicular bisector** of AB: it cuts AB in half, at a right angle.""",
            """Chaque paire de cercles de même rayon donne deux nouveaux points, tous alignés !
            Cette droite est la **médiatrice** de [AB] : elle est perpendiculaire à [AB] et passe
            par son milieu.""",
        ),
        picture=slate(
            [*twins(18), *twins(25), *twins(33)], points=[A, B], dashed=[Line((50, 5), (50, 95))]
        ),
    ),
    teacher(
        t(
            """Take a vote first: expect “halfway”. Then stand two pupils three metres apart, and
            send six others to stand as far from one as from the other. Once the middle is taken,
            they form a line. Ask: “How many of its points do we need to draw it?” Two.""",
            """Faites d’abord voter : attendez-vous à « au milieu ». Placez ensuite deux élèves à
            trois mètres l’un de l’autre, et six autres à égale distance des deux. Une fois le
            milieu occupé, ils s’alignent. « Combien de points faut-il pour tracer cette droite ? »
            Deux.""",
        )
    ),
    construct(
        "",
        "bisector",
        hints=[
            t("Start with the two circles of exercise 1.", "Commence comme à l’exercice 1."),
            t(
                "Join the two points where the circles cross.",
                "Trace la droite qui passe par les deux points d’intersection des cercles.",
            ),
        ],
        also=[[Circle(P, 25), Circle(Q, 25), Line((40, 80), (60, 20))]],
        wrong=[[Circle(P, 25), Circle(Q, 25), Line((50, 20), (50, 80))]],
        expect=t(
            """The line goes through the middle, but is upright. Tilt your head until AB looks
            level: is that a right angle? The circles stay on the figure: they are the proof.""",
            """La droite passe par le milieu, mais elle est verticale. Faites pencher la tête pour
            voir [AB] à l’horizontale : l’angle est-il droit ? On laisse les traits de
            construction : ils sont la preuve.""",
        ),
    ),
)

PRACTICE = (
    section(t("Your turn", "À toi"), 20),
    teacher(
        t(
            """Ask one question at every desk: “Which lengths are equal, and which circle says so?”
            Send anyone stuck on exercise 3 to “A helping hand”. After ten minutes, stop the class
            for the vote on the six steps.""",
            """Posez la même question à chaque table : « Quelles longueurs sont égales, et grâce à
            quel cercle ? » Les élèves qui bloquent à l’exercice 3 passent au « Coup de pouce ».
            Après dix minutes, interrompez le travail pour voter sur le report du rayon.""",
        )
    ),
    construct(
        "",
        "equilateral",
        hints=t(
            "The third corner is as far from A as B is, and as far from B as A is. Two circles!",
            "Le troisième sommet est à la distance AB de A, et aussi de B. Deux cercles !",
        ),
        wrong=[[Circle(P, 20), Circle((65, 50), 20), *path(P, (45, 80), (65, 50))]],
        expect=t(
            """The top is placed by eye, or the circles have any radius. Each new side must be a
            radius of a circle that has AB as a radius too.""",
            """Le sommet est placé à vue d’œil, ou le rayon est pris au hasard. Chaque nouveau côté
            doit être un rayon d’un cercle dont [AB] est aussi un rayon.""",
        ),
    ),
    predict(
        t(
            """Draw a circle. Keep the compass open just as wide, and step it round the circle. How
            many steps bring you back to the start?""",
            """Trace un cercle. Garde l’écartement du compas, et reporte-le tout autour du cercle.
            Combien de reports faut-il pour revenir au point de départ ?""",
        ),
        t(
            ["Exactly 4", "Exactly 6", "6 and a bit", "It depends on the circle"],
            ["4 exactement", "6 exactement", "Un peu plus de 6", "Cela dépend du cercle"],
        ),
        then=t(
            """**Exactly 6**, on every circle! Each step makes an equilateral triangle with the
            centre, and six angles of 60° make a full turn.""",
            """**6 exactement**, quel que soit le cercle ! Chaque report forme un triangle
            équilatéral avec le centre, et six angles de 60° font un tour complet.""",
        ),
        picture=slate(
            path(*CORNERS, CORNERS[0]),
            given=[Circle(CENTRE, 40)],
            dashed=[Line(CORNERS[n], CORNERS[n + 3]) for n in range(3)],
        ),
    ),
    teacher(
        t(
            """Pupils who know π may say “6 and a bit”, for 2 × 3.14. That is the way round the
            curve; the compass cuts straight across.""",
            """Les élèves qui connaissent π répondent parfois « un peu plus de 6 », pour 2 × 3,14.
            C’est la longueur du tour ; le compas, lui, reporte des cordes.""",
        )
    ),
    construct(
        t(
            """Construct a **regular hexagon** with its corners on the circle. A and B are two of
            them.""",
            "Construis un **hexagone régulier** inscrit dans le cercle. A et B en sont deux "
            "sommets.",
        ),
        "hexagon",
        wrong=[path((25, 50), (35, 70), (65, 70), (75, 50), (65, 30), (35, 30), (25, 50))],
        expect=t(
            """The corners are taken from the grid. It looks right, but the top is 6 squares long
            and the radius only 5.""",
            """Les sommets sont pris sur le quadrillage. La figure semble juste, mais le côté du
            haut mesure 6 carreaux, et le rayon 5.""",
        ),
    ),
    construct(
        t(
            """Counting squares is no help here! AB = AC. Construct the **parallel to AB through
            C**. Think of a rhombus.""",
            """Inutile de compter les carreaux ! Ici, AB = AC. Construis la **parallèle à (AB)
            passant par C**. Pense à un losange.""",
        ),
        "parallel",
        on=slate(given=[ROAD], points=RHOMBUS, grid=5),
        hints=[
            t(
                "A rhombus has 4 equal sides, and opposite sides are parallel. Find its last "
                "corner.",
                "Un losange a 4 côtés égaux, et ses côtés opposés sont parallèles. Cherche le "
                "quatrième sommet.",
            ),
            t(
                "Draw circles round B and round C, both through A. Join C to their other crossing.",
                "Trace les cercles de centres B et C passant par A. Relie C à leur autre point "
                "d’intersection.",
            ),
        ],
        answer=[*OPENED, Line(RHOMBUS[2], FOURTH)],
        also=[[*OPENED, Line((13, 52), (85, 73)), Line(RHOMBUS[1], FOURTH)]],
        wrong=[[Line(RHOMBUS[2], (85, 70))]],
        expect=t(
            """A line ruled by eye. Ask: “How do you know that they never meet?” With the circles,
            all four sides equal AB, so the figure is a rhombus.""",
            """La droite est tracée à vue d’œil. « Comment sais-tu qu’elles ne se couperont
            jamais ? » Avec les cercles, les quatre côtés ont la longueur AB : c’est un losange.""",
        ),
    ),
)

HELP_AND_STRETCH = (
    section(t("A helping hand, if you are stuck", "Coup de pouce, si tu bloques")),
    draw(
        t(
            """The circles are drawn for you. Join **A to C**, then **B to C**. Why are the three
            sides equal?""",
            """Les cercles sont déjà tracés. Relie **A à C**, puis **B à C**. Pourquoi les trois
            côtés ont-ils la même longueur ?""",
        ),
        2,
        like=path(A, TOP, B),
        on=slate(given=[*twins(30), Line(A, B)], points=[A, B, TOP]),
        hints=t(
            "Like AB, AC is a radius of the left circle.",
            "Comme [AB], [AC] est un rayon du cercle de gauche.",
        ),
        wrong=[path(A, (50, 90), B)],
        expect=t(
            """AC = AB in one circle, and BC = BA in the other. Swing a piece of string from B up to
            C, with a finger on A. Then do the same from B.""",
            """AC = AB dans un cercle, et BC = BA dans l’autre. Un doigt sur A, faites pivoter une
            ficelle de B jusqu’à C. Recommencez depuis B.""",
        ),
    ),
    section(t("A stretch, if you have finished", "Défi, si tu as fini")),
    construct(
        t(
            """The treasure is **equally far from A, B and C**. Construct its place, then draw the
            circle through all three.""",
            """Le trésor est **à égale distance de A, de B et de C**. Construis le point où il se
            trouve, puis le cercle qui passe par les trois points.""",
        ),
        "circumcircle",
        hints=[
            t(
                "Where are the points as far from A as from B? And as far from A as from C?",
                "Où sont les points équidistants de A et de B ? Et de A et de C ?",
            ),
            t(
                "Three circles of radius 5 squares, round A, B and C, give you two bisectors.",
                "Trois cercles de 5 carreaux de rayon, de centres A, B et C, donnent deux "
                "médiatrices.",
            ),
        ],
        wrong=[[Circle((50, 45), 20)]],
        expect=t(
            """The centre is guessed. Once it is found, ask why the third bisector must pass through
            it too: it is as far from B as from C.""",
            """Le centre est cherché à tâtons. Une fois qu’il est construit, demandez pourquoi la
            troisième médiatrice y passe aussi : il est équidistant de B et de C.""",
        ),
    ),
)

GAME = (
    section(t("Play Lines and Circles", "Joue à Traits et cercles"), 8),
    game_round(
        t(
            """Play with your neighbour. In each drawing, use **one point where two circles
            cross**: for a petal, a roof, the tip of a nose. Can your neighbour find it?""",
            """Joue avec ton voisin. Dans chaque dessin, sers-toi d’**un point d’intersection de
            deux cercles** : pour un pétale, un toit, le bout d’un nez. Ton voisin le
            retrouvera-t-il ?""",
        ),
        "lines_and_circles",
        mode="together",
        minutes=8,
    ),
    teacher(
        t(
            """One draws a secret word with few lines and circles, and the other guesses. The game
            stops by itself. Show one drawing, and ask which of its lengths must be equal.""",
            """L’un dessine un mot secret avec peu de traits et de cercles, l’autre devine. La
            partie s’arrête seule. Montrez un dessin : quelles longueurs y sont forcément
            égales ?""",
        )
    ),
)

ANY, SLANTING, UNEQUAL = (
    t("Yes: any two circles will do.", "Oui : deux cercles quelconques conviennent."),
    t(
        "No: the line is not at a right angle to AB.",
        "Non : elle n’est pas perpendiculaire à (AB).",
    ),
    t(
        "No: the crossings are nearer to B than to A.",
        "Non : ces points sont plus près de B que de A.",
    ),
)

EXIT = (
    section(t("Before you go", "Avant de partir"), 4),
    choose(
        t(
            """Noor joins the two points where these circles cross. Is that the perpendicular
            bisector of AB?""",
            "Nour trace la droite qui passe par les deux points d’intersection. Est-ce la "
            "médiatrice de [AB] ?",
        ),
        [ANY, UNEQUAL, SLANTING],
        picture=slate(
            [Circle(A, 30), Circle(B, 18), Line((59.6, 20), (59.6, 80))],
            given=[Line(A, B)],
            points=[A, B],
        ),
        hints=t("Compare the two radii.", "Compare les deux rayons."),
        replies={
            ANY: t("Does the line cut AB in half?", "La droite passe-t-elle par le milieu ?"),
            SLANTING: t(
                "The right angle is there. What else must a perpendicular bisector do?",
                "L’angle droit y est. Que faut-il d’autre à une médiatrice ?",
            ),
        },
        answer=UNEQUAL,
        expect=t(
            """“Yes” remembers the recipe without its reason. Start tomorrow from the treasure:
            equal distances need equal radii.""",
            """L’élève qui répond « oui » a retenu la méthode sans la comprendre. Repartez demain du
            trésor : pour des distances égales, il faut des rayons égaux.""",
        ),
    ),
)

TWO_CIRCLES = """
    import kit
    from kit.rules import Circle

    points = {{"A": (35, 50), "B": (65, 50)}}
    {circles} = [Circle(points["A"], 25), Circle(points["B"], 25)]
    {canvas} = kit.DrawingCanvas({circles}, points=points, grid=5, language="{language}")
    {canvas}
"""
CROSSINGS = """
    import sympy

    {one}, {other} = {canvas}.value.to_sympy()[:2]
    for point in sympy.intersection({one}, {other}):
        print(point.distance({one}.center), point.distance({other}.center))
"""
WORDS = {
    "language": t("en", "fr"),
    "canvas": t("canvas", "ardoise"),
    "circles": t("circles", "cercles"),
    "one": t("one", "premier"),
    "other": t("other", "second"),
}

WITH_PYTHON = (
    section(t("With Python, if you have a keyboard", "Avec Python, si tu as un clavier")),
    text(
        t(
            """This program draws two circles of radius 25. Change both radii to 20, and press
            **Shift+Enter**. Where do the crossings go? How small can the circles be, and still
            meet?""",
            """Ce programme trace deux cercles de rayon 25. Remplace les deux rayons par 20, et
            appuie sur **Maj+Entrée**. Où vont les points d’intersection ? Jusqu’où peut-on réduire
            les cercles pour qu’ils se touchent encore ?""",
        )
    ),
    code(TWO_CIRCLES.format(**WORDS)),
    text(
        t(
            """**sympy** finds each crossing exactly, and gives its distances to the two centres.
            Make one circle larger, and run this cell again. Are the crossings still on the
            perpendicular bisector?""",
            """**sympy** trouve exactement chaque point d’intersection, et donne ses distances aux
            deux centres. Agrandis un seul cercle, puis relance cette cellule. Ces points sont-ils
            encore sur la médiatrice ?""",
        )
    ),
    code(CROSSINGS.format(**WORDS)),
    teacher(
        t(
            """This part is optional, and is not marked. The circles touch at a radius of 15, half
            of AB. The two distances are always the two radii, so the crossings are on the bisector
            only if the compass has kept its opening.""",
            """Cette partie est facultative, et n’est pas notée. Les cercles se touchent pour un
            rayon de 15, la moitié de AB. Les deux distances sont toujours les deux rayons : les
            points ne sont sur la médiatrice que si le compas a gardé son écartement.""",
        )
    ),
)

LESSON = lesson(
    t("Ruler and compass", "À la règle et au compas"),
    *WARM_UP,
    *PREDICT,
    *PRACTICE,
    *HELP_AND_STRETCH,
    *GAME,
    *EXIT,
    *WITH_PYTHON,
    number=7,
    ages="10–13",
    aims=[
        t(
            "construct a perpendicular bisector, a regular hexagon and a parallel",
            "construire une médiatrice, un hexagone régulier et une parallèle",
        ),
        t(
            "say which lengths are equal, and which circle makes them so",
            "dire quelles longueurs sont égales, et grâce à quel cercle",
        ),
    ],
    paper=t(
        """Each pupil needs plain paper, a ruler and a compass. You need chalk on a string.

        - Hunt the treasure on the board with the string, and take both votes by a show of hands.
        - Exercises 1 to 3: pupils mark A and B 6 cm apart, on a slant. They check the bisector by
          folding A onto B.
        - Exercise 4: a circle of radius 5 cm. Exercise 5: pupils mark A on a line, then B on the
          line and C off it, both 4 cm from A.
        - For the game, whisper a word (flower, kite, tent, wheel) to one of each pair, who draws it
          with at most ten lines and circles for the other to guess.
        - Draw Noor’s figure. Each pupil writes one sentence on what went wrong.""",
        """Par élève : du papier uni, une règle et un compas. Pour vous : une craie au bout d’une
        ficelle.

        - Cherchez le trésor au tableau avec la ficelle, et faites les deux votes à main levée.
        - Exercices 1 à 3 : les élèves placent A et B à 6 cm l’un de l’autre, en biais. Ils
          vérifient la médiatrice en pliant A sur B.
        - Exercice 4 : un cercle de rayon 5 cm. Exercice 5 : ils placent A sur une droite, puis B
          sur la droite et C en dehors, tous deux à 4 cm de A.
        - Pour le jeu, soufflez un mot (fleur, cerf-volant, tente, roue) à un élève par binôme : il
          le fait deviner en dix traits et cercles au plus.
        - Tracez la figure de Nour. Chaque élève explique l’erreur en une phrase.""",
    ),
)
