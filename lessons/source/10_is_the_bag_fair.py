"""Lesson 10: a frequency settles only after many trials, for a bag and for a player alike."""

from inspect import cleandoc

from kit.exercises import (
    check_function,
    check_player,
    choose,
    code,
    deal,
    game_round,
    lesson,
    number,
    predict,
    section,
    t,
    teacher,
    text,
    tiles,
)

# The programs are written once, and take their names and labels from here.
WORDS = {
    "hand": t("hand", "main"),
    "tiles": t("tiles", "tuiles"),
    "unlucky": t("unlucky", "sans_egal"),
    "frequency": t("frequency", "frequence"),
    "count": t("count", "compteur"),
    "seed": t("seed", "graine"),
    "points": t("frequencies", "frequences"),
    "series": t("series", "serie"),
    "sums": t("sums", "egalites"),
    "line": t("line", "ligne"),
    "best": t("best", "meilleure"),
    "longest": t("pick_longest", "plus_longue"),
    "player": t("player", "joueur"),
    "language": t("en", "fr"),
    "me": t("Me", "Moi"),
    "players": t("players", "joueurs"),
    "league": t("league", "tournoi"),
    "folder": t("hand-ins", "copies"),
    "no_folder": t(
        "There is no hand-ins folder beside this notebook. This is your own table.",
        "Pas de dossier copies à côté de ce notebook. Voici votre propre classement.",
    ),
    "ones": t("ones", "nombre_de_1"),
    "tile": t("tile", "tuile"),
    "change": t("# Change this line.", "# Modifie cette ligne."),
    "add": t("# Put your lines here.", "# Écris tes lignes ici."),
    "dealt": t("Hands dealt", "Nombre de mains tirées"),
    "share": t("Relative frequency", "Fréquence « sans égal »"),
}


def python(*pieces: str) -> str:
    """Join pieces of a program. Its first line is blank, so that the others keep their indent."""
    return "\n" + "\n\n\n".join(cleandoc(piece).format(**WORDS) for piece in pieces)


IMPORTS = "from kit.exercises import deal, true_lines"
UNLUCKY = """
    def {unlucky}({hand}):
        return "=" not in {hand} and "#" not in {hand}
"""
FREQUENCY = """
    def {frequency}(n):
        {count} = 0
        for {seed} in range(n):
            if {unlucky}(deal(seed={seed})):
                {count} = {count} + 1
        return {count} / n
"""
LONGEST = """
    def {longest}({sums}):
        {best} = ""
        for {line} in {sums}:
            if len({line}) > len({best}):
                {best} = {line}
        return {best}
"""
PLAYER = """
    def {player}({tiles}):
        {sums} = sorted(true_lines({tiles}, longest=7))
        return {longest}({sums})
"""
ONES = """
    def {ones}({hand}):
        {count} = 0
        for {tile} in {hand}:
            if {tile} == "1":
                {count} = {count} + 1
        return {count}
"""
TRY_FREQUENCY = "print({frequency}(10), {frequency}(100), {frequency}(1000))"


def frequency(n: int) -> float:
    return sum({"=", "#"}.isdisjoint(deal(seed=seed)) for seed in range(n)) / n


