"""Lesson 2: the same three numbers make a sum and a difference."""

from kit.exercises import (
    build_sum,
    counters,
    fill_gaps,
    game_round,
    lesson,
    number_line,
    predict,
    section,
    t,
    teacher,
    text,
    tiles,
)
from kit.rules import SumRules

TO_20 = SumRules.for_age(6)

WARM_UP = (
    section(t("Warm-up: true or false?", "Pour démarrer : vrai ou faux ?"), 6),
    text(t("How many in all?", "Combien en tout ?"), counters(5, 3)),
    text(t("Is this true?", "Est-ce vrai ?"), tiles("5+3=9")),
    text(
        t("Change one tile, and it is **true**!", "Change une tuile, et c’est **vrai** !"),
        tiles("5+3=8"),
        reveals=True,
    ),
    teacher(
        t(
            """Project one picture at a time. Pupils show 5 fingers, then 3 more. At 5 + 3 = 9, ask:
            “Thumbs up or thumbs down? Which tile would you change?” Take every idea: 5 + 4 = 9 and
            6 + 3 = 9 are true too. Read the last line together: “Five plus three is the same as
            eight.”""",
            """Projetez une image à la fois. Les élèves lèvent 5 doigts, puis encore 3. Devant
            5 + 3 = 9, demandez : « Pouce levé ou pouce baissé ? Quelle tuile changer ? » Accueillez
            toutes les idées : 5 + 4 = 9 et 6 + 3 = 9 conviennent aussi. Lisez ensemble la dernière
            ligne : « Cinq plus trois, c’est autant que huit. »""",
        )
    ),
)

PREDICT = (
    section(t("Guess, then try", "Je devine, puis j’essaie"), 7),
    predict(
        t(
            "Keep **5**, **3** and **8**. Swap **+** for **−**. Can you make a true line?",
            """Garde **5**, **3** et **8**. Remplace **+** par **−**. Peut-on faire un calcul
            juste ?""",
        ),
        [t("Yes", "Oui"), t("No", "Non")],
        then=t(
            "Yes, if the numbers move! Start at 8. Hop back.",
            "Oui, si les nombres changent de place ! Pars de 8. Recule.",
        ),
        picture=number_line(8, -3),
    ),
    teacher(
        t(
            """Write 5 − 3 = 8, and vote: expect “no”. Then stand 8 pupils at the front, and have 3
            sit down. Ask: “How many at first? How many sat down? How many are left? Have we seen
            these numbers before?” Do exercise 1 on the projector, to show how a tile is
            dragged.""",
            """Écrivez 5 − 3 = 8 et faites voter : attendez-vous à « non ». Puis appelez 8 élèves au
            tableau, et faites-en asseoir 3. Demandez : « Combien au début ? Combien se sont assis ?
            Combien en reste-t-il ? A-t-on déjà vu ces nombres ? » Faites l’exercice 1 au tableau,
            pour montrer comment glisser une tuile.""",
        )
    ),
    build_sum(
        t("Place the tiles. Make it true.", "Place les tuiles. Le calcul doit être juste."),
        "358",
        start="_-_=_",
        rules=TO_20,
        hints=t("Put the biggest first.", "Mets le plus grand au début."),
        answer="8-3=5",
        also=["8-5=3"],
        wrong=["5-3=8"],
        expect=t(
            "The old order is kept. Ask: “You have 5 sweets and eat 3. Are there 8 left?”",
            """L’élève garde l’ordre de l’addition. « Tu as 5 bonbons, tu en manges 3. En reste-t-il
            8 ? »""",
        ),
    ),
)

