"""Recognises column headings, in English or French, and gives each a role such as "word"."""

import re
from collections.abc import Callable
from typing import Literal, NamedTuple

from kit.files.tidying import fold

Role = Literal[
    "word", "level", "synonyms", "themes",
    "first", "usual_first", "last", "usual_last", "name", "full", "first_last", "last_first",
    "status", "private", "other",
]  # fmt: skip


class HeadingRoles(NamedTuple):
    """A reader's function from heading to role, and the roles of the columns that it wants."""

    role_of: Callable[[str], Role | None]
    wanted: tuple[Role, ...]


def _by_heading(headings: dict[Role, str]) -> dict[str, Role]:
    return {each.strip(): role for role, listed in headings.items() for each in listed.split(",")}


_OTHER = """n, no, num, numero, number, id, rang, date, note, notes, mark, marks, score, total,
    comment, comments, commentaire, commentaires, remarque, remarques, observations"""
_WORD_HEADINGS = _by_heading({
    "word": """word, words, mot, mots, term, terms, terme, termes, vocabulary, vocabulaire, vocab,
        lexique, spelling, spellings, keyword, keywords, key word, key words, mot cle, mots cles,
        key vocabulary, key vocab,
        vocabulary word, vocabulary words, vocab word, vocab words, spelling word, spelling words,
        target word, mot vocabulaire, mots vocabulaire, mot deviner, mots deviner, mots apprendre,
        word list, liste mots, mots jour, mots semaine, mots reviser, mots dictee, words learn,
        new words, words week, spelling list, vocabulary list,
        mot dessiner, mots dessiner, word draw, words draw, text, texte,
        english, anglais, french, francais, en, fr, spanish, espagnol, german, allemand""",
    "level": "level, levels, niveau, niveaux, difficulty, difficulte, colour, color, couleur",
    "synonyms": """synonym, synonyms, synonyme, synonymes, alternative, alternatives, variantes,
        also accept, accepted answers, other answers, autres reponses, reponses acceptees""",
    "themes": "theme, themes, topic, topics, category, categorie",
    "other": f"""{_OTHER}, definition, definitions, meaning, sens, example, exemple, sentence,
        phrase, translation, traduction, nature, genre, type, article, week, semaine, page,
        classe grammaticale, part speech, word class, image, picture, hint, indice""",
})  # fmt: skip
_PUPIL_HEADINGS = _by_heading({
    "first": """prenom, prenoms, premier prenom, first, first name, first names, firstname, fname,
        vorname, forename, forenames, given name, given names, givenname, christian name""",
    "usual_first": """prenom usuel, prenom usage, preferred name, preferred forename,
        preferred first name, chosen name, known as, goes by, nickname, preferred,
        preferred full name, preferred given name, name used""",
    "last": """last, last name, lastname, lname, nachname, surname, surnames, family name,
        familyname, nom famille, noms famille, nom naissance, nom patronymique, patronyme""",
    "usual_last": "nom usage, nom usuel, preferred surname, preferred last name",
    "name": "nom, noms, name, names",
    "full": "full name, fullname, nom complet, identite, display name, nom affiche",
    "first_last": """prenom nom, prenoms noms, forename surname, first name last name,
        first last name, first name surname, name surname""",
    "last_first": """nom prenom, noms prenoms, nom prenoms, surname forename, last first,
        last name first name, surname first name, surname name""",
    "status": "role, roles",
    "other": f"""{_OTHER}, classe, class, form, reg, reg group, year, year group, niveau, group,
        groups, groupe, groupes, division, house, option, regime, moyenne, grade""",
})  # fmt: skip
_LITTLE_WORDS = {"a", "and", "d", "de", "des", "du", "et", "l", "la", "of", "s", "the", "to"}
_PUPIL = re.compile(
    r"\b(?:eleve|ele|enfant|etudiant|apprenant|student|pupil|learner|participant|child(?:ren)?)s?\b"
)
_FORM_HINT = re.compile(r"(?i)[(\[](?:required|optional|obligatoire|facultatif)[)\]]")
_PRIVATE = re.compile(
    r"\b(?:nee?|naissance|birth\w*|dob|age|sexe?|gender|ine|upn|e?mail|courriel|tel|telephone"
    r"|phone|mobile|portable|add?ress?e?s?|rue|street|ville|commune|town|city|cp|postal|postcode"
    r"|pays|country|medical|sante|allergi\w+|password|passe|username|identifiant)\d*\b"
)
ADULT = re.compile(
    r"\b(?:parent|parental|responsable|resp|pere|mere|tuteur|guardian|carer|mother|father|contact"
    r"|teacher|tutor|enseignant|professeur)e?s?\d*\b"
)
# A list with one of these has a row for each contact, subject or answer, not for each pupil.
REPEATING = re.compile(
    r"\b(?:parent|responsable|guardian|carer|contact|relation|subject|matiere|timestamp|horodat)"
)
# What else may differ between two pupils, but not between one pupil's contacts.
PUPIL_DETAIL = re.compile(r"^(?:classe?|form|year|grade|age|sexe?|gender)$")
# What tells two pupils of one name apart.
IDENTITY = re.compile(
    rf"{_PUPIL.pattern} ?(?:id|no|number)\b|^(?:id|n eleve|studentid|sis (?:user )?id)$"
    r"|\b(?:nee?(?: e)? le|date (?:de )?naissance|birth\w*|dob|ine|upn|admission n\w+)\b"
)


def _key(heading: str) -> str:
    """Normalise a heading: drop little words, a plural in brackets and the 1 of "Prénom 1"."""
    heading = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", heading)  # "StudentFirstName"
    words = fold(re.sub(r"\((?:e|s|es)\)|(?<![0-9])1$", "", heading)).split()
    return " ".join(word for word in words if word not in _LITTLE_WORDS)


def word_role(heading: str) -> Role | None:
    if heading == "#":
        return "other"
    # "Mot 2" and "Synonyms (optional)" are still what they say.
    return _WORD_HEADINGS.get(_key(re.sub(r"\([^()]*\)|[0-9]+$", "", heading[:60])))


def pupil_role(heading: str) -> Role | None:
    key = _key(_FORM_HINT.sub("", heading[:60]))
    rest = " ".join(_PUPIL.sub("", key).replace("legal", "").split())
    if not rest and _PUPIL.search(key):
        return "full"
    if rest in _PUPIL_HEADINGS:
        return _PUPIL_HEADINGS[rest]
    return "private" if _PRIVATE.search(key) or ADULT.search(key) else None
