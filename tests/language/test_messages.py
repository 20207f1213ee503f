import locale

import pytest

import kit
from kit.language import ArdoiseError, Message, Translator, current_language, message
from kit.rules import check_equation
from kit.rules.codec import decode, encode


@pytest.fixture
def environment(monkeypatch):
    def set_to(system=None, **variables):
        for name in ("ARDOISE_LANG", "LC_ALL", "LC_MESSAGES", "LANG"):
            monkeypatch.delenv(name, raising=False)
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(locale, "getlocale", lambda: (system, None))

    return set_to


@pytest.mark.parametrize(
    ("settings", "language"),
    [
        ({}, "en"),
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "fr_FR", "LC_ALL": "en_GB"}, "en"),
        ({"system": "French_France"}, "fr"),
        ({"ARDOISE_LANG": "FR", "LANG": "en_GB"}, "fr"),
        ({"ARDOISE_LANG": "klingon", "LANG": "fr_FR"}, "fr"),
    ],
)
def test_the_language_follows_ARDOISE_LANG_then_the_locale(environment, settings, language):
    environment(**settings)
    assert current_language() == language


def test_set_language_comes_first_even_for_verdicts_and_errors_already_made():
    verdict, error = check_equation("1+1=3"), ArdoiseError("game.over")
    english = verdict.message, str(error)
    kit.set_language("Français")
    assert (verdict.message, str(error)) == (
        Translator("fr")(verdict.reason),
        Translator("fr")("game.over"),
    )
    assert verdict.message not in english
    assert str(error) not in english


@pytest.mark.parametrize("name", ["de", "", "frog", None, 3])
def test_another_language_is_refused_and_changes_nothing(name):
    with pytest.raises(ArdoiseError):
        kit.set_language(name)
    assert current_language() == "en"


def test_zero_is_plural_in_english_and_singular_in_french():
    said = [
        Translator(language)("elements.count", n=n) for language in ("en", "fr") for n in (0, 1, 2)
    ]
    assert [text.endswith("s") for text in said] == [True, False, True, False, False, True]


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("n", [-1, 21, 1_000_000])
def test_a_negative_or_large_number_is_plural(language, n):
    assert Translator(language)("elements.count", n=n).endswith("s")


@pytest.mark.parametrize(
    ("items", "english", "french"),
    [
        ("", "", ""),
        ("a", "a", "a"),
        ("ab", "a and b", "a et b"),
        (["{0}", "b", "{1}", "d"], "{0}, b, {1} and d", "{0}, b, {1} et d"),
    ],
)
def test_a_list_has_no_comma_before_its_last_item(items, english, french):
    for language, text in (("en", english), ("fr", french)):
        say = Translator(language)
        assert say("tiles.unknown", face=tuple(items)) == say("tiles.unknown", face=text)


def test_a_message_travels_as_plain_data_with_its_lists_and_inner_messages():
    kinds = tuple(message(f"elements.many.{kind}") for kind in ("line", "circle", "star"))
    sent = decode(encode(message("drawing.not_allowed", kinds=kinds)), Message)
    assert Translator("en")(sent) == "Here you can only draw lines, circles and stars."


@pytest.mark.parametrize(
    ("name", "said"), [("Ana", "d’Ana"), ("Éli", "d’Éli"), ("Bo", "de Bo"), ("Yann", "de Yann")]
)
def test_french_elides_before_a_name(name, said):
    assert Translator("fr")("stage.strike", name=name) == f"Annuler le dessin {said}"


def test_a_users_text_stays_text():
    assert "{face.__class__}" in Translator()("tiles.unknown", face="{face.__class__}")


def test_french_punctuation_never_starts_a_line():
    assert "\u00a0!" in Translator("fr")(check_equation("1+1=2").reason)
