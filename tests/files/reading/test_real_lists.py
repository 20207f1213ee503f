"""Lists from flash-card programs, notes and school systems: read rightly, or else pointed out."""

import pytest

from kit.files import read_roster, read_words
from kit.files.reading.previews import WhichColumn
from kit.files.reading.roster import preview_roster
from kit.files.reading.sources import pasted
from kit.files.reading.words import preview_words
from kit.language import Translator
from kit.rules import guess_matches

WORDS = ["owl", "kite", "boat", "frog", "hen"]


def texts(text):
    return [word.text for word in read_words(text.encode())]


def flagged(preview):
    return [note.values["text"] for note in preview.notes if "doubtful" in note.code]


@pytest.mark.parametrize(
    "text",
    [
        "#separator:tab\n#html:true\n#tags column:3\n<b>owl</b>\thibou\t\nkite&nbsp;\tcerf\t\n"
        '"<span style=""color: red;"">boat</span>"\tbateau\t\nfrog<br>\traine\t\nhen\tpoule\t',
        "#separator:Semicolon\n#guid column:1\n#deck column:2\na$K;French;<div>owl</div>;hibou\n"
        'b7L;French;kite [sound:kite.mp3];cerf\nc;French;"boat<br><img src=""a.jpg"">";bateau\n'
        "d;French;{{c1::frog::it jumps}};\ne;French;h&#x65;n;poule",
        "# Week 3\n\n## Birds\n- **owl**\n- [ ] *kite*\n\n## More\n1. [[boat]]\n2. `frog`\n"
        "3. [hen](https://example.org/hen)",
        "| Word | Meaning |\n|:--|--:|\n| **owl** | a |\n| _kite_ | b |\n| boat | c |\n"
        "| frog | d |\n| hen | e |",
        "owl (animal)\nkite [toy]\nboat (pl. boats, n.)\nfrog /frog/\nhen, n.f.",
        "owl, kite | boat, frog\nhen",
        "owl | kite | boat\nfrog | hen",
        "owl • kite • boat\nfrog • hen\n\nPlease practise every day.",
        "Our words\nA owl, kite\nB boat, frog\nD hen",
        "A: owl, kite\nB: boat, frog\nC: hen",
        "- **Sky**: owl, kite\n- **Pond**: boat, frog, hen",
        "Lesson 1\nWords with Short o\nowl\nkite\nEveryday Words\nboat\n\nLesson 2\nfrog\nhen",
        "Spelling, week 4\n1.\towl\n2.\tkite\n3.\tboat\n\nBonus\nfrog\nhen",
        "owl\n1. kite\n2. boat\n3. frog\nhen",
        "N°;Mot\n1;owl\n2;kite\n3;boat\n;frog\nhen;",
        'Week,Words\n1,"owl, kite, boat"\n2,"frog, hen"',
        "Name: ____\n\n1. owl ____\n2. kite\n3. boat\n4. frog\n5. hen\nSignature: ______",
    ],
)
def test_no_word_is_dropped_and_no_markup_is_kept(text):
    assert texts(text) == WORDS
    assert flagged(preview_words(text.encode())) == []


def test_pasted_text_is_never_decoded():
    assert [word.text for word in read_words(pasted("☐ owl\n☐ œuf 🥚"))] == ["owl", "œuf"]


@pytest.mark.parametrize(
    "words", [["cash register", "spelling bee", "year"], ["Happy birthday to you!", "cake", "hat"]]
)
def test_a_word_that_is_like_a_title_stays(words):
    assert texts("\n".join(words)) == words


def test_definitions_are_not_taken_for_words():
    text = "owl: a bird, awake at night\nkite: a toy, on a string\nfrog: it jumps"
    with pytest.raises(WhichColumn):
        texts(text)
    assert [word.text for word in read_words(text.encode(), "A")] == ["owl", "kite", "frog"]


def test_an_annotated_word_is_matched_by_its_plain_guesses():
    text = "kite (noun)\nbat (animal)\nsofa/couch\nstair(s)\nchat (m)\nramasser [qch]\nto swim"
    guesses = ["kite", "bat", "sofa couch", "stair stairs", "chat", "ramasser", "swim"]
    everything = [*" ".join(guesses).split(), "noun", "animal", "qch", "to"]
    for word, right in zip(read_words(text.encode()), guesses, strict=True):
        assert [each for each in everything if guess_matches(each, word, "en")] == right.split()


@pytest.mark.parametrize(
    ("guess", "answer", "is_right"),
    [
        ("bat", "bat (cricket)", True),
        ("amie", "ami(e)", True),
        ("asseoir", "(s’)asseoir", True),
        ("couch", "sofa (UK) / couch (US)", True),
        ("km", "km/h", False),
        ("sofa/chair", "sofa", False),
    ],
)
def test_D15_brackets_and_slashes_in_an_answer(guess, answer, is_right):
    assert guess_matches(guess, answer) == is_right


