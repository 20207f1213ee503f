"""Lists typed by hand, with titles, notes and odd separators that only their looks give away."""

import pytest

from kit.files import read_roster, read_words
from kit.files.reading.roster import preview_roster

ANIMALS = ["cat", "dog", "guinea pig", "horse"]
LINES = "\n".join(ANIMALS)
PUPILS = [("Maëlys", "Durand"), ("Léo", "Martin"), ("Léo", "Petit"), ("Gaëtan", "Roy")]
SHOWN = ["Maëlys", "Léo M.", "Léo P.", "Gaëtan"]


def words(text):
    return [word.text for word in read_words(text.encode())]


@pytest.mark.parametrize(
    "title",
    [
        "Animals",
        "THE FARM",
        "Farm animals",
        "Monday 12th January",
        "**Zoo**",
        "Dictée n°4",
        "La mer",
        "Semaine du 5 janvier",
        "Oak Primary School\nSpring 1",
        "Item",
        "Mots de la semaine\n\nMot",
        "Column1",
        "Birds",
        "Halloween",
        "Ferme",
        "Look, say, cover, write, check",
        "Dear parents,\nHere are the ones for this week.\n",
    ],
)
def test_a_bare_title_is_skipped(title):
    assert words(f"{title}\n{LINES}") == ANIMALS


@pytest.mark.parametrize("first", ["Paris", "Rabbit", "La Joconde", "TV"])
def test_a_capital_alone_makes_no_title(first):
    assert words(f"{first}\n{LINES}") == [first, *ANIMALS]


@pytest.mark.parametrize(
    "text",
    [
        "Animals\ncat, dog, guinea pig, horse",
        "Home\ncat\ndog\n\nFarm\nguinea pig\nhorse",
        "Home\n- cat\n- dog\nFarm\n- guinea pig\n- horse",
        f"{LINES}\n\nTest on Friday!",
        "cat, dog, guinea pig and horse.",
        "cat  dog  guinea pig  horse",
        '["cat", "dog", "guinea pig", "horse"]',
        "cat/dog/guinea pig/horse",
        "cat – dog – guinea pig\nhorse",
        "Monday: cat, dog, guinea pig\nFriday: horse",
        "Lundi\ncat\ndog\nMardi\nguinea pig\nhorse",
        f"Bonjour,\n\n{LINES}\n\nCordialement,\nMme Roux",
        f"{LINES}\n© Oak Resources\nwww.example.org",
    ],
)
def test_headings_notes_and_separators_are_seen_through(text):
    assert words(text) == ANIMALS


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("cat dog horse", "cat|dog|horse"),
        ("Mots :\nvélo arc-en-ciel pomme de terre cœur", "vélo|arc-en-ciel|pomme de terre|cœur"),
        ("le chat la vache un lapin", "le chat|la vache|un lapin"),
        ("cat dog pig hen\nfox owl", "cat|dog|pig|hen|fox|owl"),
        ("Little Red Riding Hood", "Little Red Riding Hood"),
        ("cat\ndog\nhen\n\nParis\nfox", "cat|dog|hen|Paris|fox"),
        ("Monday\nTuesday\nFriday\nweek", "Monday|Tuesday|Friday|week"),
        ("Bonjour,\nMerci,\nPardon", "Bonjour|Merci|Pardon"),
        ("Toys\nKite\nBall", "Kite|Ball"),
        ("hot air balloon", "hot air balloon"),
        ("the man in the moon", "the man in the moon"),
    ],
)
def test_spaces_part_words_but_not_one_long_answer(text, entries):
    assert words(text) == entries.split("|")


@pytest.mark.parametrize(
    ("above", "line", "below"),
    [
        ("Hedgehogs\n\n", "{0} {1}", ""),
        ("CM1-CM2\n", "{0} {1}", "\n\nAbsent: Tom"),
        ("Les Coccinelles\n", "{0} {1}", ""),
        ("Grande section\n", "{0} {1}", ""),
        ("M. ROUX\n", "{0} {1}", ""),
        ("", "{0} {1} (CE2)", ""),
        ("", "{0} {1} F CE2", ""),
        ("", "{0} {1} G 01/02/2016", ""),
        ("Red Table\nTA: Mrs Lee\n", "{0} {1}", "\nMales: 3\n% at expected\nTaux de réussite"),
        ("ELE_NOM;ELE_PRENOM\n", "{1};{0}", ""),
        ("Legal Surname,Legal Forename,Forename\n", "{1},Alex,{0}", ""),
        ("First Name [Required],Last Name [Required]\n", "{0},{1}", ""),
        ("Enseignante :;Mme Roux\nNom;Prénom\n", "{1};{0}", ""),
    ],
)
def test_a_class_list_gives_its_pupils_and_nobody_else(above, line, below):
    text = above + "\n".join(line.format(*pupil) for pupil in PUPILS) + below
    assert read_roster(text.encode()) == SHOWN


@pytest.mark.parametrize("text", ["Zoé\nLéo Petit\nMarie Lou\nTom", "Zoé, Léo, Marie Lou et Tom"])
def test_among_first_names_a_surname_goes_and_a_double_name_stays(text):
    assert read_roster(text.encode()) == ["Zoé", "Léo", "Marie Lou", "Tom"]


@pytest.mark.parametrize(
    "text",
    [
        "Owls\nZoé\nTom\nAnna\nKofi",
        "Zoé et Tom\nAnna & Kofi",
        "Zoé - Tom\nAnna - Kofi",
        "Équipe rouge\nZoé groupe A\nTom\nAnna\nKofi",
        "Zoé: nuts and eggs\nTom (bus and train)\nAnna\nKofi",
        "BRUN\nZoé\nHAIE\nTom\nROY\nAnna\nMENSAH\nKofi",
        "zoé.brun\ntom.haie\nanna.roy2\nkofi.mensah",
    ],
)
def test_no_pupil_is_lost_and_no_surname_kept(text):
    assert read_roster(text.encode()) == ["Zoé", "Tom", "Anna", "Kofi"]


@pytest.mark.parametrize(
    ("text", "shown", "notes"),
    [
        ("Marie Lou", ["Marie Lou"], ["doubtful_name"]),
        ("Marie Lou\nEllie Mae\nTom", ["Marie Lou", "Ellie Mae", "Tom"], ["doubtful_name"] * 2),
        ("Zoé\nMarie Durand\nTom", ["Zoé", "Marie", "Tom"], ["shortened"]),
        ("Omar Ali\nSara Ali\nTom Roy", ["Omar", "Sara", "Tom"], ["assumed"]),
        ("TJ\nTom\nPJ\nZoé", ["TJ", "Tom", "PJ", "Zoé"], []),
        ("Jean - Pierre\nTom", ["Jean", "Pierre", "Tom"], []),
        ("Zoé\nLéo P.\nTom", ["Zoé", "Léo P.", "Tom"], []),
        ("BRUN Zoé\nPetit Léo\nHAIE Tom", ["Zoé", "Léo", "Tom"], ["shortened"]),
    ],
)
def test_each_guess_at_where_a_first_name_ends_is_pointed_out(text, shown, notes):
    preview = preview_roster(text.encode())
    assert preview.items == shown
    assert [note.code for note in preview.notes] == [f"reading.{note}" for note in notes]
