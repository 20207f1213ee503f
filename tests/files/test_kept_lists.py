import os

import pytest

from kit.files.folders import data_folder
from kit.files.kept_lists import CLASS_LISTS, WORD_LISTS, keep_class, keep_words
from kit.games.decks import load_deck, make_deck
from kit.language import ArdoiseError
from kit.rules.record import Pupil
from kit.rules.words import Word

OWN = (Word("wombat", ("marsupial",), "red"), Word("zither"))


def files():
    return sorted(path for path in data_folder().rglob("*") if path.is_file())


def ids(names, **options):
    return {pupil.name: pupil.id for pupil in keep_class("CM1", names, **options).pupils}


def test_a_list_is_kept_replaced_and_removed_by_title():
    keep_words("Week 1", OWN[:1])
    keep_words("Animals", OWN[:1])
    keep_words(" week  1", OWN)
    assert WORD_LISTS.open("WEEK 1").words == OWN
    assert [kept.title for kept in WORD_LISTS.browse()[0]] == ["Animals", "week 1"]
    WORD_LISTS.remove("Week 1")
    with pytest.raises(ArdoiseError, match="No list called “Week 1”"):
        WORD_LISTS.open("Week 1")


def test_any_title_has_its_own_file_on_the_shelf():
    titles = ["../up", "a/b", "a:b", "CON", "猫" * 80, "犬", "?"]
    for title in titles:
        keep_words(title, OWN)
    assert [WORD_LISTS.open(title).title for title in titles] == titles
    assert {path.parent for path in files()} == {data_folder() / "word-lists"}


@pytest.mark.parametrize(
    ("keep", "title", "items", "reason"),
    [
        (keep_words, " ", OWN, "title"),
        (keep_words, "x" * 81, OWN, "title"),
        (keep_words, "A", (), "No words"),
        (keep_words, "A", OWN * 10_001, "20000"),
        (keep_class, "A", [" "], "No pupils"),
        (keep_class, "A", ["Léo", "LEO"], "Two pupils"),
        (keep_class, "A", ["x" * 81], "too long"),
        (keep_class, "A", ["Tom"] * 501, "500"),
    ],
)
def test_a_bad_list_is_refused_and_nothing_is_written(keep, title, items, reason):
    with pytest.raises(ArdoiseError, match=reason):
        keep(title, items)
    assert not files()


def test_files_of_version_1_open():
    words, pupils = data_folder() / "word-lists", data_folder() / "class-lists"
    words.mkdir(parents=True)
    pupils.mkdir()
    (words / "a-ca978112ca.json").write_text(
        '{"format":"ardoise-words","version":1,"title":"A","words":'
        '[{"text":"wombat","synonyms":["marsupial"],"level":"red"},{"text":"zither"}]}'
    )
    (pupils / "a-ca978112ca.json").write_text(
        '{"format":"ardoise-class","version":1,"title":"A","salt":"5",'
        '"pupils":[{"id":"7","name":"Tom"}]}'
    )
    assert WORD_LISTS.open("A").words == OWN
    assert CLASS_LISTS.open("A").pupils == (Pupil("7", "Tom"),)


@pytest.mark.parametrize("damage", [b"", b'{"version":1,"ti', b'{"version":1}', b"\xff", b"[]"])
def test_a_damaged_file_is_reported_then_set_aside(damage):
    keep_words("A", OWN)
    (path,) = files()
    for _ in range(2):
        path.write_bytes(damage)
        with pytest.raises(ArdoiseError, match=f"{path.name}” is damaged"):
            WORD_LISTS.open("A")
        assert [trouble.code for trouble in WORD_LISTS.browse()[1]] == ["shelf.damaged"]
        keep_words("A", OWN)
    assert [each.read_bytes() for each in files() if each != path] == [damage] * 2
    assert WORD_LISTS.open("A").words == OWN


@pytest.mark.parametrize("act", [WORD_LISTS.open, WORD_LISTS.remove, lambda t: keep_words(t, OWN)])
def test_a_newer_file_is_refused_and_left_untouched(act):
    keep_words("A", OWN)
    (path,) = files()
    path.write_text('{"version":2}')
    with pytest.raises(ArdoiseError, match="newer"):
        act("A")
    assert path.read_text() == '{"version":2}'


def test_a_full_disk_leaves_the_old_list_whole(monkeypatch):
    def full(_):
        raise OSError("No space left on device")

    keep_words("A", OWN)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(ArdoiseError, match="not saved"):
        keep_words("A", OWN[:1])
    assert WORD_LISTS.open("A").words == OWN
    assert len(files()) == 1


def test_ids_survive_a_new_order_a_new_spelling_and_a_newcomer():
    before, after = ids(["Zoe", "Tom"]), ids(["Anna", "Tom", "Zoé"])
    assert (after["Zoé"], after["Tom"]) == (before["Zoe"], before["Tom"])
    assert after["Anna"] not in before.values()


def test_an_id_follows_a_longer_or_shorter_initial():
    first = ids(["Tom M.", "Tom R."])["Tom M."]
    assert ids(["Tom Ma.", "Tom R."])["Tom Ma."] == first
    assert ids(["Tom Ma."])["Tom Ma."] == ids(["Tom"])["Tom"] == first


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (["Tom"], ["Tom M.", "Tom R."]),
        (["Tom M.", "Tom R."], ["Tom"]),
        (["Tom M."], ["Tom R."]),
        (["Marie"], ["Marie Lou"]),
        (["Léo"], ["Léonie"]),
    ],
)
def test_in_doubt_nobody_inherits_an_id(before, after):
    assert set(ids(before).values()).isdisjoint(ids(after).values())


def test_the_teacher_can_say_who_was_who():
    tom = ids(["Tom"])["Tom"]
    after = ids(["Tom", "Tom R."], was={"Tom R.": "Tom"})
    assert after["Tom R."] == tom != after["Tom"]
    with pytest.raises(ArdoiseError, match="cannot be renamed"):
        ids(["Tom"], was={"Tom": "Anna"})


def test_a_pupil_left_out_is_forgotten_but_comes_back_the_same():
    before = ids(["Tom", "Anna"])
    ids(["Tom"])
    assert "Anna" not in files()[0].read_text()
    assert ids(["Tom", "Anna"]) == before


def test_two_classes_share_no_id():
    assert keep_class("A", ["Tom"]).pupils != keep_class("B", ["Tom"]).pupils


def test_D2_a_long_enough_list_is_the_whole_deck():
    assert make_deck(OWN, "en", needed=2) == OWN


@pytest.mark.parametrize("language", ["en", "fr"])
def test_D2_a_short_list_is_topped_up_always_alike(language):
    deck = make_deck(OWN[:1], language, needed=12)
    assert (deck[0], len(set(deck))) == (OWN[0], 12)
    assert set(deck[1:]) <= set(load_deck(language))
    assert deck == make_deck(OWN[:1], language, needed=12)
    assert deck[1:] != make_deck(OWN[1:], language, needed=12)[1:]


def test_D2_a_mixed_deck_has_every_word_once_and_the_teachers_first():
    first, *others = load_deck("en")
    own = (*OWN, Word(first.text.upper(), level="red"))
    assert make_deck(own * 2, "en", mixed=True) == (*own, *others)


def test_D2_with_no_list_the_deck_is_ours():
    assert make_deck((), "fr", theme="animals") == load_deck("fr", "animals")