PRACTICE = (
    section(t("Your turn", "À toi"), 17),
    teacher(
        t(
            """Read each question aloud, and say: “Some tiles will be left over. Whisper your line
            before you check it.” Send anyone who is stuck on exercise 2 down to “A helping hand”,
            with real counters.""",
            """Lisez chaque consigne à voix haute, et dites : « Il restera des tuiles. Chuchotez
            votre calcul avant de vérifier. » Les élèves qui bloquent à l’exercice 2 passent au
            « Coup de pouce », avec de vrais jetons.""",
        )
    ),
    build_sum(
        t("How many in all?", "Combien en tout ?"),
        "678",
        start="4+3=_",
        rules=TO_20,
        picture=counters(4, 3),
        hints=t("Say 4. Count on 3 more.", "Dis 4. Avance de 3."),
        answer="4+3=7",
        wrong=["4+3=6"],
        expect=t(
            "The pupil counts “4, 5, 6”. Say: “4 is in your head. The first finger is 5.”",
            """L’élève compte « 4, 5, 6 ». Dites : « 4 est dans ta tête. Le premier doigt, c’est
            5. »""",
        ),
    ),
    build_sum(
        t("Hop back. Where do you land?", "Recule. Où arrives-tu ?"),
        "567",
        start="9-4=_",
        rules=TO_20,
        picture=number_line(9, -4),
        hints=t("Put your finger on 9. Hop 4 times.", "Pose ton doigt sur 9. Fais 4 bonds."),
        answer="9-4=5",
        wrong=["9-4=6"],
        expect=t(
            "The 9 is counted as a hop. Count the hops, and not the numbers.",
            "L’élève compte le 9 comme un bond. Faites compter les bonds, et non les nombres.",
        ),
    ),
    build_sum(
        t("Is it **+** or **−**?", "Faut-il **+** ou **−** ?"),
        "+-",
        start="7_2=5",
        rules=TO_20,
        hints=t("7, then 5. More, or fewer?", "7, puis 5. On en a plus, ou moins ?"),
        answer="7-2=5",
        wrong=["7+2=5"],
        expect=t(
            "The pupil knows that 7, 2 and 5 go together. Have them read from the left.",
            "L’élève sait que 7, 2 et 5 vont ensemble. Faites lire en partant de la gauche.",
        ),
    ),
    build_sum(
        t("Make **10**.", "Fais **10**."),
        "34567",
        start="_+_=10",
        rules=TO_20,
        picture=counters(10),
        hints=t(
            "Show 10 fingers. Fold 3. How many are up?",
            "Lève 10 doigts. Baisses-en 3. Combien sont levés ?",
        ),
        answer="3+7=10",
        also=["6+4=10"],
        wrong=["5+6=10"],
        expect=t(
            "There is no second 5, so the 6 is taken. Ask: “Is that more than 5 + 5?”",
            "Faute d’un second 5, l’élève prend le 6. « Est-ce plus ou moins que 5 + 5 ? »",
        ),
    ),
    build_sum(
        t("This number needs **2 tiles**.", "Pour ce nombre, il faut **2 tuiles**."),
        "1234",
        start="8+5=__",
        rules=TO_20,
        picture=counters(8, 5),
        hints=t(
            "Make 10 first. How many are left over?", "Fais d’abord 10. Combien en reste-t-il ?"
        ),
        answer="8+5=13",
        wrong=["8+5=31", "8+5=12"],
        expect=t(
            "31 has the right tiles, swapped. Say: “One ten first, then three ones.”",
            """Dans 31, les chiffres sont inversés. Dites : « D’abord une dizaine, puis trois
            unités. »""",
        ),
    ),
    build_sum(
        t("Make your own line with **−**.", "Invente un calcul avec **−**."),
        "1358-=",
        uses="-",
        rules=TO_20,
        hints=t("8 + 5 = 13. Start with 13.", "8 + 5 = 13. Commence par 13."),
        answer="13-5=8",
        also=["8-5=3"],
        wrong=["5-8=3"],
        expect=t(
            "The small number comes first. Ask the quick ones to use all six tiles.",
            "Le petit nombre est placé en premier. Aux plus rapides : « Utilise les six tuiles. »",
        ),
    ),
)

HELP_AND_STRETCH = (
    section(t("A helping hand", "Coup de pouce")),
    build_sum(
        t("Touch each counter. Count.", "Touche chaque jeton. Compte."),
        "45",
        start="3+2=_",
        rules=TO_20,
        picture=counters(3, 2),
        hints=t("Yellow: 1, 2, 3. Now go on.", "Les jaunes : 1, 2, 3. Continue."),
        answer="3+2=5",
        wrong=["3+2=4"],
        expect=t(
            "A counter is skipped. Use real ones, and push each aside as it is counted.",
            "Un jeton est oublié. Avec de vrais jetons, faites écarter chaque jeton compté.",
        ),
    ),
    section(t("A stretch", "Défi")),
    build_sum(
        t(
            "Make **all 4 lines** true. Read across. Read down.",
            "Complète **les 4 calculs**. Lis vers la droite, puis vers le bas.",
        ),
        "24579",
        start="3+_=7\n+...-\n6..._\n=...=\n_-4=5",
        rules=TO_20,
        hints=t("Do the top line first.", "Commence par le calcul du haut."),
        answer="3+4=7\n+...-\n6...2\n=...=\n9-4=5",
        wrong=["3+4=7\n+...-\n6...5\n=...=\n9-4=5"],
        expect=t(
            "Only the rows are read. Slide a finger down each side.",
            "L’élève ne lit que les lignes. Faites glisser le doigt le long de chaque colonne.",
        ),
    ),
)

