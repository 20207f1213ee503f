"""Lesson 6: a product is one bundle, so it comes first, unless brackets make another."""

from kit.exercises import (
    build_sum,
    choose,
    code,
    counters,
    fill_gaps,
    game_round,
    lesson,
    predict,
    section,
    t,
    teacher,
    text,
    true_or_false,
    write_sum,
)

ADD_BRACKETS = t(
    "Copy this line, and add **brackets** to make it true. (On a keyboard, × is *.)",
    """Recopie cette égalité en ajoutant des **parenthèses** pour la rendre vraie. (Au clavier, ×
    s’écrit *.)""",
)

WARM_UP = (
    section(t("Warm-up: say it in one line", "Pour démarrer : en un seul calcul"), 5),
    text(
        t(
            "How many counters are there? Write **one calculation** that shows how you see them.",
            "Combien y a-t-il de jetons ? Écris **un seul calcul** qui montre comment tu les vois.",
        ),
        counters(5, 5, 5, 2),
    ),
    teacher(
        t(
            """Allow a minute, and collect calculations on the board. Everyone agrees on 17. Keep
            5 + 5 + 5 + 2 and 3 × 5 + 2, and ask: “Where is the 3 in the picture?” (It counts the
            groups.) Ring 3 × 5, and say: “This is one bundle: three fives.” Give no rule yet.""",
            """Laissez une minute, puis notez les calculs proposés. Tout le monde trouve 17. Gardez
            5 + 5 + 5 + 2 et 3 × 5 + 2, et demandez : « Où est le 3 sur l’image ? » (Il compte les
            groupes.) Entourez 3 × 5 : « C’est un seul paquet : trois fois cinq. » Ne donnez pas
            encore de règle.""",
        )
    ),
)

PREDICT = (
    section(t("Guess, then try", "Je prévois, puis j’essaie"), 7),
    predict(
        t("What does **2 + 3 × 5** make?", "Combien vaut **2 + 3 × 5** ?"),
        ["17", "25", t("Both are right", "Les deux sont justes")],
        then=t(
            """17. From left to right you would get 25, but look: these are the same counters as
            before. Moving 2 of them to the front cannot make 8 more!""",
            """17. De gauche à droite, on trouverait 25. Mais regarde : ce sont les mêmes jetons que
            tout à l’heure. En placer 2 devant n’en fait pas apparaître 8 de plus !""",
        ),
        picture=counters(2, 5, 5, 5),
    ),
    teacher(
        t(
            """Vote first, and let a pupil defend each number. Then say: “One line must mean the
            same to everyone, so people have agreed on an order. A product stays in one bundle,
            wherever it stands.” Write 2 + 3 × 5, ring 3 × 5, and write 2 + 15 underneath.""",
            """Faites voter, et laissez un élève défendre chaque nombre. Puis dites : « Un calcul
            doit avoir le même sens pour tous : on a donc convenu d’un ordre. Un produit reste un
            paquet, où qu’il soit. » Écrivez 2 + 3 × 5, entourez 3 × 5, et écrivez 2 + 15
            dessous.""",
        )
    ),
    true_or_false(
        t(
            "Work out the left side. Is the line true or false?",
            "Calcule le côté gauche. L’égalité est-elle vraie ou fausse ?",
        ),
        "4+2×3=18",
        hints=t("Find the bundle first: 2 × 3.", "Repère d’abord le paquet : 2 × 3."),
        answer=(10, False),
        wrong=[(18, True)],
        expect=t(
            "Worked from left to right. Have the pupil draw 4 counters, and 2 groups of 3.",
            "Calcul mené de gauche à droite. Faites dessiner 4 jetons, puis 2 groupes de 3.",
        ),
    ),
    text(
        t(
            "Do **× and ÷ first**, from left to right. Then do **+ and −**, from left to right.",
            """On effectue **d’abord × et ÷**, de gauche à droite : ces opérations sont
            **prioritaires**. Puis on effectue **+ et −**, de gauche à droite.""",
        )
    ),
)

