"""Lesson 3: the equals sign says "the same as", and not "here comes the answer"."""

from kit.exercises import (
    balance,
    build_sum,
    choose,
    fill_gaps,
    game_round,
    lesson,
    mend_grid,
    predict,
    section,
    t,
    teacher,
    text,
    true_or_false,
    write_sum,
)

MAKE_IT_TRUE = t("Fill the box to make it true.", "Complète la case pour que ce soit vrai.")
WORK_OUT = t(
    "Work out each side. Is it true or false?", "Calcule chaque côté. Est-ce vrai ou faux ?"
)

WARM_UP = (
    section(t("Warm-up: the balance", "Pour démarrer : la balance"), 5),
    text(
        t(
            "Look at this balance. Why is it level?",
            "Observe cette balance. Pourquoi est-elle en équilibre ?",
        ),
        balance([3, 2], [4, 1]),
    ),
    text(
        t("And why does this one tip?", "Et pourquoi celle-ci penche-t-elle ?"),
        balance([3, 2], [5, 1]),
    ),
    teacher(
        t(
            """Project the balances. Pupils hold out their arms and copy each one. Ask: “The pans
            do not look alike, so what is the same?” Under the first, write 3 + 2 = 4 + 1, and
            read it together: “three plus two **is the same as** four plus one”. Ask whether we may
            write = under the second. We may not: 5 is not the same as 6.""",
            """Projetez les balances. Les élèves les miment, bras tendus. Demandez : « Les plateaux
            ne se ressemblent pas ; qu’est-ce qui est pareil ? » Sous la première, écrivez
            3 + 2 = 4 + 1 et lisez ensemble : « trois plus deux, **c’est autant que** quatre plus
            un ». Peut-on écrire = sous la seconde ? Non : 5, ce n’est pas autant que 6.""",
        )
    ),
)

PREDICT = (
    section(t("Guess, then try", "Je prévois, puis j’essaie"), 7),
    predict(
        t(
            "**8 + 4 = □ + 5**\n\nWhich number do you think goes in the box?",
            "**8 + 4 = □ + 5**\n\nÀ ton avis, quel nombre va dans la case ?",
        ),
        ["7", "12", "17"],
        then=t(
            """Many people say 12. Here is 12 on the balance: it tips! Which number will make it
            level? Try in exercise 1.""",
            """Beaucoup répondent 12. Voici 12 sur la balance : elle penche ! Quel nombre la met en
            équilibre ? Cherche-le à l’exercice 1.""",
        ),
        picture=balance([8, 4], [12, 5]),
    ),
    teacher(
        t(
            """Take a vote before anyone presses the button, and write up the three counts. Let a
            pupil argue for each number, and do not say who is right: the balance will.""",
            """Faites voter avant d’afficher la suite, et notez les voix au tableau. Laissez un
            élève défendre chaque nombre, sans trancher : la balance s’en chargera.""",
        )
    ),
    fill_gaps(
        t("Make the balance level.", "Mets la balance en équilibre."),
        "8+4=□+5",
        picture=balance([8, 4], [None, 5]),
        hints=[
            t("How many counters are on the left?", "Combien y a-t-il de jetons à gauche ?"),
            t(
                "The right needs 12 too. It has 5. How many more?",
                "Il en faut aussi 12 à droite. Il y en a 5. Combien en manque-t-il ?",
            ),
        ],
        answer=7,
        wrong=[12, 17],
        expect=t(
            """12 reads = as “here comes the answer”; 17 adds every number in sight. Cover one
            side with your hand, then the other, and ask what each makes.""",
            """Avec 12, l’élève lit = comme « ça donne » ; avec 17, il additionne tous les nombres.
            Cachez un côté, puis l’autre, et demandez ce que vaut chacun.""",
        ),
    ),
    text(
        t(
            "The sign **=** means **is the same as**. Both sides make the same number.",
            "Le signe **=** veut dire **c’est autant que**. Les deux côtés ont la même valeur.",
        ),
        balance([6, 5], [8, 3]),
    ),
)

