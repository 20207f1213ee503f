"""Lesson 8: do the same to both sides, and an equation keeps its solution."""

from kit.exercises import (
    balance,
    build_sum,
    choose,
    code,
    game_round,
    lesson,
    predict,
    section,
    solve,
    t,
    teacher,
    text,
    tiles,
    write_equation,
)

WARM_UP = (
    section(t("Warm-up: what is the joker?", "Pour démarrer : que cache le joker ?"), 6),
    text(
        t(
            """In Crossed Sums, a white joker stands for any digit. What must this one be? How did
            you find it?""",
            """Aux Sommes croisées, un joker blanc remplace n’importe quel chiffre. Que vaut
            celui-ci ? Comment l’as-tu trouvé ?""",
        ),
        tiles("3×?+2=14"),
    ),
    teacher(
        t(
            """It is 4. Collect two methods: trying digits, and working backwards (14 − 2, then
            ÷ 3). Write 3x + 2 = 14 underneath, and say: “Mathematicians call their joker x. It may
            be any number, but it is the same number all through the line.” Pupils need scrap paper
            today.""",
            """Il vaut 4. Recueillez deux méthodes : les essais, et le calcul à l’envers (14 − 2,
            puis ÷ 3). Écrivez dessous 3x + 2 = 14 : « En mathématiques, le joker s’appelle x, c’est
            l’inconnue. Ce peut être n’importe quel nombre, mais le même dans toute la ligne. »
            Prévoyez un brouillon par élève.""",
        )
    ),
    build_sum(
        t(
            "Two jokers, and they hide **the same digit**. Lay it in both gaps.",
            "Deux jokers cachent **le même chiffre**. Pose-le dans les deux cases.",
        ),
        "66778899",
        start="4×_+1=_+25",
        hints=t(
            "Try 6 in both gaps. Which side is bigger? Does 7 bring them closer?",
            "Essaie 6 dans les deux cases. Quel côté l’emporte ? L’écart diminue-t-il avec 7 ?",
        ),
        answer="4×8+1=8+25",
        wrong=["4×6+1=6+25"],
        expect=t(
            """6 makes the left side 25, and ignores the second joker. Working backwards fails here,
            and trying is slow: that is why we need a method.""",
            """Avec 6, le membre de gauche vaut 25 : le second joker est oublié. Ici, le calcul à
            l’envers échoue et les essais sont lents : d’où le besoin d’une méthode.""",
        ),
    ),
)

PREDICT = (
    section(t("Predict, then try", "Je prévois, puis j’essaie"), 8),
    text(
        t(
            "Each box holds x counters, and the balance is level: **2x + 3 = x + 8**.",
            "Chaque boîte contient x jetons, et la balance est en équilibre : **2x + 3 = x + 8**.",
        ),
        balance([None, None, 3], [None, 8]),
    ),
    predict(
        t(
            "Nobody knows what a box weighs. We take **one box off each pan**. What happens?",
            "Personne ne sait combien pèse une boîte. On retire **une boîte de chaque plateau**. "
            "Que se passe-t-il ?",
        ),
        t(
            ["The left goes down", "The right goes down", "It stays level", "It depends on x"],
            ["Elle penche à gauche", "Elle penche à droite", "Rien ne bouge", "Cela dépend de x"],
        ),
        then=t(
            """It stays level, since the two boxes weigh the same. You can take away a number that
            you do not know! What is left is easier: **x + 3 = 8**.""",
            """Rien ne bouge, car les deux boîtes ont la même masse. On peut donc soustraire un
            nombre qu’on ne connaît pas ! L’équation devient plus simple : **x + 3 = 8**.""",
        ),
        picture=balance([None, 3], [8]),
    ),
    teacher(
        t(
            """Vote first. Then write the model that pupils will copy, one line under another, with
            the action beside both sides: 2x + 3 = x + 8; take away x: x + 3 = 8; take away 3:
            x = 5. Check: 13 and 13. Avoid “it changes side and sign”, which hides the reason.""",
            """Faites voter, puis rédigez le modèle, ligne sous ligne, en notant l’action des deux
            côtés : 2x + 3 = x + 8 ; on soustrait x : x + 3 = 8 ; on soustrait 3 : x = 5.
            Vérification : 13 et 13. Évitez « on passe de l’autre côté », qui cache la raison.""",
        )
    ),
    text(
        t(
            """To solve an equation, **do the same to both sides** until x stands alone: add or
            subtract the same number; multiply or divide by the same number, but never by 0.

            Write your steps on paper. When your answer is right, the computer shows its own, worked
            out with the algebra program **SymPy**. Are yours the same?""",
            """Pour résoudre une équation, **fais la même opération sur les deux membres** jusqu’à
            isoler x : ajouter ou soustraire un même nombre ; multiplier ou diviser par un même
            nombre non nul.

            Écris tes étapes au brouillon. Si ta solution est juste, l’ordinateur montre les
            siennes, obtenues avec le logiciel de calcul formel **SymPy**. As-tu les mêmes ?""",
        )
    ),
)