GAME = (
    section(t("Play Crossed Sums", "Joue aux Sommes croisées"), 10),
    game_round(
        t(
            "Make a true line. Press **Sum!** Take a new tile.",
            "Fais un calcul juste. Appuie sur **Somme !** Pioche une tuile.",
        ),
        "crossed_sums",
        preset="6-7",
        gentle=True,
        minutes=10,
    ),
    teacher(
        t(
            """The game is set to + and − up to 20, and stops by itself. Say: “Find your = first.
            Then look for three numbers that go together.” One true line is a success today. Ask:
            “Can you turn your + line into a − line?” Show the hint button to anyone who is
            stuck.""",
            """La partie se joue avec + et − jusqu’à 20, et s’arrête toute seule. Dites : « Cherchez
            d’abord votre =, puis trois nombres qui vont ensemble. » Un seul calcul juste est déjà
            une réussite. Demandez : « Peux-tu changer ton addition en soustraction ? » Montrez le
            bouton d’indice à ceux qui bloquent.""",
        )
    ),
)

EXIT = (
    section(t("Before you go", "Avant de partir"), 5),
    fill_gaps(
        t(
            "This is true. Use it to fill the box.",
            "Ce calcul est juste. Sers-t’en pour compléter.",
        ),
        "15-6=□",
        rules=TO_20,
        picture=tiles("9+6=15"),
        hints=t("Look at the tiles. Hide the 6.", "Regarde les tuiles. Cache le 6."),
        answer=9,
        wrong=[11, 10],
        expect=t(
            """11 does 6 − 5 in the ones; 10 counts the 15 as a hop. Watch who answers without
            counting: they have seen that the three numbers go together.""",
            """Avec 11, l’élève fait 6 − 5 aux unités ; avec 10, il compte le 15 comme un bond.
            Repérez ceux qui répondent sans compter : ils ont vu que les trois nombres vont
            ensemble.""",
        ),
    ),
)

LESSON = lesson(
    t("Make it true", "Des calculs justes"),
    *WARM_UP,
    *PREDICT,
    *PRACTICE,
    *HELP_AND_STRETCH,
    *GAME,
    *EXIT,
    number=2,
    ages="6–8",
    aims=[
        t("make true lines with + and −", "faire des calculs justes avec + et −"),
        t("use numbers up to 20", "calculer jusqu’à 20"),
    ],
    paper=t(
        """Each pair needs 20 counters, a number line, and 14 slips marked 0 to 9, 1, +, − and =.

        - Write the warm-up on the board, take the vote, and act out 8 − 3 with pupils.
        - Write up exercises 1 to 7 one at a time. One pupil lays the slips, and the other checks
          with counters. They swap each time.
        - For the game, pairs turn their digits face down, and draw five. They make a true line,
          copy it out, and draw one more. If they are stuck, they draw one more too.
        - Write 9 + 6 = 15 and 15 − 6 = □. Each pupil whispers the number to you at the door.""",
        """Pour deux élèves : 20 jetons, une bande numérique, et 14 étiquettes marquées de 0 à 9, 1,
        +, − et =.

        - Écrivez les calculs du début au tableau, faites voter, puis mimer 8 − 3.
        - Écrivez les exercices 1 à 7 un par un. Un élève pose les étiquettes, l’autre vérifie avec
          les jetons. Ils échangent à chaque fois.
        - Pour le jeu, les binômes retournent leurs chiffres et en piochent cinq. Ils font un calcul
          juste, le recopient, et piochent un chiffre de plus. S’ils bloquent, ils piochent aussi.
        - Écrivez 9 + 6 = 15 et 15 − 6 = □. En sortant, chacun vous chuchote le nombre.""",
    ),
)