PRACTICE = (
    section(t("Your turn", "À toi"), 18),
    teacher(
        t(
            """Pupils work alone or in pairs, and whisper each line with “is the same as”. Send
            anyone who is stuck on exercise 4 down to “A helping hand”, with real counters.""",
            """Seuls ou à deux, les élèves chuchotent chaque ligne en disant « c’est autant que ».
            Les élèves qui bloquent à l’exercice 4 passent au « Coup de pouce », avec de vrais
            jetons.""",
        )
    ),
    true_or_false(
        WORK_OUT,
        "9=5+4",
        hints=t(
            "Read it aloud: “9 is the same as…”", "Lis à voix haute : « 9, c’est autant que… »"
        ),
        answer=(9, True),
        wrong=[(9, False)],
        expect=t(
            "“It is backwards!” Turn a balance round: it stays level.",
            "« C’est à l’envers ! » Échangez les deux plateaux : la balance reste en équilibre.",
        ),
    ),
    true_or_false(
        WORK_OUT,
        "6+3=9+2",
        hints=t("The right side is all of 9 + 2.", "Le côté droit, c’est 9 + 2 en entier."),
        answer=(9, 11, False),
        wrong=[(9, 11, True)],
        expect=t(
            "The pupil sees 6 + 3 = 9 and stops reading. Have them ring each whole side.",
            "L’élève voit 6 + 3 = 9 et s’arrête là. Faites entourer chaque côté en entier.",
        ),
    ),
    fill_gaps(
        MAKE_IT_TRUE,
        "□+7=9+4",
        hints=[
            t("Start with the side that has no box.", "Commence par le côté sans case."),
            t("What goes with 7 to make 13?", "Que faut-il ajouter à 7 pour faire 13 ?"),
        ],
        answer=6,
        wrong=[2],
        expect=t(
            "2 makes the 9, and forgets the + 4.", "Avec 2, l’élève obtient 9 et oublie le + 4."
        ),
    ),
    fill_gaps(
        t(
            "Fill both boxes. There are many right answers!",
            "Complète les deux cases. Il y a beaucoup de bonnes réponses !",
        ),
        "15-5=□+□",
        hints=t(
            "Work out 15 − 5. Then find two numbers that make as much.",
            "Calcule 15 − 5. Puis cherche deux nombres qui font autant.",
        ),
        answer=(6, 4),
        also=[(10, 0)],
        wrong=[(10, 5)],
        expect=t(
            "The result goes straight after the =. Collect the class’s right answers on the board.",
            "Le résultat est écrit juste après le =. Recensez au tableau les réponses justes.",
        ),
    ),
    mend_grid(
        t(
            "This line is false. Make **two tiles** change places to mend it.",
            "Cette égalité est fausse. Échange **deux tuiles** pour la corriger.",
        ),
        "2+3=5+6",
        hints=t(
            "The right side is too heavy. Swap one of its numbers for a smaller one from the left.",
            """Le côté droit est trop lourd. Échange un de ses nombres contre un plus petit, pris à
            gauche.""",
        ),
        answer="2+6=5+3",
        also=["5+3=2+6"],
        wrong=["2+5=3+6"],
        expect=t(
            "Swaps at random. Ask: “The four numbers make 16. How much must each side get?”",
            "Échanges au hasard. Demandez : « Il y a 16 en tout. Combien pour chaque côté ? »",
        ),
    ),
    build_sum(
        t(
            "Build a true line with **+ or − on each side** of the =.",
            "Construis une égalité avec **+ ou − de chaque côté** du signe =.",
        ),
        "123457++-=",
        both_sides=True,
        hints=t(
            "Find two ways to make 5. Put = between them.",
            "Trouve deux façons de faire 5. Place = entre les deux.",
        ),
        answer="1+4=2+3",
        also=["7-1=2+4"],
        wrong=["3+4=7"],
        expect=t(
            "True, but in the old shape. Ask: “How else could you make that 7?”",
            "C’est vrai, mais sous la forme habituelle. Demandez : « Comment faire 7 autrement ? »",
        ),
    ),
)

HELP_AND_STRETCH = (
    section(t("A helping hand, if you are stuck", "Coup de pouce, si tu bloques")),
    fill_gaps(
        t("How many counters are in the box?", "Combien de jetons y a-t-il dans la boîte ?"),
        "5=3+□",
        picture=balance([5], [3, None]),
        hints=t(
            "Cover 3 counters on each side. What is left?",
            "Cache 3 jetons de chaque côté. Que reste-t-il ?",
        ),
        answer=2,
        wrong=[8],
        expect=t(
            "Lay real counters on two sheets of paper, and pair them off.",
            """Posez de vrais jetons sur deux feuilles, et associez chaque jeton de gauche à un
            jeton de droite.""",
        ),
    ),
    section(t("A stretch, if you have finished", "Défi, si tu as fini")),
    fill_gaps(
        t("Can you do this one without adding up?", "Peux-tu trouver sans calculer 58 + 27 ?"),
        "58+27=60+□",
        hints=t(
            "60 is 2 more than 58. What must happen to 27?",
            "60, c’est 2 de plus que 58. Que doit devenir 27 ?",
        ),
        answer=25,
        wrong=[29],
        expect=t(
            "2 is added to both numbers. Move two counters from one heap to the other instead.",
            "L’élève ajoute 2 aux deux nombres. Déplacez plutôt deux jetons d’un tas à l’autre.",
        ),
    ),
    write_sum(
        t(
            "Write a true line with **two = signs**, in which every side makes **20**.",
            "Écris une égalité avec **deux signes =**, où chaque côté fait **20**.",
        ),
        value=20,
        uses="==",
        hints=t("Find three ways to make 20.", "Trouve trois façons de faire 20."),
        answer="10 + 10 = 15 + 5 = 21 − 1",
        also=["20 = 4 × 5 = 19 + 1"],
        wrong=["10 + 5 = 15 + 5 = 20"],
        expect=t(
            "A chain of “and then”. Every side must make 20, the first one too.",
            "L’élève enchaîne les calculs. Chaque côté doit faire 20, même le premier.",
        ),
    ),
)