BOTH, ONLY_SYMPY, ONLY_INES = (
    t("Both: each does the same to both sides.", "Les deux : chacun agit sur les deux membres."),
    t("Only SymPy: brackets must be expanded.", "SymPy seul : il faut toujours développer."),
    t("Only Inès: her way is shorter.", "Inès seule : sa méthode est plus rapide."),
)

PRACTICE = (
    section(t("Your turn", "À toi"), 19),
    teacher(
        t(
            """Ask to see the paper, not the screen. Beside each of SymPy’s lines, pupils say what
            was done to both sides. Send anyone stuck on exercise 3 to “A helping hand”. Discuss
            exercise 5 together when half the class has reached it.""",
            """Regardez les brouillons plutôt que les écrans. Pour chaque ligne de SymPy, l’élève
            dit ce qui a été fait aux deux membres. Les élèves qui bloquent à l’exercice 3 passent
            au « Coup de pouce ». Discutez l’exercice 5 quand la moitié de la classe y est.""",
        )
    ),
    solve(
        t("Solve it in two steps.", "Résous cette équation en deux étapes."),
        "5x - 7 = 23",
        hints=t(
            "What undoes “take away 7”? Do it to both sides.",
            "Quelle opération annule « soustraire 7 » ? Fais-la sur les deux membres.",
        ),
        answer=6,
        also=["30/5"],
        wrong=[t("3.2", "3,2"), 25],
        expect=t(
            """The steps are 5x = 30, then x = 6. 3.2 takes 7 from 23 instead of adding it; 25 reads
            5x as 5 + x.""",
            """Les étapes : 5x = 30, puis x = 6. Pour 3,2, l’élève a soustrait 7 au lieu de
            l’ajouter ; pour 25, il lit 5x comme 5 + x.""",
        ),
    ),
    solve(
        t(
            "Now x is on both sides, and no tile could be this joker.",
            "Cette fois, x est dans les deux membres, et aucune tuile ne conviendrait.",
        ),
        "7x + 2 = 3x + 12",
        hints=[
            t("Take 3x from both sides.", "Soustrais 3x aux deux membres."),
            t(
                "4x = 10. A decimal or a fraction will do.",
                "4x = 10. Donne un nombre décimal ou une fraction.",
            ),
        ],
        answer=t("2.5", "2,5"),
        also=["5/2"],
        wrong=[1, t("0.4", "0,4")],
        expect=t(
            """The steps are 4x + 2 = 12, 4x = 10, x = 5/2. 1 comes from adding the 3x, to get
            10x = 10; 0.4 from dividing 4 by 10.""",
            """Les étapes : 4x + 2 = 12, 4x = 10, x = 5/2. On trouve 1 en ajoutant les 3x
            (10x = 10), et 0,4 en divisant 4 par 10.""",
        ),
    ),
    solve(
        t(
            "Solve it your own way. Then look closely at SymPy’s first line.",
            "Résous à ta façon. Observe ensuite la première ligne de SymPy.",
        ),
        "4(x + 5) = 12",
        hints=t(
            "Four lots of (x + 5) make 12. What does one lot make? x may be negative.",
            "Le produit de 4 par (x + 5) vaut 12. Que vaut x + 5 ? La solution peut être négative.",
        ),
        answer="−2",
        wrong=["7/4", 2],
        expect=t(
            """SymPy writes 4x + 20 = 12, 4x = −8, x = −2. 7/4 comes from 4x + 5 = 12: the 4 must
            multiply the 5 too. 2 loses the sign of 12 − 20.""",
            """SymPy écrit 4x + 20 = 12, 4x = −8, x = −2. On trouve 7/4 avec 4x + 5 = 12 : le 4 doit
            aussi multiplier le 5. Avec 2, le signe de 12 − 20 est perdu.""",
        ),
    ),
    choose(
        t(
            """To solve 3(x − 1) = 18, SymPy starts with **3x − 3 = 18**. Inès starts with
            **x − 1 = 6**. Who is right?""",
            """Pour résoudre 3(x − 1) = 18, SymPy commence par **3x − 3 = 18**, et Inès par
            **x − 1 = 6**. Qui a raison ?""",
        ),
        [ONLY_SYMPY, BOTH, ONLY_INES],
        hints=t("Finish both. What do you get?", "Termine les deux calculs. Que trouves-tu ?"),
        replies={
            ONLY_SYMPY: t(
                "Inès divided both sides by 3. Does that keep the balance?",
                "Inès a divisé les deux membres par 3. L’équilibre est-il conservé ?",
            ),
            ONLY_INES: t(
                "Hers is neater. But is SymPy’s line false?",
                "C’est plus astucieux. Mais la ligne de SymPy est-elle fausse ?",
            ),
        },
        answer=BOTH,
        expect=t(
            """Pupils take the machine’s way for the only way. Both give 7. The program follows one
            recipe; a person can look first, and choose.""",
            """Les élèves prennent la méthode de la machine pour la seule permise. Les deux donnent
            7. Le logiciel suit une recette ; nous, nous pouvons observer, puis choisir.""",
        ),
    ),
    write_equation(
        t(
            """Ali has **3 bags and 4 loose tiles**. Bea has **1 bag and 18 loose tiles**. Each bag
            holds x tiles, and Ali has as many tiles as Bea. Write the equation.""",
            """Ali a **3 sachets et 4 tuiles en vrac**. Béa a **1 sachet et 18 tuiles en vrac**.
            Chaque sachet contient x tuiles, et Ali a autant de tuiles que Béa. Mets le problème en
            équation.""",
        ),
        "3x + 4 = x + 18",
        hints=t(
            "3 bags hold 3x tiles. Write Ali’s total, then =, then Bea’s.",
            "3 sachets contiennent 3x tuiles. Écris le total d’Ali, puis =, puis celui de Béa.",
        ),
        also=["18 + x = x + x + x + 4"],
        wrong=["3x + 4 = 18", "x = 7"],
        expect=t(
            "Bea’s one bag is lost, as it has no number in front. Then have it solved: 7 in a bag.",
            "Le sachet de Béa est oublié, faute de coefficient. Faites ensuite résoudre : x = 7.",
        ),
    ),
)

