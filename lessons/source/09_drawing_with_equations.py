"""Lesson 9: an equation is a test, and its figure is all the points that pass."""

from functools import partial

from kit.exercises import (
    choose,
    code,
    draw_equation,
    game_round,
    lesson,
    predict,
    section,
    slate,
    t,
    teacher,
    text,
    write_equation,
)
from kit.rules import Circle, Line

AXES = (-6, 6, -6, 6)
graph = partial(slate, axes=AXES, grid=1)

ON_THE_LINE = [(-2, -3), (0, 1), (1, 3)]

WARM_UP = (
    section(t("Warm-up: the password", "Pour démarrer : le mot de passe"), 5),
    text(
        t(
            """A, B and C are in a club, and D is not. The password is a rule that links a point’s
            x and y. What is it? Can you name another member?""",
            """A, B et C font partie d’un club, mais pas D. Le mot de passe est une relation entre
            l’abscisse x et l’ordonnée y. Laquelle ? Peux-tu citer un autre membre ?""",
        ),
        graph(points=[*ON_THE_LINE, (3, 2)]),
    ),
    teacher(
        t(
            """List the coordinates: A(−2, −3), B(0, 1), C(1, 3), D(3, 2). Pupils offer points, and
            you say only “in” or “out”: the rule is y = 2x + 1. Then ask about (0.5, 2), which is
            in, and (100, 200), which is out. “How can you tell, when it is off the slate?”""",
            """Relevez les coordonnées : A(−2 ; −3), B(0 ; 1), C(1 ; 3), D(3 ; 2). Les élèves
            proposent des points ; répondez seulement « admis » ou « refusé » : la règle est
            y = 2x + 1. Proposez ensuite (0,5 ; 2), admis, et (100 ; 200), refusé. « Comment le
            savoir, hors de l’ardoise ? »""",
        )
    ),
    text(
        t(
            """An equation is **a test**, and its figure is **all the points that pass**.

            Those that pass y = 2x + 1 make a line. It crosses the y-axis at **1**, its intercept,
            and climbs **2** for each step to the right, its gradient.""",
            """Une équation est **un test**, et sa figure est **l’ensemble des points qui le
            réussissent**.

            Ceux qui vérifient y = 2x + 1 forment une droite, dont c’est l’équation réduite. Elle
            coupe l’axe des ordonnées en **1** (l’ordonnée à l’origine), et monte de **2** quand x
            augmente de 1 (le coefficient directeur).""",
        ),
        graph([Line((-3, -5), (2, 5))], points=ON_THE_LINE),
    ),
)

LINES = (
    section(t("Lines", "Des droites"), 9),
    teacher(
        t(
            """Give one piece of advice all lesson: “Take a point, and test it.” Any part of a line
            is accepted, and any form of its equation. Send anyone stuck on exercise 1 to “A helping
            hand”.""",
            """Un seul conseil pour toute la séance : « Prends un point, et teste-le. » Tout segment
            de la droite est accepté, ainsi que toute forme de son équation. Les élèves qui bloquent
            à l’exercice 1 passent au « Coup de pouce ».""",
        )
    ),
    draw_equation(
        t(
            "Draw the line **y = 3x − 2**. Find two points that pass, and join them.",
            "Trace la droite d’équation **y = 3x − 2**. Trouve deux de ses points, et relie-les.",
        ),
        "y=3x-2",
        axes=AXES,
        hints=t("What is y when x = 0? And when x = 2?", "Que vaut y pour x = 0 ? Et pour x = 2 ?"),
        answer=[Line((-1, -5), (2, 4))],
        also=[[Line((0, -2), (1, 1))]],
        wrong=[[Line((0, 3), (4, -5))], [Line((0, -2), (6, 0))]],
        expect=t(
            """The 3 and the −2 swap roles, or the line goes 3 across and 1 up. The slate gives the
            equation of what was drawn: have pupils compare the two.""",
            """Les rôles de 3 et de −2 sont échangés, ou l’élève avance de 3 et monte de 1.
            L’ardoise donne l’équation de la droite tracée : faites comparer les deux.""",
        ),
    ),
    write_equation(
        t(
            "Now the other way: write this line’s equation.",
            "À l’inverse, donne une équation de (AB).",
        ),
        Line((0, 2), (4, 0)),
        picture=graph([Line((-6, 5), (6, -1))], points=[(0, 2), (4, 0)]),
        hints=[
            t(
                "From A to B, how far across, and how far down? So how far for one step across?",
                "De A à B, de combien varie x ? Et y ? Et quand x augmente de 1 ?",
            ),
            t("The gradient is −2 ÷ 4.", "Le coefficient directeur vaut −2 ÷ 4."),
        ],
        answer=t("y = −0.5x + 2", "y = −0,5x + 2"),
        also=["x + 2y = 4"],
        wrong=["y = x/2 + 2", "y = −2x + 2"],
        expect=t(
            "The sign is lost, or the quotient is upside down. Both pass at A, and fail at B.",
            "Le signe est oublié, ou le quotient inversé. A vérifie ces équations, mais pas B.",
        ),
    ),
)