PRACTICE = (
    section(t("Your turn", "À toi"), 18),
    teacher(
        t(
            """Pupils copy each line onto scrap paper, and ring what comes first. Send anyone who is
            stuck on exercise 2 down to “A helping hand”. After exercise 5, stop the class and ask:
            “What if we really do want to add first?” Then project the page on brackets.""",
            """Au brouillon, les élèves entourent l’opération prioritaire. Les élèves qui bloquent à
            l’exercice 2 passent au « Coup de pouce ». Après l’exercice 5, interrompez le travail :
            « Et si l’on veut vraiment additionner d’abord ? » Projetez alors la page sur les
            parenthèses.""",
        )
    ),
    fill_gaps(
        t("Which comes first here? Fill the box.", "Par quoi commences-tu ici ? Complète."),
        "20-12÷4=□",
        hints=t("÷ makes a bundle, just as × does.", "÷ forme un paquet, tout comme ×."),
        answer=17,
        wrong=[2],
        expect=t(
            "2 subtracts first. Read it as “20, take away a quarter of 12”.",
            "Avec 2, l’élève soustrait d’abord. Lisez : « 20, moins le quart de 12 ».",
        ),
    ),
    fill_gaps(
        t(
            "A bus has 15 people on it. 6 get off, then 4 get on. Fill the box.",
            "Il y a 15 personnes dans un bus. 6 descendent, puis 4 montent. Complète.",
        ),
        "15-6+4=□",
        hints=t(
            "Neither + nor − beats the other. Go from left to right.",
            "Entre + et −, pas de priorité : va de gauche à droite.",
        ),
        answer=13,
        wrong=[5],
        expect=t(
            "5 comes from believing that + goes before −. Ask: “Did 10 people get off?”",
            """Avec 5, l’élève croit + prioritaire sur −. « Est-ce que 10 personnes sont
            descendues ? »""",
        ),
    ),
    build_sum(
        t("Place the three tiles to make **14**.", "Place les trois tuiles pour obtenir **14**."),
        "234",
        start="_+_×_=14",
        hints=t(
            "Choose the bundle first. What must be added to it?",
            "Choisis d’abord le produit. Que faut-il lui ajouter ?",
        ),
        answer="2+3×4=14",
        also=["2+4×3=14"],
        wrong=["3+4×2=14"],
        expect=t(
            "7 × 2 is in the pupil’s mind. Keep this line: it will be true with brackets.",
            "L’élève pense à 7 × 2. Gardez ce calcul : il sera juste avec des parenthèses.",
        ),
    ),
    build_sum(
        t(
            "Choose two signs to make it true. There are two ways!",
            "Choisis deux signes pour que l’égalité soit vraie. Il y a deux solutions !",
        ),
        "+-×÷",
        start="8_4_2=6",
        hints=t(
            "6 is 8 − 2. Can you make a 2 from the 4 and the 2?",
            "6, c’est 8 − 2. Peux-tu obtenir 2 avec le 4 et le 2 ?",
        ),
        answer="8-4÷2=6",
        also=["8-4+2=6"],
        wrong=["8+4÷2=6"],
        expect=t(
            "The pupil halves 12. Ask: “What exactly is divided by 2?” (Only the 4.)",
            "L’élève prend la moitié de 12. Demandez : « Que divise-t-on par 2 ? » (Le 4 seul.)",
        ),
    ),
    text(
        t(
            """**Brackets** make a bundle of your own, and it comes before everything else. Here are
            a group of 2 and a group of 3, five times over: **(2 + 3) × 5 = 25**.""",
            """Les **parenthèses** forment le paquet de ton choix, et il passe avant tout le reste.
            Voici, cinq fois de suite, un groupe de 2 et un groupe de 3 : **(2 + 3) × 5 = 25**.""",
        ),
        counters(*[2, 3] * 5),
    ),
    write_sum(
        ADD_BRACKETS,
        keeps="4×7-2=20",
        hints=t(
            "4 times what makes 20?",
            "Par combien faut-il multiplier 4 pour obtenir 20 ?",
        ),
        answer="4 × (7 − 2) = 20",
        wrong=["(4 × 7) − 2 = 20"],
        expect=t(
            "The brackets go round what came first anyway. Ask: “What did they change?”",
            "Les parenthèses entourent ce qui était déjà prioritaire. « Qu’ont-elles changé ? »",
        ),
    ),
    write_sum(
        ADD_BRACKETS,
        keeps="20-8-2×3=2",
        hints=t(
            "You need to take 18 from 20. Where can you find 6 × 3?",
            "Il faut enlever 18 à 20. Où peux-tu trouver 6 × 3 ?",
        ),
        answer="20 − (8 − 2) × 3 = 2",
        also=["20 − ((8 − 2) × 3) = 2"],
        wrong=["20 − (8 − 2 × 3) = 2"],
        expect=t(
            """Trials at random. Work back from the 2, and remember that × comes first inside
            brackets too.""",
            "Essais au hasard. Partez du 2, et rappelez que × reste prioritaire entre parenthèses.",
        ),
    ),
)