HELP_AND_STRETCH = (
    section(t("A helping hand, if you are stuck", "Coup de pouce, si tu bloques")),
    solve(
        t(
            "Both boxes hold x counters. Take 3 counters off each pan, then share what is left.",
            "Chaque boîte contient x jetons. Retire 3 jetons de chaque plateau, puis partage.",
        ),
        "2x + 3 = 11",
        picture=balance([None, None, 3], [11]),
        hints=t(
            "Two boxes weigh the same as 8 counters.", "Deux boîtes pèsent autant que 8 jetons."
        ),
        answer=4,
        wrong=[8, 7],
        expect=t(
            """8 is both boxes together; 7 adds the 3 to 11. Act it out with two cups, and write a
            line for each action.""",
            """8 est le contenu des deux boîtes ; pour 7, l’élève ajoute 3 à 11. Mimez avec deux
            gobelets, et écrivez une ligne par geste.""",
        ),
    ),
    section(t("A stretch, if you have finished", "Défi, si tu as fini")),
    solve(
        t(
            "Can you get rid of both fractions in one step? Compare with SymPy, which keeps them.",
            """Peux-tu faire disparaître les deux dénominateurs en une seule étape ? Compare avec
            SymPy, qui les garde.""",
        ),
        "x/2 + 1 = x/3 + 3",
        hints=t("Multiply both whole sides by 6.", "Multiplie chaque membre, en entier, par 6."),
        answer=12,
        wrong=[2],
        expect=t(
            "3x + 6 = 2x + 18. Those who find 2 multiplied only the fractions by 6.",
            "3x + 6 = 2x + 18. L’élève qui trouve 2 n’a multiplié par 6 que les fractions.",
        ),
    ),
    solve(
        t(
            "Careful: this joker can hide **two** numbers. Give both, with “or” between them.",
            "Attention : ce joker peut cacher **deux** nombres. Donne-les, séparés par « ou ».",
        ),
        "x² = 5x",
        hints=t(
            "Did you divide by x? By which number may you never divide?",
            "As-tu divisé par x ? Par quel nombre n’a-t-on jamais le droit de diviser ?",
        ),
        answer=t("0 or 5", "0 ou 5"),
        also=["5 ; 0"],
        wrong=[5],
        expect=t(
            "Dividing by x loses 0. SymPy factorises: x(x − 5) = 0, so one of the factors is 0.",
            "En divisant par x, on perd 0. SymPy factorise : x(x − 5) = 0, un produit nul.",
        ),
    ),
)