CIRCLES = (
    section(t("Predict, then try", "Je conjecture, puis je teste"), 19),
    predict(
        t(
            """A new password: **x² + y² = 25**. The points (5, 0), (0, 5), (−5, 0) and (0, −5) are
            in. What shape is the whole club?""",
            """Nouveau mot de passe : **x² + y² = 25**. Les points (5 ; 0), (0 ; 5), (−5 ; 0) et
            (0 ; −5) sont admis. Quelle figure forme le club entier ?""",
        ),
        t(
            ["Just those four points", "A tilted square", "A parabola", "A circle"],
            ["Ces quatre points", "Un carré sur la pointe", "Une parabole", "Un cercle"],
        ),
        then=t(
            """A circle! A(3, 4) passes too, since 9 + 16 = 25. By Pythagoras, x² + y² is the
            **square of the distance** to the origin. So the test asks: “Are you 5 away?”""",
            """Un cercle ! A(3 ; 4) est admis aussi, car 9 + 16 = 25. Le repère est orthonormé :
            d’après le théorème de Pythagore, x² + y² est le **carré de la distance** à l’origine.
            Le test demande donc : « Es-tu à 5 unités de l’origine ? »""",
        ),
        picture=graph(
            [Circle((0, 0), 5)],
            points=[(3, 4)],
            dashed=[Line((0, 0), (3, 0)), Line((3, 0), (3, 4)), Line((3, 4), (0, 0))],
        ),
    ),
    teacher(
        t(
            """Stop the class, and vote. Test (2, 3), which is on the square: 13, so it is out. Give
            one minute to find the other whole-number members: there are twelve in all. Draw the
            3, 4, 5 triangle, and leave it on the board.""",
            """Interrompez le travail et faites voter. Testez (2 ; 3), qui est sur le carré : 13,
            refusé. Laissez une minute pour trouver les points admis à coordonnées entières : ils
            sont douze en tout. Tracez le triangle 3, 4, 5 et laissez-le au tableau.""",
        )
    ),
    draw_equation(
        t(
            "Draw **x² + y² = 4**.",
            "Trace la figure d’équation **x² + y² = 4**.",
        ),
        "x²+y²=4",
        axes=AXES,
        hints=t(
            "It is a circle round the origin. If y = 0, what can x be?",
            "C’est un cercle centré à l’origine. Si y = 0, que peut valoir x ?",
        ),
        answer=[Circle((0, 0), 2)],
        wrong=[[Circle((0, 0), 4)]],
        expect=t(
            "4 is taken for the radius. Test (4, 0): it gives 16.",
            "4 est pris pour le rayon. Faites tester (4 ; 0) : on obtient 16.",
        ),
    ),
    predict(
        t(
            "We change the test to **(x + 3)² + y² = 4**. What happens to your drawing?",
            "Le test devient **(x + 3)² + y² = 4**. Qu’arrive-t-il à ton tracé ?",
        ),
        t(
            ["It moves 3 to the right", "It moves 3 to the left", "It grows"],
            ["Il se décale de 3 à droite", "Il se décale de 3 à gauche", "Il grandit"],
        ),
        then=t(
            """**Left**, in spite of the plus sign! The centre is where the brackets make 0, at x =
            −3.

            With centre (a, b) and radius r, the test is **(x − a)² + (y − b)² = r²**.""",
            """**Vers la gauche**, malgré le signe + ! Au centre, la parenthèse s’annule : x = −3.

            Le cercle de centre (a ; b) et de rayon r a pour équation
            **(x − a)² + (y − b)² = r²**.""",
        ),
        picture=graph([Circle((-3, 0), 2)], points=[(-3, 0)], dashed=[Circle((0, 0), 2)]),
    ),
    draw_equation(
        t(
            "Draw **(x − 2)² + (y + 1)² = 9**.",
            "Trace le cercle d’équation **(x − 2)² + (y + 1)² = 9**.",
        ),
        "(x-2)²+(y+1)²=9",
        axes=AXES,
        hints=t(
            "Which x and y make both brackets 0? Which number has 9 as its square?",
            "Quels x et y annulent les deux parenthèses ? De quel nombre 9 est-il le carré ?",
        ),
        answer=[Circle((2, -1), 3)],
        wrong=[[Circle((-2, 1), 3)]],
        expect=t(
            "The signs are copied as they stand. Ask what x − 2 measures: how far x is from 2.",
            "Les signes sont recopiés tels quels. Que mesure x − 2 ? L’écart entre x et 2.",
        ),
    ),
    write_equation(
        t(
            """This circle has centre A and passes through B. Write its equation. (On a keyboard, ²
            is ^2.)""",
            """Ce cercle a pour centre A et passe par B. Donnes-en une équation. (Au clavier, ²
            s’écrit ^2.)""",
        ),
        Circle((-1, 2), 13**0.5),
        picture=graph([Circle((-1, 2), 13**0.5)], points=[(-1, 2), (2, 4)]),
        hints=[
            t(
                "The radius is not a whole number, but you need only its square.",
                "Le rayon n’est pas entier, mais seul son carré est utile.",
            ),
            t("From A to B is 3 across and 2 up. Pythagoras!", "AB² = 3² + 2². Pythagore !"),
        ],
        answer="(x + 1)² + (y − 2)² = 13",
        also=["x² + y² + 2x − 4y = 8"],
        wrong=["(x + 1)² + (y − 2)² = 25", "(x − 1)² + (y + 2)² = 13"],
        expect=t(
            """25 adds 3 and 2 before squaring; or else the centre’s signs are copied. Test B in
            each.""",
            """Pour 25, l’élève ajoute 3 et 2 avant d’élever au carré. Autre erreur : recopier les
            signes du centre. Faites tester le point B.""",
        ),
    ),
)