def test_two_senses_of_a_word_both_stay():
    assert texts("bat (animal)\nbat (cricket)\nowl (bird)") == [
        "bat (animal)",
        "bat (cricket)",
        "owl",
    ]


def test_what_is_left_out_is_quoted():
    assert [
        Translator()(note) for note in preview_words(b"owl (bird)\nAnimal Words\nfox").notes
    ] == [
        "Row 1: the remark “(bird)” was left out of its word.",
        "Row 2: “Animal Words” was skipped as a title or a comment.",
    ]


@pytest.mark.parametrize(
    "odd",
    [
        "Short Vowels",
        "B",
        "B bridge",
        "short a words",
        "fox 12",
        "<td>fox",
        "fox - it is red",
        "Toys",
    ],
)
def test_what_does_not_look_like_a_word_is_kept_and_pointed_out(odd):
    lines = ["owl", "ice cream", odd, "arc-en-ciel", "l’âne", "sofa/couch", "pomme de terre"]
    preview = preview_words("\n".join(lines).encode())
    assert [word.text for word in preview.items] == lines
    assert flagged(preview) == [odd]


@pytest.mark.parametrize(
    "text",
    [
        "Legal Surname,Legal Forename,Preferred Name\nMoss,Nia,Nia Moss\nReed,Thomas,Tom Reed\n"
        "Park,Iris,Iris Park",
        'Surname,Forename,Known as\nMoss,Nia,N/A\nReed,Thomas,"Reed, Tom"\nPark,Iris,-',
        "Surname,Forename,Preferred Name\nMoss-Hale,Nia,Nia Hale\nReed,Thomas,Tom Baker\n"
        "Park,Iris,Iris Park",
        'Student Name,Nickname\n"Moss, Nia A.",\n"Reed, Thomas",Tom\n"Park Jr., Iris",Iris Park',
        "Name,Surname\nNia Moss,Moss\nTom Reed,Reed\nIris Park,Park",
        "First name,Age\nNia Moss,8\nTom Reed,8\nIris Park,9",
        "Student_id,Last_name,First_name,Dob,Contact_name\nE1,Moss,Nia,3/3/2015,Dora Moss\n"
        "E1,Moss,Nia,3/3/2015,Al Moss\nE2,Reed,Tom,4/3/2015,Eve Reed\nE3,Park,Iris,5/3/2015,Jo",
        "Student,Parent,Phone\nNia Moss,Dora,01\nTom Reed,Eve,02\nNia Moss,Al,03\nIris Park,Jo,04",
        "Name,Test,Mark\nNia Moss,A,3\nNia Moss,B,4\nTom Reed,A,5\nTom Reed,B,2\nIris Park,A,1",
        "Timestamp,Name\n10:00,Nia Moss\n10:05,Tom Reed\n10:07,nia moss\n10:09,Iris Park",
        "- **Nia** Moss\n- **Tom** Reed\n- [ ] Iris Park",
        "1.\tNia Moss\n2.\tTom Reed\nIris Park",
        "MOSS Nia ⭐\nREED Tom\nPARK Iris ✅ ⭐",
        "Nia Moss - Tom Reed - Iris Park",
    ],
)
def test_each_pupil_is_read_once_and_with_no_surname(text):
    assert read_roster(text.encode()) == ["Nia", "Tom", "Iris"]


@pytest.mark.parametrize(
    "text",
    [
        "Nom;Prénom;Né le;Responsable\nROY;Léo;1/2/2016;Paul\nROY;Léo;1/2/2016;Lise\n"
        "ROY;Léo;3/4/2016;Marc\nHAIE;Zoé;5/6/2016;Eve",
        "Student ID,Name,Subject\n1,Léo Roy,Art\n1,Léo Roy,PE\n2,Léo Roy,Art\n3,Zoé Haie,Art",
        "Name,Class,Parent\nLéo Roy,4A,Paul\nLéo Roy,4A,Lise\nLéo Roy,4B,Marc\nZoé Haie,4A,Eve",
        "First name,Last name,Mark\nLéo,Roy,3\nLéo,Roy,4\nZoé,Haie,5",
        "Léo\nLéo\nZoé",
    ],
)
def test_two_pupils_of_one_name_stay_two(text):
    preview = preview_roster(text.encode())
    assert preview.items == ["Léo", "Léo 2", "Zoé"]
    assert "reading.namesake" in [note.code for note in preview.notes]


def test_names_that_differ_by_a_vowel_sign_are_two_pupils():
    assert read_roster("राम\nरमा".encode()) == ["राम", "रमा"]


@pytest.mark.parametrize(
    ("line", "shown"),
    [("TBC", "TBC"), ("Absent today", "Absent"), ("Hedgehogs", "Hedgehogs"), ("T0m", "T0m")],
)
def test_what_does_not_look_like_a_first_name_is_pointed_out(line, shown):
    text = f"Nia\nJean-Éloi\n{line}\nLéo P.\nLéo Ma.\nN’Golo"
    assert flagged(preview_roster(text.encode())) == [shown]
