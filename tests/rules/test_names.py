import pytest

from kit.rules.names import clean_name, find_pupil, name_key, pupil_named
from kit.rules.record import Pupil

ALIREZA = "علی\u200cرضا"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Léo", "LEO"),
        ("Léo", " Le\u0301o\u200b"),
        ("Léo P.", "leo p"),
        ("Jean-Luc", "jean luc"),
        ("O’Neil", "ONeil"),
        ("T.J.", "TJ"),
        ("Søren", "Soren"),
        ("Işık", "IŞIK"),
        ("Νίκος", "ΝΙΚΟΣ"),
        ("مُحَمَّد", "محمد"),
        (ALIREZA, "علی رضا"),
        ("ｶﾞﾝ", "ガン"),
    ],
)
def test_two_ways_of_typing_one_name_are_one_pupil(one, other):
    assert name_key(one) == name_key(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("राम", "रमा"),
        ("কমল", "কমলা"),
        ("มานี", "มานะ"),
        ("カン", "ガン"),
        ("Андрей", "Андреи"),
        ("Léa H.", "Leah"),
        ("Léo", "Léo 2"),
        ("Léo 🐱", "Léo 🐶"),
        ("?", "!"),
    ],
)
def test_two_names_are_two_pupils(one, other):
    assert name_key(one) != name_key(other)


def test_a_name_keeps_its_joiners_and_nothing_else_that_is_unseen():
    assert clean_name(f"\u202e {ALIREZA}\t\x00B\xado\ud800") == f"{ALIREZA} Bo"
    assert clean_name("\u200d \u200c") == ""


def test_where_a_stored_room_has_both_spellings_each_finds_their_own():
    pupils = [Pupil("1", "Léo"), Pupil("2", "Leo")]
    found = [find_pupil(name, pupils) for name in ("léo", "LEO", "Lèo", "Léa")]
    assert found == [pupils[0], pupils[1], pupils[0], None]


def test_a_typed_name_has_the_id_that_version_1_files_hold():
    assert pupil_named("Léo").id == "fb5cfc1f523f"
