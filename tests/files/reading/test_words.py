import msgspec
import pytest

from kit.files import read_words
from kit.files.reading.previews import MOST_NOTES, Preview, WhichColumn
from kit.files.reading.sources import pasted
from kit.files.reading.words import preview_words
from kit.language import ArdoiseError, Translator
from kit.rules.words import Word
from tests.files.reading.saving import WAYS, as_xlsx, saved

TABLE = [
    ["Mot", "Niveau", "Synonymes"],
    ["fusée", "vert", "navette, vaisseau"],
    ["œuf", "", ""],
    ["château d’eau", "Rouge", ""],
    ["cerf-volant", "normal", ""],
]
WORDS = [
    Word("fusée", ("navette", "vaisseau"), "green"),
    Word("œuf"),
    Word("château d’eau", level="red"),
    Word("cerf-volant"),
]


def texts(text, column=None):
    return [word.text for word in read_words(pasted(text), column)]


@pytest.mark.parametrize(("form", "layout"), WAYS)
def test_every_way_of_saving_gives_the_same_words(form, layout):
    assert read_words(saved(TABLE, form, layout)) == WORDS


@pytest.mark.parametrize(
    "text",
    [
        "owl\nice cream\nkite",
        "owl, ice cream, kite",
        "owl;ice cream;kite;",
        "owl\tice cream\tkite",
        "owl - ice cream - kite",
        "owl, ice cream, and kite.",
        "owl,\nice cream,\nkite",
        "# Monday\nowl,, ice cream,\n\nkite\nOWL",
        "1. owl 2. ice cream 3. kite",
        "1) owl\n2) ice cream\n10) kite",
        "1 owl\n2 ice cream\n3 kite",
        "1-owl\n2 - ice cream\n#3 kite",
        "A. owl\nB. ice cream\nC. kite",
        "i. owl\nii. ice cream\niii. kite",
        "a.\towl\nb.\tice cream\nc.\tkite",
        "o\towl\no\tice cream\no\tkite",
        "• owl\n- ice cream\n* kite",
        "1.     owl\n2.     ice cream\n3.     kite",
        "Park\nWord\nowl\nice cream\nkite",
        "Park\n----\nowl\nice cream\nkite",
        "Science - Unit 4\nowl\nice cream\nkite",
        "Word\nowl,easy\nice cream,hard\nkite,easy",
        "1. owl\t2. ice cream\n3. kite",
        "owl, ice cream,\nkite",
        "owl\nice      cream\nkite",
        "'owl', “ice cream”, « kite »",
        "owl (n.)\nice&nbsp;cream (noun)\nkite",
        "Words: owl, ice cream, kite",
        "WORDS\nowl, ice cream, kite",
        "Week 3 spellings\nowl\nice cream\nkite\nTotal: 3 words",
        "Things in the park\nowl\nice cream\nkite",
        "Name: ____\nDate: ____\n1. owl\n2. ice cream\n3. kite",
        'Vocabulary word,Meaning\nowl,a bird\nice cream,"cold, sweet"\nkite,a toy',
        "Word,Count\nowl,1\nice cream,2\nkite,1\nTotal,4",
        "easy,owl\nhard,ice cream\neasy,kite",
        "| Word | Level |\n|---|---|\n| owl | easy |\n| ice cream | |\n| kite | |",
        'owl\n"ice cream\nkite',
        "🦉 owl\n☑ ice cream\n➔ kite",
        "owl ______\nice cream......\nkite**",
        "owl (un)\nice cream n.f.\nkite (le)",
        "Key vocabulary\tDefinition\nowl\tA bird\nice cream\tA sweet\nkite\tA toy",
    ],
)
def test_a_typed_list_is_read_whatever_its_habits(text):
    assert texts(text) == ["owl", "ice cream", "kite"]


@pytest.mark.parametrize(
    "words",
    [
        ["the man in the moon"],
        ["pêche", "péché"],
        ["chat", "mot", "niveau"],
        ["school bus", "teacher", "classe"],
        ["rouge", "vert", "blanc"],
        ["101 dalmatiens", "3D printer", "T-shirt", "U.S.A.", "E. T."],
        ["=1+1", "<b>", "{n}"],
        ["γάτα", "кошка", "猫"],
    ],
)
@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_words_that_look_like_something_else_stay(words, between):
    assert texts(between.join(words)) == words