WARM_UP = (
    section(
        t("Warm-up: bad luck, or a bad bag?", "Pour démarrer : malchance ou sac mal fait ?"), 4
    ),
    text(
        t(
            """In Crossed Sums, you start with 5 white tiles and 4 blue. Lou drew these, and cannot
            make a single sum. “This bag is unfair!” How could we find out?""",
            """Aux Sommes croisées, on commence avec 5 tuiles blanches et 4 bleues. Voici la main de
            Lou : aucune égalité possible. « Ce sac est injuste ! » Comment le savoir ?""",
        ),
        tiles(deal(seed=4)),
    ),
    teacher(
        t(
            """Ask what is missing (an =), then what would make a bag “unfair”. Agree on a limit and
            write it up: say, more than one such hand in five. “How many hands must we deal to
            know?” Keep their numbers for later. Pupils need to have met if, for and def. In this
            copy the cells hold the answers, so project a pupil’s copy.""",
            """Demandez ce qui manque (un =), puis ce que serait un sac « injuste ». Fixez un
            seuil au tableau : par exemple, plus d’une telle main sur cinq. « Combien de mains
            tirer pour le savoir ? » Notez les propositions. Prérequis : if, for et def. Ici, les
            cellules contiennent les réponses : projetez plutôt la version de l’élève.""",
        )
    ),
    predict(
        t(
            """Of the 43 blue tiles, 16 are = and 2 are jokers, which can stand for =. A hand with
            neither is **unlucky**. How often does that happen?""",
            """Sur les 43 tuiles bleues, il y a 16 signes = et 2 jokers, qui peuvent servir de =.
            Une main qui n’a ni l’un ni l’autre est **sans égal**. Est-ce fréquent ?""",
        ),
        t(
            ["1 hand in 1,000", "1 in 100", "1 in 10", "1 in 2"],
            ["1 main sur 1 000", "1 sur 100", "1 sur 10", "1 sur 2"],
        ),
        then=t(
            """With 18 good tiles out of 43, and four draws, it feels almost certain that you get
            one. Is it? Keep your guess in mind: you are about to deal a thousand hands.""",
            """Avec 18 bonnes tuiles sur 43 et quatre tirages, on se croit presque sûr d’en avoir
            une. Vraiment ? Retiens ton pronostic : tu vas tirer mille mains.""",
        ),
    ),
)

