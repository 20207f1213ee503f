import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit.files import read_roster
from kit.files.reading.names import Name, display_names
from kit.files.reading.previews import WhichColumn
from kit.files.reading.roster import preview_roster
from kit.files.reading.sources import pasted
from kit.language import ArdoiseError
from kit.rules.names import name_key
from tests.files.reading.saving import WAYS, as_csv, saved

TABLE = [
    ["Nom", "Prénom", "Né(e) le", "Adresse", "Moyenne"],
    ["BRISELUNE", "Inès", "04/05/2015", "7 rue des Ormes", "13,5"],
    ["D’ORVANNE", "Jean-Noël", "06/07/2015", "8 rue des Ormes", "17"],
    ["MARVELOT", "Hugo", "08/09/2015", "9 rue des Ormes", "11"],
    ["MAUBRÈS", "Hugo", "10/11/2015", "2 rue des Ormes", "12"],
]
NAMES = ["Inès", "Jean-Noël", "Hugo Mar.", "Hugo Mau."]


def names(text, column=None):
    return read_roster(pasted(text), column)


@pytest.mark.parametrize(("form", "layout"), WAYS)
def test_every_way_of_saving_gives_the_same_names(form, layout):
    assert read_roster(saved(TABLE, form, layout)) == NAMES


@pytest.mark.parametrize(
    "text",
    [
        "Zoé\nTom\nAnna",
        "ZOÉ, TOM, ANNA",
        "Zoé Tom Anna",
        "Prénoms\nZoé, Tom, Anna",
        "1. Zoé Brun\n2. Tom de la Haie\n3. Anna Roy",
        "Brun Zoé\nHaie Tom\nRoy Anna",
        "BRUN Zoé\nDE LA HAIE Tom\nMcROY Anna",
        "Zoé BRUN; Tom HAIE; Anna ROY",
        "Brun, Zoé\nHaie, Tom\nRoy, Anna",
        "Brun;Zoé\nHaie;Tom\nRoy;Anna",
        "Zoé\tBrun\t1/2/2015\nTom\tHaie\t3/4/2015\nAnna\tRoy\t5/6/2015",
        "Nom Prénom\nBRUN ZOÉ\nHAIE TOM\nROY ANNA",
        'Student,ID\n  Points Possible,\n"Brun, Zoé",1\n"Haie, Tom",2\n"Roy, Anna",3',
        "StudentLastName,StudentFirstName\nBrun,Zoé\nHaie,Tom\nRoy,Anna",
        "Legal Surname,Legal Forename,Preferred Forename\nBrun,Zoé,\nHaie,Thomas,Tom\nRoy,Anna,",
        "Prénom du responsable;Prénom de l’élève\nPaul;Zoé\nLise;Tom\nMarc;Anna",
        "First name,Role\nZoé,Student\nPaul,Teacher\nTom,Student\nAnna,Student",
        "Nom;Note\nZoé;12\nTom;14\nAnna;16\nMoyenne;14",
        "Classe de CM1\nMme Durand\nZoé\nTom\nAnna\n3 élèves",
        "Collège des Tilleuls\nClasse : 6B\nProfesseur : Mme Roy\nBRUN Zoé\nHAIE Tom\nROY Anna",
        "Room 12\nZoé*\nTom (new to the school)\nAnna\nMis à jour le 3 mai",
        "Les Hiboux\nPrénom\nZoé\nTom\nAnna",
        "BRUN;Zoé;1/2/2015;Paris\nHAIE;Tom;3/4/2015;Lyon\nROY;Anna;5/6/2015;Nice",
        "CE1\nZoé\nTom\nCE2\nAnna",
        "Zoé (12/03/2015)\nTom - allergie\nAnna 14/20",
        "Zoé Brun <z@example.org>; Tom Haie <t@example.org>; Anna Roy <a@example.org>",
    ],
)
def test_only_first_names_are_kept_whatever_the_layout(text):
    assert names(text) == ["Zoé", "Tom", "Anna"]