GAME = (
    section(t("Play Crossed Sums", "Joue aux Sommes croisées"), 8),
    game_round(
        t(
            """When a line is one tile short, call that tile x and **solve for it**. Then you know
            what to look for, or what your joker must be. Note one such equation.""",
            """S’il manque une tuile à ton égalité, appelle-la x et **résous**. Tu sauras quoi
            chercher, ou ce que doit valoir ton joker. Note une de ces équations.""",
        ),
        "crossed_sums",
        preset="11+",
        gentle=True,
        minutes=8,
    ),
    teacher(
        t(
            """Pupils lay their tiles as a crossword of true sums; the game stops by itself. Write
            up two pupils’ equations. Ask for one that no tile solves, such as 2x = 7.""",
            """Les élèves croisent leurs tuiles en égalités vraies ; la partie s’arrête seule. Notez
            deux équations d’élèves. Demandez-en une dont la solution n’est sur aucune tuile, comme
            2x = 7.""",
        )
    ),
)

EXIT = (
    section(t("Before you go", "Avant de partir"), 4),
    solve(
        t(
            """Here are Tom’s steps. Find his slip, and give the right solution.

            - 4x − 4 = 32
            - 4x = 28
            - x = 7""",
            """Voici les étapes de Tom. Trouve son erreur, et donne la bonne solution.

            - 4x − 4 = 32
            - 4x = 28
            - x = 7""",
        ),
        "6x - 4 = 2x + 32",
        hints=t(
            "At each step, what did he do on the left? And on the right?",
            "À chaque étape, qu’a-t-il fait à gauche ? Et à droite ?",
        ),
        answer=9,
        wrong=[7],
        expect=t(
            """Tom added 4 on the left, and took 4 away on the right. Start tomorrow with the
            balance for those who agreed with him.""",
            """Tom a ajouté 4 à gauche, mais soustrait 4 à droite. Reprenez demain la balance avec
            ceux qui l’ont suivi.""",
        ),
    ),
)