SIMULATE = (
    section(t("Deal a thousand hands", "Je simule mille mains"), 17),
    text(
        t(
            """Click in the cell below, and press **Shift+Enter** to run it. A hand is a string, in
            which **#** is a blue joker and **?** a white one. Try other **seeds**: each gives a
            hand of its own, the same on every computer. If a cell never ends, press the **stop
            button ■** in the bar at the top.""",
            """Clique dans la cellule ci-dessous, et exécute-la avec **Maj+Entrée**. Une main est
            une chaîne de caractères, où **#** est un joker bleu et **?** un joker blanc. Change la
            **graine** (seed) : chacune donne sa main, la même sur tous les ordinateurs. Si une
            cellule ne finit jamais, appuie sur le **bouton d’arrêt ■**, dans la barre du haut.""",
        )
    ),
    code(
        python(
            """
            from kit.exercises import deal, play_against, true_lines

            {hand} = deal(seed=4)
            print({hand}, "+" in {hand}, "=" not in {hand})
            """
        )
    ),
    code(python("\ndef {unlucky}({hand}):\n    return False  {change}"), python(UNLUCKY)),
    check_function(
        t(
            """Mend **unlucky**, in the cell above. It must return True when a hand has no = and no
            #. Run the cell, then press Check.""",
            """Corrige **sans_egal**, dans la cellule ci-dessus. Elle doit renvoyer True si la main
            n’a ni « = » ni « # ». Exécute la cellule, puis appuie sur Vérifier.""",
        ),
        WORDS["unlucky"],
        [("34156++++", True), ("42511=+÷=", False), ("11142#×-+", False), ("?2278×-+÷", True)],
        hints=t(
            'Join two tests with **and**. The first is: "=" not in hand',
            'Relie deux tests par **and**. Le premier est "=" not in main',
        ),
        answer=python(UNLUCKY),
        also=[python('\ndef {unlucky}({hand}):\n    return not ("=" in {hand} or "#" in {hand})')],
        wrong=[python(UNLUCKY.replace(" and ", " or "))],
        expect=t(
            """“Neither” is written with or. The other usual trouble is a cell that was changed but
            not run again.""",
            """« Ni… ni… » est traduit par or. Autre blocage courant : la cellule est modifiée, mais
            pas réexécutée.""",
        ),
    ),
    code(
        python(
            """
            def {frequency}(n):
                {count} = 0
                for {seed} in range(n):
                    {hand} = deal(seed={seed})
                    {add}
                return {count} / n
            """,
            TRY_FREQUENCY,
        ),
        python(FREQUENCY, TRY_FREQUENCY),
    ),
    check_function(
        t(
            """Add two lines to **frequency**, so that it counts the unlucky hands among the n that
            it deals.""",
            """Ajoute deux lignes à **frequence**, pour qu’elle compte les mains sans égal parmi les
            n mains tirées.""",
        ),
        WORDS["frequency"],
        [(n, frequency(n)) for n in (10, 50, 200)],
        hints=t(
            "Inside the loop: **if** the hand is unlucky, add 1 to count.",
            "Dans la boucle : **si** la main est sans égal, ajoute 1 au compteur.",
        ),
        answer=python(IMPORTS, UNLUCKY, FREQUENCY),
        wrong=[python(IMPORTS, UNLUCKY, FREQUENCY.replace("= {count} + 1", "= 1"))],
        expect=t(
            """The counter is set to 1, and never grows. Trace five hands on the board. A while in
            place of the if never ends: it is stopped after 5 seconds, or at once by the stop
            button ■.""",
            """Le compteur est mis à 1 au lieu d’augmenter. Déroulez cinq tours de boucle au
            tableau. Un while à la place du if ne finit jamais : il est arrêté au bout de
            5 secondes, ou aussitôt par le bouton d’arrêt ■.""",
        ),
    ),
    text(
        t(
            """Three classes each deal 1,000 hands, and plot the **relative frequency** (unlucky
            hands ÷ hands dealt) as they go. Will their curves agree? Think, then **run the cell**.
            The curves stay flat until exercise 1 is done.""",
            """Trois classes tirent chacune 1 000 mains, et tracent la fréquence au fur et à mesure.
            Leurs courbes vont-elles se ressembler ? Réfléchis, puis **exécute la cellule**. Les
            courbes restent plates tant que l’exercice 1 n’est pas fait.""",
        )
    ),
    code(
        python(
            """
            import matplotlib.pyplot as plt

            plt.figure(figsize=(7, 3))
            for {series} in range(3):
                {count}, {points} = 0, []
                for n in range(1, 1001):
                    if {unlucky}(deal(seed=1000 * {series} + n)):
                        {count} = {count} + 1
                    {points}.append({count} / n)
                plt.plot(range(1, 1001), {points})
            plt.xlabel("{dealt}")
            plt.ylabel("{share}")
            plt.ylim(0, 0.4)
            plt.grid()
            plt.show()
            """
        )
    ),
    number(
        t(
            """From your plot, estimate the **probability** of an unlucky hand, as a decimal. Then
            add **plt.xlim(1, 30)** before the last line: could you have told from 30 hands?""",
            """D’après ton graphique, estime la **probabilité** d’une main sans égal, sous forme
            décimale. Ajoute ensuite **plt.xlim(1, 30)** avant la dernière ligne : 30 mains
            auraient-elles suffi ?""",
        ),
        within="0.02",
        hints=t(
            "Read the right-hand end, where the curves have settled.",
            "Lis le graphique tout à droite, là où les courbes se stabilisent.",
        ),
        answer=t("0.1", "0,1"),
        also=[t("0.11", "0,11")],
        wrong=[t("0.2", "0,2"), 10],
        expect=t(
            "An early peak is read off, or a percentage is given.",
            "L’élève lit un pic du début, ou donne un pourcentage.",
        ),
    ),
    teacher(
        t(
            """Stop the class at the plot. “Same bag: why three curves? Where do they start to
            agree?” Go back to the guesses, and to the limit on the board. One hand in ten is three
            pupils in a class of thirty: Lou was unlucky, but not very. The wobble shrinks like
            1/√n, so ten times the precision takes a hundred times the hands.""",
            """Faites une mise en commun autour du graphique. « Même sac : pourquoi trois courbes ?
            À partir de quand se rapprochent-elles ? » Nommez la fluctuation d’échantillonnage et la
            loi des grands nombres, puis revenez aux pronostics et au seuil. Une main sur dix, c’est
            trois élèves sur trente : le cas de Lou n’a rien de rare. L’écart diminue comme 1/√n :
            pour être dix fois plus précis, il faut cent fois plus de mains.""",
        )
    ),
)