def test_a_name_that_opens_a_double_spaced_list_is_no_title():
    assert texts("Paris\n\nowl\n\nkite") == ["Paris", "owl", "kite"]


def test_two_columns_of_words_are_named_and_any_choice_reads():
    text = "English;Français\nowl;hibou\nkite;cerf-volant"
    with pytest.raises(WhichColumn, match=r"“English” \[A\], “Français” \[B\]") as caught:
        texts(text)
    assert [texts(text, column.key) for column in caught.value.columns] == [
        ["owl", "kite"],
        ["hibou", "cerf-volant"],
        ["owl", "kite", "hibou", "cerf-volant"],
    ]
    for column in ("francais", "b", 2):
        assert texts(text, column) == ["hibou", "cerf-volant"]


@pytest.mark.parametrize("between", ["\t", " = ", " : ", " / ", "      "])
def test_pairs_with_no_header_are_not_guessed(between):
    text = f"owl{between}hibou\negg{between}œuf"
    with pytest.raises(WhichColumn, match=r"column A.*column B"):
        texts(text)
    assert texts(text, "B") == ["hibou", "œuf"]


@pytest.mark.parametrize("column", ["Animal", 0, -1, 9, "?"])
def test_a_missing_column_is_refused_with_those_found(column):
    with pytest.raises(WhichColumn, match="“Word”"):
        texts("Word,\nowl,", column)


def test_sheets_are_asked_about_unless_hidden_or_empty():
    sheets = {"May": [["owl"]], "June": [["kite"]], "Sheet3": []}
    with pytest.raises(WhichColumn, match=r"May.*June"):
        read_words(as_xlsx(**sheets))
    assert read_words(as_xlsx(**sheets), "June") == [Word("kite")]
    assert read_words(as_xlsx(hidden=["June"], **sheets)) == [Word("owl")]


@pytest.mark.parametrize("text", ["Word,Level", "12\n13", "Niveau\nvert\nrouge"])
def test_a_list_with_no_words_is_refused(text):
    with pytest.raises(ArdoiseError, match="No words"):
        texts(text)


def test_the_preview_says_what_was_skipped_and_why():
    text = "Week 2;;\nWord;Level;Example\nowl;easy;It hoots\n;hard;\nOwl;;\n42;;\nkite;purple;"
    preview = preview_words(pasted(text))
    assert [Translator()(note) for note in preview.notes] == [
        "Not read: “Example”.",
        "Row 1: “Week 2” was skipped as a title or a comment.",
        "Row 2 was read as column headings.",
        "Row 4 was skipped: it has no word.",
        "Row 5: “Owl” was skipped, as it is already in the list.",
        "Row 6: “42” was skipped: it is only a number or a sign.",
        "Row 7: the level “purple” is not green, plain or red, so the word is plain.",
    ]
    assert msgspec.json.decode(msgspec.json.encode(preview), type=Preview[Word]) == preview


@pytest.mark.parametrize("text", ["Tudor\nowl\nhen", "Space\nRocket\nMoon", "Socks\nHat\nCoat"])
def test_a_doubtful_title_is_kept_and_pointed_out(text):
    preview = preview_words(pasted(text))
    assert [word.text for word in preview.items] == text.split()
    assert [note.code for note in preview.notes] == ["reading.doubtful_word"]


def test_a_column_for_each_week_is_asked_about():
    text = "Semaine 1;Semaine 2;Semaine 3\nhibou;loup;roue\nœuf;;"
    with pytest.raises(WhichColumn, match=r"Semaine 1.*Semaine 2"):
        texts(text)
    assert texts(text, "*") == ["hibou", "œuf", "loup", "roue"]


def test_a_flood_of_notes_is_counted():
    *_, last = preview_words(b"owl\n" * (MOST_NOTES + 6)).notes
    assert Translator()(last) == "And 5 more notes."


def test_twenty_thousand_words_are_read_and_one_more_is_refused():
    text = "\n".join(f"owl{number}" for number in range(20_000))
    assert len(texts(text)) == 20_000
    with pytest.raises(ArdoiseError, match="more than 20000 words"):
        texts(f"{text}\nkite")