HELP_AND_STRETCH = (
    section(t("A helping hand, if you are stuck", "Coup de pouce, si tu bloques")),
    fill_gaps(
        t(
            "1 counter, and 2 groups of 4. Write what the bundle makes, then the total.",
            "1 jeton, et 2 groupes de 4. Écris ce que vaut le paquet, puis le total.",
        ),
        "1+2×4=1+□=□",
        picture=counters(1, 4, 4),
        hints=t(
            "Cover the counter that is alone. How many are left?",
            "Cache le jeton qui est seul. Combien en reste-t-il ?",
        ),
        answer=(8, 9),
        wrong=[(8, 12)],
        expect=t(
            "12 is 3 groups of 4. Ask the pupil to point to the third group.",
            "12, c’est 3 groupes de 4. Demandez à l’élève de montrer le troisième groupe.",
        ),
    ),
    section(t("A stretch, if you have finished", "Défi, si tu as fini")),
    write_sum(
        t(
            "Make this true with **two pairs** of brackets. One pair may go inside the other.",
            """Rends cette égalité vraie avec **deux paires** de parenthèses. Elles peuvent
            s’emboîter.""",
        ),
        keeps="1+2×3+4×5=65",
        hints=t(
            "65 is 13 × 5. Make 13 from 1 + 2 × 3 + 4.",
            "65, c’est 13 × 5. Obtiens 13 avec 1 + 2 × 3 + 4.",
        ),
        answer="((1 + 2) × 3 + 4) × 5 = 65",
        wrong=["(1 + 2) × (3 + 4) × 5 = 65"],
        expect=t(
            "That makes 105. Ask next: “Can brackets make it any bigger than 105?” (No.)",
            """Cela fait 105. Demandez ensuite : « Peut-on dépasser 105 avec des parenthèses ? »
            (Non.)""",
        ),
    ),
)

GAME = (
    section(t("Play Crossed Sums", "Joue aux Sommes croisées"), 10),
    game_round(
        t(
            """There are no bracket tiles, so the order is up to the signs. Can you lay a line that
            **mixes × or ÷ with + or −**? It uses more tiles!""",
            """Il n’y a pas de tuile parenthèse : seules les priorités comptent. Peux-tu poser une
            égalité qui **mêle × ou ÷ avec + ou −** ? Elle utilise plus de tuiles !""",
        ),
        "crossed_sums",
        preset="11+",
        gentle=True,
        minutes=10,
    ),
    teacher(
        t(
            """The game refuses shortcuts such as × 1, and stops by itself. Say: “Make a product
            first. Then add or take away a tile to reach a number that you hold.” Copy up two mixed
            lines, and ask: “Would this still be true from left to right?”""",
            """La partie refuse les raccourcis comme × 1, et s’arrête toute seule. Dites : « Formez
            d’abord un produit. Ajoutez ou retirez ensuite une tuile, pour atteindre un nombre de
            votre main. » Recopiez deux égalités : « Seraient-elles vraies si l’on calculait de
            gauche à droite ? »""",
        )
    ),
)

EXIT = (
    section(t("Before you go", "Avant de partir"), 5),
    choose(
        t(
            "4 friends each buy a £6 ticket and a £2 drink. Which line gives the total?",
            """4 amis achètent chacun une place à 6 € et une boisson à 2 €. Quel calcul donne le
            total ?""",
        ),
        ["6 + 2 × 4", "4 × 6 + 2", "(6 + 2) × 4"],
        hints=t("What does one friend pay?", "Combien paie un seul ami ?"),
        replies={
            "6 + 2 × 4": t(
                "That buys 4 drinks, and 1 ticket.", "C’est le prix de 4 boissons et d’une place."
            ),
            "4 × 6 + 2": t(
                "That buys 4 tickets, and 1 drink.", "C’est le prix de 4 places et d’une boisson."
            ),
        },
        answer="(6 + 2) × 4",
        expect=t(
            """The total is 32. The first line is read from left to right; the second follows the
            order of the story. Tomorrow, ask for a story that fits each wrong line.""",
            """Le total est de 32 €. Le premier calcul est lu de gauche à droite ; le deuxième suit
            l’ordre de l’énoncé. Demain, faites inventer un énoncé pour chacun des deux.""",
        ),
    ),
)