HELP_AND_STRETCH = (
    section(t("A helping hand, if you are stuck", "Coup de pouce, si tu bloques")),
    draw_equation(
        t(
            """In the club **x + y = 4**, a point’s two coordinates add up to 4. One member is (1,
            3). Find another member, and draw the line through both.""",
            """Dans le club **x + y = 4**, la somme des coordonnées vaut 4. Le point (1 ; 3) est
            admis. Trouves-en un autre, et trace la droite qui passe par ces deux points.""",
        ),
        "x+y=4",
        axes=AXES,
        hints=t(
            "(1, 3) is 1 across and 3 up. If x is 4, what must y be?",
            "Pour (1 ; 3), avance de 1 et monte de 3. Si x vaut 4, que vaut y ?",
        ),
        answer=[Line((1, 3), (4, 0))],
        wrong=[[Line((0, 0), (1, 3))]],
        expect=t(
            "The point is joined to the origin. Make a table of three members before drawing.",
            """Le point est relié à l’origine. Faites dresser d’abord un tableau de trois points
            admis.""",
        ),
    ),
    section(t("A stretch, if you have finished", "Défi, si tu as fini")),
    draw_equation(
        t(
            "This circle is in disguise: **x² + y² − 4x + 2y = 0**. Unmask it, and draw it.",
            "Ce cercle est déguisé : **x² + y² − 4x + 2y = 0**. Démasque-le, et trace-le.",
        ),
        "x²+y²-4x+2y=0",
        axes=AXES,
        hints=[
            t("x² − 4x = (x − 2)² − 4. Do the same for y.", "x² − 4x = (x − 2)² − 4. Et pour y ?"),
            t("Does the origin pass the test?", "L’origine vérifie-t-elle l’équation ?"),
        ],
        answer=[Circle((2, -1), 5**0.5)],
        wrong=[[Circle((2, -1), 2)]],
        expect=t(
            """It is (x − 2)² + (y + 1)² = 5. There is no need to measure √5: drag from the centre
            to the origin, which passes the test.""",
            """C’est (x − 2)² + (y + 1)² = 5. Inutile de mesurer √5 : on glisse du centre jusqu’à
            l’origine, qui vérifie l’équation.""",
        ),
    ),
    write_equation(
        t(
            "Write the equation of the **tangent at A** to this circle.",
            "Donne une équation de la **tangente en A** à ce cercle.",
        ),
        Line((4, 2), (5, 0)),
        picture=graph([Circle((0, 0), 20**0.5)], points=[(4, 2)], dashed=[Line((0, 0), (4, 2))]),
        hints=t(
            "It is at a right angle to the radius. Give “4 across, 2 up” a quarter turn.",
            "Elle est perpendiculaire au rayon. Fais tourner le vecteur (4 ; 2) d’un quart de "
            "tour.",
        ),
        answer="y = −2x + 10",
        also=["4x + 2y = 20"],
        wrong=["y = −x/2 + 4"],
        expect=t(
            "Only the sign of the gradient is changed. Show 4x + 2y = 20: where are A and r² in "
            "it?",
            """Seul le signe du coefficient directeur est changé. Montrez 4x + 2y = 20 : où y lit-on
            A et r² ?""",
        ),
    ),
)

