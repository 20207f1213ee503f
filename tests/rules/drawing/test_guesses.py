import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kit.language import ArdoiseError
from kit.rules.drawing.guesses import LONGEST_GUESS, guess_matches, is_near_miss
from kit.rules.words import Word
from tests.rules.drawing.repeats import find_repeats


def pairs(en, fr):
    """Run a test on each "guess / answer", in its own language and with none given."""
    cases = [
        (*pair.strip().split(" / "), language)
        for spoken, text in (("en", en), ("fr", fr))
        for pair in text.split("|")
        for language in (spoken, None)
    ]
    return pytest.mark.parametrize(("guess", "answer", "language"), cases)


def is_right_both_ways(one, other, language):
    return guess_matches(one, other, language) and guess_matches(other, one, language)


@pairs(
    en="CAT / cat | cafe / café | encyclopaedia / encyclopædia | ｃａｔ / cat",
    fr="ELEPHANT / éléphant | coeur / cœur | ŒUF / oeuf | garcon / garçon | e\u0301cole / école",
)
def test_D15_case_accents_and_ligatures_do_not_count(guess, answer, language):
    assert is_right_both_ways(guess, answer, language)


@pairs(
    en="icecream / ice cream | snow  man / snowman | t shirt / T-shirt | theBFG / The BFG",
    fr="arc en ciel / arc-en-ciel | cerfvolant / cerf-volant | porte\u00a0manteau / portemanteau",
)
def test_D15_spaces_and_hyphens_do_not_count(guess, answer, language):
    assert is_right_both_ways(guess, answer, language)


@pairs(
    en="a cat / cat | an apple / the apple | some cheese / cheese | lion king / The Lion King",
    fr="""le chat / chat | une lune / la lune | l'arbre / arbre | l’œuf / un œuf | l avion / avion
        | les coeurs / cœur | de l’eau / eau | du thé / thé | des dés / dé | le lit / lit""",
)
def test_D15_a_leading_article_does_not_count(guess, answer, language):
    assert is_right_both_ways(guess, answer, language)


@pairs(
    en="""cats / cat | buses / bus | boxes / box | cherries / cherry | keys / key | heroes / hero
        | mice / mouse | children / child | feet / foot | knives / knife | leaves / leaf
        | cacti / cactus | dice / die | snowmen / snowman | oases / oasis | chillies / chilli
        | dwarves / dwarfs | skis / ski | cookies / cookie | princesses / princess""",
    fr="""chats / chat | chevaux / cheval | bateaux / bateau | hiboux / hibou | yeux / œil
        | cheveux / cheveu | vitraux / vitrail | pneus / pneu | tuyaux / tuyau | prés / pré
        | messieurs / monsieur | séries / série | sandwiches / sandwichs""",
)
def test_D15_a_plural_does_not_count(guess, answer, language):
    assert is_right_both_ways(guess, answer, language)


@pairs(
    en="""mothers-in-law / mother-in-law | passers-by / passerby | teddybears / teddy bear
        | chests of drawers / chest of drawers | bookshelves / book shelf""",
    fr="""pommes de terre / pomme de terre | arcs-en-ciel / arcenciel | choux-fleurs / chou fleur
        | bonshommes de neige / bonhomme de neige | chevaux à bascule / cheval à bascule
        | des chauves-souris / chauve-souris | des a coudre / dé à coudre""",
)
def test_D15_a_plural_inside_a_compound_does_not_count(guess, answer, language):
    assert is_right_both_ways(guess, answer, language)


@pairs(
    en="""cat! / cat | "a cat"... / cat | bird's nest / bird’s nest | birds nest / bird’s nest
        | tom & jerry / Tom and Jerry | cat 🐱 / cat | c\u200bat / cat""",
    fr="« le chat » ? / chat | boucle d'or / Boucle d’or | boucle dor / Boucle d’or",
)
def test_D15_apostrophes_and_stray_punctuation_do_not_count(guess, answer, language):
    assert guess_matches(guess, answer, language)


def test_D15_a_listed_synonym_is_right_in_any_of_its_forms():
    rabbit = Word("rabbit", synonyms=("bunny",))
    assert guess_matches("The Bunnies!", rabbit, "en")
    assert not guess_matches("hare", rabbit, "en")


@pairs(
    en="""car / carpet | bu / bus | glas / glass | corn / acorn | new / news | can / canes
        | princes / princess | leave / leaves | skies / ski | toes / to | ax / axe | base / basis
        | dies / dice | spice / spouse | pen / aspen | a pen / aspen | cat dog / cat | me / theme
        | horse hoe / horse shoe | ice / ice cream | 12 / 1/2 | the / cat | plan / planes""",
    fr="""poi / pois | pin / lapin | une / lune | l'une / lune | cheval / cheveux | mai / maïs
        | moi / mois | frais / fraises | ours / ourses | l’arme / larme | l'évier / levier
        | sert / dessert | vert / thé vert | bal / baux | chat / chatte | poison / poisson
        | vis / vies | ver / verre | pomme / pomme de terre | gri / gris | roue / roux
        | chasses / châssis""",
)
def test_D15_a_different_word_is_never_right(guess, answer, language):
    assert not guess_matches(guess, answer, language)


def test_D15_a_language_knows_only_its_own_articles_and_plurals():
    assert not guess_matches("la cat", "cat", "en")
    assert not guess_matches("bosses", "boss", "fr")


def test_an_unknown_language_is_refused():
    with pytest.raises(ArdoiseError):
        guess_matches("Katze", "Katze", "klingon")


@pairs(
    en="elefant / elephant | girafe / giraffe | hosue / house | nife / knife | the rabits / rabbit",
    fr="éléfan / éléphant | bato / bateau | chaval / cheval | ipopotame / hippopotame",
)
def test_D15_a_spelling_slip_is_a_near_miss_and_not_right(guess, answer, language):
    assert is_near_miss(guess, answer, language)
    assert not guess_matches(guess, answer, language)


@pairs(
    en="cats / cat | car / cat | car / carpet | dog / elephant | ? / cat",
    fr="le chat / chat | pin / lapin | maison / voiture",
)
def test_D15_a_right_guess_or_quite_another_word_is_no_near_miss(guess, answer, language):
    assert not is_near_miss(guess, answer, language)


@pytest.mark.parametrize(
    "guess",
    ["", "  ", "'", "l'", "\u0301", "\0", "\ud800", ".*", "ﷺ" * 200, "cats " * 40, "cat" * 10**6],
    ids=lambda guess: ascii(guess[:8]),
)
def test_an_empty_odd_or_huge_guess_is_simply_wrong(guess):
    assert not guess_matches(guess, "cat")
    assert not is_near_miss(guess, "cat")


def test_a_guess_is_read_up_to_the_limit():
    assert guess_matches("cat".ljust(LONGEST_GUESS, "!"), "cat")
    assert not guess_matches("cat".ljust(LONGEST_GUESS + 1, "!"), "cat")


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text(max_size=30), st.text(max_size=30))
def test_any_text_is_right_for_itself_and_never_both_right_and_near(guess, other):
    assert guess_matches(f"x{guess}", f"x{guess}")
    assert not (guess_matches(guess, other) and is_near_miss(guess, other))


def test_repeats_are_words_that_a_guess_cannot_tell_apart():
    words = [Word("pâte"), Word("pâté"), Word("vélo", ("bicyclette",)), Word("les bicyclettes")]
    assert list(find_repeats([*words, Word("patte")], "fr")) == [(*words[:2],), (*words[2:],)]