TILES = """
    import kit
    from kit.rules import SumRules

    {rules} = SumRules(unknown=True, brackets=True, decimals=True)
    {board} = kit.SumsBoard(rules={rules}, value="3x+2=14", language="{language}")
    {board}
"""
SOLVING = """
    import sympy

    sympy.solve({board}.value.to_sympy())
"""
WORDS = {"language": t("en", "fr"), "rules": t("rules", "regles"), "board": t("board", "plateau")}

WITH_PYTHON = (
    section(t("With Python, if you have a keyboard", "Avec Python, si tu as un clavier")),
    text(
        t(
            """Here **x** is a tile, and it has one value over the whole grid. Cross this equation
            with another that has the same solution. Can you use brackets, or a decimal? Then change
            one tile, so that no x fits both.""",
            """Ici, **x** est une tuile, qui a une seule valeur dans toute la grille. Croise cette
            équation avec une autre qui a la même solution. Sauras-tu y mettre des parenthèses, ou
            un nombre décimal ? Change ensuite une tuile, pour qu’aucun x ne convienne aux deux.""",
        )
    ),
    code(TILES.format(**WORDS)),
    text(
        t(
            """Click in the next cell, and press **Shift+Enter**: **sympy** solves all your lines
            at once. What does it answer when they disagree?""",
            """Clique dans la cellule suivante, et appuie sur **Maj+Entrée** : **sympy** résout
            toutes tes lignes à la fois. Que répond-il quand elles se contredisent ?""",
        )
    ),
    code(SOLVING.format(**WORDS)),
    teacher(
        t(
            """This part is optional, and is not marked. Down from the x, x + 1 = 5 fits, and so
            does x × 2.5 = 10; down from the 2, 2(x − 1) = 6. Building an equation from its
            solution is solving backwards. The empty list, [], means that there is no solution.""",
            """Cette partie est facultative, et n’est pas notée. En descendant depuis le x,
            x + 1 = 5 convient, comme x × 2,5 = 10 ; depuis le 2, 2(x − 1) = 6. Fabriquer une
            équation à partir de sa solution, c’est résoudre à l’envers. La liste vide, [], signifie
            qu’il n’y a pas de solution.""",
        )
    ),
)

LESSON = lesson(
    t("The joker is x", "Le joker s’appelle x"),
    *WARM_UP,
    *PREDICT,
    *PRACTICE,
    *HELP_AND_STRETCH,
    *GAME,
    *EXIT,
    *WITH_PYTHON,
    number=8,
    ages="12–15",
    aims=[
        t(
            "solve an equation by doing the same to both sides",
            "résoudre une équation en agissant de la même façon sur ses deux membres",
        ),
        t(
            "compare my steps with a computer’s, and write an equation for a problem",
            "comparer mes étapes à celles d’un logiciel, et mettre un problème en équation",
        ),
    ],
    paper=t(
        """You need three envelopes with 5 counters hidden in each, and 11 loose counters.

        - Write up the two joker lines. Then lay out 2x + 3 = x + 8 on two desks, take the vote, and
          open an envelope only once the class has solved it.
        - Write up exercises 2 to 6. Neighbours compare their steps with each other’s, then with
          those given under each exercise here.
        - For the game, each pupil writes a true sum of at least seven characters, and hides one
          number under an x. Neighbours swap, and race to solve.
        - Each pupil copies Tom’s steps, rings the first false one, and mends it.""",
        """Prévoyez trois enveloppes contenant chacune 5 jetons, et 11 jetons en vrac.

        - Écrivez les deux lignes à jokers. Disposez ensuite 2x + 3 = x + 8 sur deux tables, faites
          voter, et n’ouvrez une enveloppe qu’une fois l’équation résolue.
        - Écrivez les exercices 2 à 6. Les voisins comparent leurs étapes entre eux, puis à celles
          données ici sous chaque exercice.
        - Pour le jeu, chacun écrit une égalité vraie d’au moins sept caractères, et y remplace un
          nombre par x. On échange avec son voisin : le premier qui résout gagne.
        - Chaque élève recopie les étapes de Tom, entoure la première fausse et la corrige.""",
    ),
)