GAME = (
    section(t("Play Lines and Circles", "Joue à Traits et cercles"), 8),
    game_round(
        t(
            """Play with your neighbour. When a word is guessed, imagine axes through the middle of
            the slate. The guesser **says an equation** that could be one of the drawing’s lines or
            circles, and the artist points to it.""",
            """Joue avec ton voisin. Quand un mot est trouvé, imagine un repère au centre de
            l’ardoise. Celui qui a deviné **propose une équation** plausible pour un trait ou un
            cercle du dessin ; l’artiste doit montrer lequel.""",
        ),
        "lines_and_circles",
        mode="together",
        minutes=8,
    ),
    teacher(
        t(
            """One draws a secret word with few lines and circles, and the other guesses. Rough
            numbers will do: listen for the right signs. Someone will need an upright line. It has
            no gradient, but it has a test, such as x = 3.""",
            """L’un dessine un mot secret avec peu de traits et de cercles, l’autre devine. Des
            valeurs approchées suffisent : ce sont les signes qui comptent. Une verticale finira par
            apparaître : elle n’a pas de coefficient directeur, mais elle a un test, comme
            x = 3.""",
        )
    ),
)

INSIDE, ON, OUTSIDE = t(
    ("Inside it", "On it", "Outside it"), ("À l’intérieur", "Sur le cercle", "À l’extérieur")
)

EXIT = (
    section(t("Before you go", "Avant de partir"), 4),
    choose(
        t(
            """No drawing this time. Is the point **(8, 7)** inside, on or outside the circle
            **(x − 1)² + (y − 6)² = 49**?""",
            "Sans figure, cette fois. Où est le point **(8 ; 7)** par rapport au cercle d’équation "
            "**(x − 1)² + (y − 6)² = 49** ?",
        ),
        [INSIDE, ON, OUTSIDE],
        hints=t("Put the point through the test.", "Fais passer le test à ce point."),
        replies={
            INSIDE: t(
                "Work out the left side. Is it less than 49?",
                "Calcule le membre de gauche. Est-il inférieur à 49 ?",
            ),
            ON: t(
                "A drawing might say so. Work out both brackets.",
                "Un dessin le laisserait croire. Calcule les deux parenthèses.",
            ),
        },
        answer=OUTSIDE,
        expect=t(
            """49 + 1 = 50, so it is outside, by 0.07: too little for a sketch to show. Pupils who
            sketched have yet to see an equation as a test.""",
            """49 + 1 = 50 : le point est dehors, de 0,07, ce qu’un croquis ne montre pas. L’élève
            qui a dessiné ne voit pas encore l’équation comme un test.""",
        ),
    ),
)