GAME = (
    section(t("Play Crossed Sums", "Joue aux Sommes croisées"), 10),
    game_round(
        t(
            """Play alone, or two side by side. Can you lay a line with **+ or − on each side** of
            the =? It uses more tiles!""",
            """Joue seul, ou à deux côte à côte. Peux-tu poser une égalité avec **+ ou − de chaque
            côté** du signe = ? Elle utilise plus de tuiles !""",
        ),
        "crossed_sums",
        preset="6-7",
        gentle=True,
        minutes=10,
    ),
    teacher(
        t(
            """The game is set to + and − up to 20, and stops by itself. Copy two or three pupils’
            lines onto the board, such as 7 = 9 − 2 or 1 + 5 = 8 − 2.""",
            """La partie se joue avec + et − jusqu’à 20, et s’arrête toute seule. Recopiez au
            tableau deux ou trois égalités d’élèves, comme 7 = 9 − 2 ou 1 + 5 = 8 − 2.""",
        )
    ),
)

TRUE, FALSE = (
    t("Yes: 7 + 5 makes 12.", "Oui : 7 + 5 font 12."),
    t("No: one side makes 12, the other 15.", "Non : un côté fait 12, l’autre 15."),
)
SHAPE = t("No: only one number may come after =.", "Non : après =, il faut un seul nombre.")

EXIT = (
    section(t("Before you go", "Avant de partir"), 5),
    choose(
        t(
            "Sam writes **7 + 5 = 12 + 3**. Is Sam right?",
            "Sam écrit **7 + 5 = 12 + 3**. Sam a-t-il raison ?",
        ),
        [TRUE, SHAPE, FALSE],
        hints=t("Picture it on a balance.", "Imagine cette ligne sur une balance."),
        replies={
            TRUE: t("Read to the very end of the line.", "Lis la ligne jusqu’au bout."),
            SHAPE: t(
                "But 8 + 4 = 7 + 5 was true. Look for another reason.",
                "Pourtant, 8 + 4 = 7 + 5 était vrai. Cherche une autre raison.",
            ),
        },
        answer=FALSE,
        expect=t(
            """Both wrong answers still read = as “makes”. Start tomorrow with the balance for the
            pupils who needed a second try.""",
            """Dans les deux erreurs, = est encore lu « ça donne ». Reprenez demain la balance avec
            les élèves qui ont eu besoin d’un second essai.""",
        ),
    ),
)

LESSON = lesson(
    t("What = means", "Que veut dire = ?"),
    *WARM_UP,
    *PREDICT,
    *PRACTICE,
    *HELP_AND_STRETCH,
    *GAME,
    *EXIT,
    number=3,
    ages="7–10",
    aims=[
        t("read = as “is the same as”", "lire = comme « c’est autant que »"),
        t(
            "fill a box on either side of the =",
            "compléter une case à gauche ou à droite du signe =",
        ),
    ],
    paper=t(
        """Each pair needs a slate, 35 counters, two sheets of paper for the pans, and 14 slips
        marked 1 to 9, +, +, −, − and =.

        - Draw the two balances on the board, then take the vote on 8 + 4 = □ + 5. Pairs try each of
          the three numbers with counters.
        - Write up exercises 2 to 5 one at a time. Pupils ring each side, write what it makes
          underneath, and hold up their slates.
        - Do exercises 6 and 7 with the slips.
        - For the game, pairs have eight minutes to make true lines with the slips, and note each
          one. A line scores a point for each slip in it.
        - Each pupil answers Sam in one sentence, and hands it to you at the door.""",
        """Pour deux élèves : une ardoise, 35 jetons, deux feuilles en guise de plateaux, et 14
        étiquettes marquées de 1 à 9, +, +, −, − et =.

        - Dessinez les deux balances au tableau, puis faites voter sur 8 + 4 = □ + 5. Les binômes
          essaient les trois nombres avec les jetons.
        - Écrivez les exercices 2 à 5 un par un. Les élèves entourent chaque côté, notent sa valeur
          dessous et lèvent l’ardoise.
        - Faites les exercices 6 et 7 avec les étiquettes.
        - Pour le jeu, les binômes ont huit minutes pour former des égalités avec les étiquettes, et
          les noter. Chaque égalité rapporte un point par étiquette.
        - Chaque élève répond à Sam en une phrase, et vous la remet en sortant.""",
    ),
)