PLAY = (
    section(t("Write a player", "Je programme un joueur"), 12),
    text(
        t(
            """Now use many trials to judge a **strategy**. The aim of the game is to use up your
            tiles, so try this one: always lay the longest sum. **true_lines** finds the sums, here
            of up to 7 tiles, and your program chooses.""",
            """Répéter une expérience permet aussi de juger une **stratégie**. Le but du jeu est de
            poser toutes ses tuiles : essayons de toujours jouer l’égalité la plus longue.
            **true_lines** trouve les égalités, ici de 7 tuiles au plus, et ton programme
            choisit.""",
        )
    ),
    code('print(sorted(true_lines("12348+=", longest=7)))'),
    code(
        python(
            """
            def {longest}({sums}):
                {best} = ""
                {add}
                return {best}
            """
        ),
        python(LONGEST),
    ),
    check_function(
        t(
            """Finish **pick_longest**. It returns the longest string of a list, or "" if the list
            is empty.""",
            """Complète **plus_longue**. Elle renvoie la plus longue chaîne d’une liste, ou "" si la
            liste est vide.""",
        ),
        WORDS["longest"],
        [(["1+2=3", "4+8=12", "9-5=4"], "4+8=12"), (["2×3=1+5", "6=2×3"], "2×3=1+5"), ([], "")],
        hints=t(
            "Loop over the list. When a string’s **len** beats that of best, it becomes best.",
            "Parcours la liste. Si la longueur (**len**) d’une chaîne dépasse celle de meilleure, "
            "elle la remplace.",
        ),
        answer=python(LONGEST),
        also=[python('\ndef {longest}({sums}):\n    return max({sums}, key=len, default="")')],
        wrong=[python(LONGEST.replace("len({line}) > len({best})", "{line} > {best}"))],
        expect=t(
            "Without len, Python compares strings as a dictionary does.",
            "Sans len, Python compare les chaînes dans l’ordre du dictionnaire.",
        ),
    ),
    code(python('\ndef {player}({tiles}):\n    return ""  {change}'), python(PLAYER)),
    check_player(
        t(
            """Write **player**. Given some tiles, it finds their sums as we did above, and returns
            the longest.""",
            """Écris **joueur**. À partir des tuiles reçues, il cherche les égalités comme plus
            haut, et renvoie la plus longue.""",
        ),
        WORDS["player"],
        ["12348+=", "23679×-=", "14559#+"],
        hints=t(
            "Give **sorted(true_lines(tiles, longest=7))** to your function pick_longest.",
            "Passe **sorted(true_lines(tuiles, longest=7))** à ta fonction plus_longue.",
        ),
        answer=python(IMPORTS, LONGEST, PLAYER),
        wrong=[python(IMPORTS, "\ndef {player}({tiles}):\n    return sorted(true_lines({tiles}))")],
        expect=t(
            "The whole list is returned. A player must choose one sum.",
            "Toute la liste est renvoyée. Un joueur doit choisir une seule égalité.",
        ),
    ),
    text(
        t(
            """Run this cell to play five games against the computer. Change the **seed**, and
            compare with your neighbour. Then try 20 games.""",
            """Exécute cette cellule pour jouer cinq parties contre l’ordinateur (won : gagnées,
            drawn : nulles, lost : perdues). Change la **graine**, et compare avec ton voisin.
            Essaie ensuite 20 parties.""",
        )
    ),
    code(python('play_against({player}, level="easy", games=5, seed=0)')),
    teacher(
        t(
            """Give each pair a different seed (100, 200, 300…), and write up their wins out of
            five. The program is the same, and the scores are not: it is the wobble at the start of
            the curves again. Pool them for a better estimate. The kit fits each sum into the grid,
            and draws the tiles.""",
            """Donnez à chaque binôme sa graine (100, 200, 300…) et relevez les victoires sur cinq.
            Même programme, scores différents : c’est la fluctuation du début des courbes.
            Cumulez-les pour une meilleure estimation. Le jeu place lui-même les égalités dans la
            grille, et pioche.""",
        )
    ),
)