FIGURE = """
    import kit
    from kit.rules import Circle, Line

    figure = [Circle((0, 0), 5, colour="yellow", label="C"), Line((-8, -7), (4, 5), label="d")]
    axes = (-8, 8, -8, 8)
    {canvas} = kit.DrawingCanvas(figure, axes=axes, grid=1, equations=True, language="{language}")
    {canvas}
"""
CROSSINGS = """
    import sympy

    sympy.solve([element.equation for element in {canvas}.value])
"""
WORDS = {"language": t("en", "fr"), "canvas": t("canvas", "repere")}

WITH_PYTHON = (
    section(t("With Python, if you have a keyboard", "Avec Python, si tu as un clavier")),
    text(
        t(
            """Drag the circle, and watch its equation: which numbers change, and which stays? Now
            work the other way. Edit the **equation**, so that the centre goes to (2, −1).""",
            """Déplace le cercle en observant son équation : quels nombres changent, et lequel
            reste ? Fais ensuite l’inverse : modifie l’**équation** pour amener le centre en
            (2 ; −1).""",
        )
    ),
    code(FIGURE.format(**WORDS)),
    text(
        t(
            """A crossing is a point that passes both tests. Click in the next cell, and press
            **Shift+Enter**: **sympy** finds them. Can you place the line so that there is only
            one?""",
            """Un point d’intersection réussit les deux tests. Clique dans la cellule suivante, et
            appuie sur **Maj+Entrée** : **sympy** les trouve. Sauras-tu placer la droite pour qu’il
            n’y en ait qu’un ?""",
        )
    ),
    code(CROSSINGS.format(**WORDS)),
    teacher(
        t(
            """This part is optional, and is not marked. The centre (2, −1) gives
            (x − 2)² + (y + 1)² = 25, and y = 4 is then a tangent. If the line misses the circle,
            sympy’s answers hold the letter I: they are not real numbers, and so not points of the
            plane.""",
            """Cette partie est facultative, et n’est pas notée. Le centre (2 ; −1) donne
            (x − 2)² + (y + 1)² = 25, et y = 4 est alors une tangente. Si la droite évite le cercle,
            les réponses de sympy contiennent la lettre I : ce ne sont pas des nombres réels, donc
            pas des points du plan.""",
        )
    ),
)

LESSON = lesson(
    t("Drawing with equations", "Dessiner avec des équations"),
    *WARM_UP,
    *LINES,
    *CIRCLES,
    *HELP_AND_STRETCH,
    *GAME,
    *EXIT,
    *WITH_PYTHON,
    number=9,
    ages="14–17",
    aims=[
        t(
            "test whether a point is on a line or a circle",
            "tester si un point appartient à une droite ou à un cercle",
        ),
        t(
            "draw a line or a circle from its equation, and write the equation from the drawing",
            "tracer une droite ou un cercle d’après son équation, et retrouver l’équation d’un "
            "tracé",
        ),
    ],
    paper=t(
        """Each pupil needs squared paper, a ruler and a compass, and draws axes from −6 to 6.

        - Play the password at the board, and take both votes by a show of hands.
        - Write up exercises 1, 3 and 4. For exercise 2, give A(0, 2) and B(4, 0); for exercise 5,
          A(−1, 2) and B(2, 4). Neighbours check each other’s work by testing a point.
        - For the game, each pupil draws an object with at most four lines and circles, and passes
          on only their equations. The neighbour draws them, and guesses. Start with x² + y² = 9,
          x² + (y − 4)² = 1 and y = −3: a snowman.
        - Each pupil answers the last question with one line of working.""",
        """Par élève : du papier quadrillé, une règle, un compas, et un repère orthonormé de −6 à 6.

        - Jouez au mot de passe au tableau, et faites les deux votes à main levée.
        - Écrivez les exercices 1, 3 et 4. Pour le 2, donnez A(0 ; 2) et B(4 ; 0) ; pour le 5,
          A(−1 ; 2) et B(2 ; 4). Les voisins se corrigent en testant un point.
        - Pour le jeu, chacun dessine un objet en quatre droites et cercles au plus, et n’en
          transmet que les équations. Le voisin trace et devine. Commencez par x² + y² = 9,
          x² + (y − 4)² = 1 et y = −3 : un bonhomme de neige.
        - Chaque élève répond à la dernière question par une ligne de calcul.""",
    ),
)