TILES = """
    import kit
    from kit.rules import SumRules

    {rules} = SumRules(brackets=True)
    kit.SumsBoard("234520+−×()=", {rules}, language="{language}")
"""
SIDES = """
    from kit.rules import check_equation

    check_equation("2 + 3 × 4 = 20", {rules}).values
"""
GROUPS = """
    import sympy

    a, b, c = sympy.symbols("a b c")
    sympy.expand((a + b) * c)
"""
WORDS = {"language": t("en", "fr"), "rules": t("rules", "regles")}

WITH_PYTHON = (
    section(t("With Python, if you have a keyboard", "Avec Python, si tu as un clavier")),
    text(
        t(
            """These tiles include **brackets**. Lay a sum that makes 20, and that would be false
            without them.""",
            """Parmi ces tuiles, il y a des **parenthèses**. Pose un calcul qui donne 20, et qui
            serait faux sans elles.""",
        )
    ),
    code(TILES.format(**WORDS)),
    text(
        t(
            """This cell works out each side of a line. Add brackets, and press **Shift+Enter**,
            until the two numbers agree. If you get no number, a bracket is missing or out of
            place.""",
            """Cette cellule calcule chaque membre d’une égalité. Ajoute des parenthèses et appuie
            sur **Maj+Entrée**, jusqu’à obtenir deux fois le même nombre. Si aucun nombre ne
            s’affiche, une parenthèse manque ou est mal placée.""",
        )
    ),
    code(SIDES.format(**WORDS)),
    text(
        t(
            """**sympy** calculates with letters, which stand for any numbers. Here it takes the
            brackets away. What must it do to keep the value? Predict, then try a - b for a + b.""",
            """**sympy** calcule avec des lettres, qui remplacent n’importe quels nombres. Ici, il
            enlève les parenthèses. Que fait-il pour garder la même valeur ? Prévois, puis essaie
            a - b à la place de a + b.""",
        )
    ),
    code(GROUPS),
    teacher(
        t(
            """This part is optional, and is not marked. (2 + 3) × 4 = 20 is one answer. In the last
            cell, c multiplies both a and b: link it to the 4 friends, who each buy two things.
            Python’s minus is the hyphen, and its × is a star.""",
            """Cette partie est facultative, et n’est pas notée. (2 + 3) × 4 = 20 convient. Dans la
            dernière cellule, c multiplie a et b : faites le lien avec les 4 amis, qui achètent
            chacun deux choses. En Python, le moins est le tiret, et × est une étoile.""",
        )
    ),
)

LESSON = lesson(
    t("Which comes first?", "Qui a la priorité ?"),
    *WARM_UP,
    *PREDICT,
    *PRACTICE,
    *HELP_AND_STRETCH,
    *GAME,
    *EXIT,
    *WITH_PYTHON,
    number=6,
    ages="10–13",
    aims=[
        t("work out a line in the agreed order", "respecter les priorités dans un calcul"),
        t("use brackets to change that order", "placer des parenthèses pour changer cet ordre"),
    ],
    paper=t(
        """Each pair needs a slate, and 16 slips marked 1 to 9, +, −, ×, ÷, =, ( and ).

        - Draw the counters as dots, collect calculations, and take the vote on 2 + 3 × 5.
        - Write up exercises 1 to 3. Pupils ring what comes first, and hold up their slates.
        - Do exercises 4 and 5 with the slips, and 6 and 7 on the slate.
        - For the game, pairs take the slips 2, 3, 4 and 5, with any signs and the brackets. They
          have eight minutes to make as many numbers from 1 to 30 as they can. A neighbouring pair
          checks each line, for a point.
        - Read out the story of the four friends. Each pupil writes one line, and hands it in.""",
        """Pour deux élèves : une ardoise, et 16 étiquettes marquées de 1 à 9, +, −, ×, ÷, =, ( et
        ).

        - Dessinez les jetons, recueillez les calculs, puis faites voter sur 2 + 3 × 5.
        - Écrivez les exercices 1 à 3. On entoure l’opération prioritaire, et on lève l’ardoise.
        - Faites les exercices 4 et 5 avec les étiquettes, 6 et 7 sur l’ardoise.
        - Pour le jeu, les binômes prennent 2, 3, 4 et 5, les signes et les parenthèses. Ils ont
          huit minutes pour obtenir le plus possible de nombres de 1 à 30. Le binôme voisin
          vérifie : un point par calcul juste.
        - Lisez l’énoncé des quatre amis. Chacun écrit un seul calcul, et vous le remet.""",
    ),
)