@pytest.mark.parametrize(
    ("surnames", "shown"),
    [
        (["Brun", "Roy"], ["Tom B.", "Tom R."]),
        (["Marin", "Roy", "Martin"], ["Tom Mari.", "Tom R.", "Tom Mart."]),
        (["Smith", "Smithson"], ["Tom Smith", "Tom Smiths."]),
        (["LE GALL", "LE ROY"], ["Tom Le G.", "Tom Le R."]),
        (["Étang", "Evrard"], ["Tom Ét.", "Tom Ev."]),
        (["", "Roy"], ["Tom", "Tom R."]),
        (["Roy", "Roy", "Roy"], ["Tom", "Tom 2", "Tom 3"]),
    ],
)
def test_namesakes_show_just_enough_surname(surnames, shown):
    assert display_names([Name("Tom", surname) for surname in surnames]) == shown


@given(
    st.lists(st.builds(Name, st.text("aÀ2", min_size=1, max_size=2), st.text("aB -2", max_size=3)))
)
def test_display_names_always_differ(pupils):
    assert len(set(map(name_key, display_names(pupils)))) == len(pupils)


def test_display_names_read_back_unchanged():
    assert names("\n".join(NAMES)) == NAMES


def test_odd_names_stay_text():
    odd = ["=1+1", "<b>", "Ελένη", "Иван", "李明", "Marie Lou", "TJ"]
    assert names("\n".join(odd)) == odd


def test_full_names_in_capitals_are_not_guessed():
    text = "Élèves\nBRUN ZOÉ\nMARTIN THOMAS"
    with pytest.raises(WhichColumn, match=r"“Élèves”.*capitals") as caught:
        names(text)
    choices = [names(text, column.key) for column in caught.value.columns]
    assert choices == [["Brun", "Martin"], ["Zoé", "Thomas"]]


def test_two_doubtful_columns_are_not_guessed():
    text = "Martin;Thomas\nRobin;Bernard"
    with pytest.raises(WhichColumn, match=r"column A.*column B"):
        names(text)
    assert names(text, "B") == ["Thomas", "Bernard"]


def test_a_town_is_not_taken_for_a_first_name():
    with pytest.raises(WhichColumn):
        names("Zoé Brun, 3 rue Haute, Paris\nTom Roy, 4 rue Basse, Lyon")


def test_a_stray_remark_is_not_taken_for_the_class():
    with pytest.raises(WhichColumn):
        names("Né le,Sexe,\n1/2/2015,F,PPS\n3/4/2015,M,\n5/6/2015,F,")


def test_a_preview_holds_nothing_private():
    preview = msgspec.json.encode(preview_roster(pasted(as_csv([*TABLE, TABLE[1]])))).decode()
    assert "Inès" in preview
    for private in ("briselune", "marvelot", "2015", "ormes", "13,5"):
        assert private not in preview.lower()


def test_a_private_column_cannot_be_chosen():
    with pytest.raises(WhichColumn, match="personal details"):
        names(as_csv(TABLE), "Adresse")


@pytest.mark.parametrize("text", ["Nom;Prénom", "a@example.org", "Adresse\nLes Ormes\nLe Bourg"])
def test_a_list_with_no_names_is_refused(text):
    with pytest.raises(ArdoiseError, match="No pupils"):
        names(text)


def test_twins_of_name_stay_and_a_repeated_row_goes():
    preview = preview_roster(b"Nom;Prenom;Age\nROY;Tom;8\nROY;Tom;9\nROY;Tom;8")
    assert preview.items == ["Tom", "Tom 2"]
    assert [note.code for note in preview.notes[1:]] == [
        "reading.namesake",
        "reading.repeated_pupil",
    ]


def test_five_hundred_names_are_read_and_one_more_is_refused():
    text = "First name,Surname\n" + "".join(f"Tom,Roy{number}x\n" for number in range(500))
    assert len(set(names(text))) == 500
    with pytest.raises(ArdoiseError, match="more than 500 names"):
        names(f"{text}Anna,Roy")