HELP_AND_STRETCH = (
    section(t("A helping hand, if you are stuck", "Coup de pouce, si tu bloques")),
    code(python(ONES.replace("{count} + 1", "{count}  {change}")), python(ONES)),
    check_function(
        t(
            """**ones** should count the 1s in a hand, but its counter never moves. Mend one line.
            Exercise 2 counts in just the same way.""",
            """**nombre_de_1** devrait compter les 1 d’une main, mais son compteur n’avance pas.
            Corrige une ligne. L’exercice 2 compte de la même façon.""",
        ),
        WORDS["ones"],
        [("11142#×-=", 3), ("39824====", 0)],
        hints=t(
            "The new count is the old count + 1.", "Le compteur prend son ancienne valeur + 1."
        ),
        answer=python(ONES),
        wrong=[python(ONES.replace("= {count} + 1", "+ 1"))],
        expect=t(
            "The sum is worked out, but not stored. In Python, read = as “becomes”.",
            "La somme est calculée, mais pas affectée. En Python, = se lit « prend la valeur ».",
        ),
    ),
    section(t("A stretch, if you have finished", "Défi, si tu as fini")),
    number(
        t(
            """Now **calculate** the probability of an unlucky hand, to 4 decimal places. The 4 blue
            tiles are drawn from 43, of which 25 are neither = nor a joker.""",
            """**Calcule** maintenant la probabilité d’une main sans égal, à 0,0001 près. On tire
            4 tuiles bleues parmi 43, dont 25 ne sont ni un signe = ni un joker.""",
        ),
        within="0.0001",
        hints=t(
            "Draw a tree. After one such tile, 24 are left out of 42.",
            "Fais un arbre. Après une de ces tuiles, il en reste 24 sur 42.",
        ),
        answer=t("0.1025", "0,1025"),
        also=["12650/123410"],
        wrong=[t("0.1143", "0,1143")],
        expect=t(
            """It is 25/43 × 24/42 × 23/41 × 22/40. 0.1143 is (25/43)⁴, which puts each tile back.
            Could 1,000 hands tell the two apart? Not reliably.""",
            """C’est 25/43 × 24/42 × 23/41 × 22/40. 0,1143 vaut (25/43)⁴ : un tirage avec remise.
            Mille mains suffiraient-elles à les distinguer ? Pas à coup sûr.""",
        ),
    ),
)

GAME = (
    section(t("Play Crossed Sums", "Joue aux Sommes croisées"), 5),
    game_round(
        t(
            """How many of your class will start with an unlucky hand? Predict, then play, and
            **raise your hand** if you do. Is the longest sum always your best move?""",
            """Combien d’élèves de la classe auront une main de départ sans égal ? Fais un
            pronostic, joue, et **signale-toi** si c’est ton cas. L’égalité la plus longue
            est-elle toujours ton meilleur coup ?""",
        ),
        "crossed_sums",
        preset="11+",
        full_bag=True,
        minutes=5,
    ),
    teacher(
        t(
            """This is the bag that they simulated. Of 30 hands, expect about 3 unlucky ones;
            anything from 1 to 6 is ordinary. The game stops by itself.""",
            """C’est le sac qu’ils ont simulé. Sur 30 mains, attendez-en environ 3 sans égal ; de
            1 à 6, rien d’étonnant. La partie s’arrête seule.""",
        )
    ),
)

BETTER, TWICE, TOO_FEW = (
    t("Yes: 4 is more than 2.", "Oui : 4, c’est plus que 2."),
    t("Yes, if the same seed gives 4 again.", "Oui, si la même graine redonne 4."),
    t("Too soon to say: play many more games.", "Trop tôt : il faut bien plus de parties."),
)

TRIAL = """
    from kit.games import tournament

    {league} = tournament({{"{me}": {player}, "Robot": "easy"}}, games=2, language="{language}")
    {league}
"""
WHOLE_CLASS = """
    from pathlib import Path

    from kit.files import load_players

    if Path("{folder}").exists():
        {players} = load_players("{folder}") | {{"Robot": "easy"}}
        {league} = tournament({players}, language="{language}")
    else:
        print("{no_folder}")
    {league}
"""

EXIT = (
    section(t("Before you go: the class’s tournament", "Avant de partir : le tournoi"), 7),
    choose(
        t(
            "Lou’s player wins **4 games of 5**, and Max’s wins **2 of 5**. Is Lou’s the better "
            "one?",
            "Le joueur de Lou gagne **4 parties sur 5**, celui de Max **2 sur 5**. Celui de Lou "
            "est-il meilleur ?",
        ),
        [BETTER, TOO_FEW, TWICE],
        hints=t(
            "Look at the start of your three curves.", "Regarde le début de tes trois courbes."
        ),
        replies={
            BETTER: t(
                "Your three curves came from one bag. Did they agree early on?",
                "Tes trois courbes venaient du même sac. Étaient-elles proches au début ?",
            ),
            TWICE: t(
                "The same seed replays the same games. What would be new?",
                "La même graine rejoue les mêmes parties. Qu’apprendrait-on de plus ?",
            ),
        },
        answer=TOO_FEW,
        expect=t(
            """Pupils trust a small sample. Two players who each win half their games differ by 2 or
            more, out of 5, about one time in three.""",
            """Les élèves se fient à un petit échantillon. Deux joueurs qui gagnent chacun une fois
            sur deux ont au moins 2 victoires d’écart, sur 5 parties, environ une fois sur
            trois.""",
        ),
    ),
    text(
        t(
            """So let everybody play many games. First try your player here, and watch a game tile
            by tile. If you improve it, press **Check** in its exercise again. Then **hand in your
            work**: that enters it in the class’s tournament.""",
            """Faisons donc jouer tout le monde, de nombreuses fois. Essaie d’abord ton joueur ici,
            et regarde une partie tuile par tuile. Si tu l’améliores, appuie de nouveau sur
            **Vérifier** dans son exercice. Puis **rends ton travail** : c’est ton inscription au
            tournoi de la classe.""",
        )
    ),
    code(python(TRIAL)),
    teacher(
        t(
            """Put the hand-ins in a folder named **hand-ins**, beside this notebook, and run the
            next cell on the projector. It runs the pupils’ code on your computer. A player that
            fails loses that game, and the table says why. Many will have written the same player:
            ask why their points still differ, then replay a game between the first two.""",
            """Placez les fichiers rendus dans un dossier nommé **copies**, à côté de ce notebook,
            et lancez la cellule suivante au projecteur. Elle exécute le code des élèves sur votre
            ordinateur. Un joueur qui échoue perd la partie, et le tableau dit pourquoi. Beaucoup
            auront écrit le même joueur : demandez pourquoi leurs points diffèrent, puis revoyez une
            partie entre les deux premiers.""",
        )
    ),
    code("", python(WHOLE_CLASS)),
    code(python("\n{league}.replay()")),
)

LESSON = lesson(
    t("Is the bag fair?", "Le sac est-il équitable ?"),
    *WARM_UP,
    *SIMULATE,
    *PLAY,
    *HELP_AND_STRETCH,
    *GAME,
    *EXIT,
    number=10,
    ages="14–17",
    aims=[
        t(
            """estimate a probability by simulating in Python, and plot how a relative frequency
            settles""",
            """estimer une probabilité par une simulation en Python, et observer la stabilisation
            des fréquences""",
        ),
        t(
            "write a small player, and say why a few games cannot judge it",
            "programmer un petit joueur, et dire pourquoi quelques parties ne suffisent pas à le "
            "juger",
        ),
    ],
    paper=t(
        """Each group needs an envelope of 43 slips: 16 marked =, 2 marked as jokers, and 25 blank.

        - Write up Lou’s hand, and take the vote.
        - Each group draws 4 slips, notes whether the hand is unlucky, puts them back, and does so
          30 times. Compare the groups’ relative frequencies.
        - Add the groups’ results one after another, and plot the running relative frequency on the
          board.
        - Write up the starts of exercises 1, 2 and 4. Pupils finish them on paper, and a neighbour
          plays the computer, line by line.
        - For the game, write up 1 2 3 4 8 + − = : who finds the longest true sum in three minutes?
          The best has 7 tiles, such as 1 + 4 = 8 − 3.
        - Each pupil answers the last question in two sentences.""",
        """Par groupe : une enveloppe de 43 papiers, dont 16 marqués =, 2 jokers et 25 blancs.

        - Écrivez la main de Lou, et faites voter.
        - Chaque groupe tire 4 papiers, note si la main est sans égal, les remet, et ainsi 30 fois.
          Comparez les fréquences des groupes.
        - Cumulez les résultats groupe après groupe, et tracez la fréquence au tableau.
        - Écrivez le début des exercices 1, 2 et 4. Les élèves les complètent sur papier, et un
          voisin joue l’ordinateur, ligne par ligne.
        - Pour le jeu, écrivez 1 2 3 4 8 + − = : qui trouve la plus longue égalité en trois
          minutes ? Le record est de 7 tuiles, comme 1 + 4 = 8 − 3.
        - Chaque élève répond à la dernière question en deux phrases.""",
    ),
)
