"""Finds the rows that are not entries: titles, section headings, comments and closing notes."""

import re
from itertools import pairwise

from kit.files.reading.names import count_first_names
from kit.files.reading.sheets import Row
from kit.files.reading.typed_lists import has_marker, is_content, is_deck_word, is_numeric
from kit.files.tidying import fold

_COMMENT = re.compile(r"(?i)# |##|//|©|www\.|https?://|look,? say,? cover|[-=_: ]{3,}$")
# These name a part of a list, wherever they stand.
_SECTION = re.compile(
    r"(?:semaine|week|liste?|periode|unite?|lecon|lesson|chapitre|chapter|sequence|serie|year"
    r"|groupe?|classe?|page|table) (?:no? ?)?\d"
    r"|(?:total )?\d+ (?:mots|words)$|total \d+$"
)
_ABOUT_WORDS = re.compile(r"\b(?:mots(?! croises| fleches)|words|vocab(?:ulaire|ulary)?|lexique)\b")
_DAY = r"(?:(?:mon|tues|wednes|thurs|fri)day|(?:lun|mar|mercre|jeu|vendre)di)"
# These name a list, if they stand over it.
_TITLE = re.compile(
    rf"{_ABOUT_WORDS.pattern}|^{_SECTION.pattern}|\b(?:spellings?(?! bee)|(?:word|class|my) list"
    r"|ma liste|eleves|pupils|students|(?<!cash )register|roster|cp|c[em][12]|[3-6] ?(?:e|eme)"
    r"|20\d\d 20\d\d|export(?:ed|e)?|generated|printed|(?:primary|junior|infant|elementary) school"
    rf"|(?:unit|week|semaine|semaine du|week \w+|autumn|spring|summer|term|{_DAY}) \d+\w*)\b"
    r"|^(?:liste? (?:des|of|d appel)|classe de|ecole \w+|le son) |\w high school$"
    r"|^(?:column|colonne) ?1$|^(?:petite|moyenne|grande) section$"
    r"|^(?:terminale|premiere|seconde) \w{1,4}$"
)
# These may be entries too, so they are titles only where they stand out.
_TOPIC = re.compile(
    r"\b(?:animals|animaux|pets|foods?|aliments|nourriture|fruits|vegetables|legumes|colou?rs"
    r"|couleurs|clothes|vetements|transports?|vehicles|vehicules|jobs|metiers|sports|weather|meteo"
    r"|seasons|saisons|shapes|formes|toys|jouets|objects|objets|insects|insectes|minibeasts|plants"
    r"|plantes|instruments|body|nouns|verbs|verbes|adjectives|adjectifs|homework|devoirs|dictee"
    r"|orthographe|phonics|class|topic|theme|list|liste)\b"
    r"|^(?:items?|names?|noms?|bonus|extras?|challenge|defi|extension|revisions?)$"
)
_SETTING = re.compile(
    r"spring|summer|autumn|winter|printemps|ete|automne|hiver|christmas|noel|easter|paques"
    r"|halloween|carnaval|rentree|holidays|vacances|space|espace|farm|ferme|school|ecole|seaside"
    r"|jungle|zoo|nature|corps|family|famille|kitchen|cuisine|music|musique|sciences?|maths"
    r"|geometry|geometrie|sport|romans|vikings|egypt|egypte"
)
_PHRASE = re.compile(r"(?:L[ea] |L['’]|(?:At t|In t|T)he |Les |Nos |Our |Things )[a-zà-ÿ ]+")
_CLASS_NAME = re.compile(r"(?:Les|The) \w+s|[A-Z][a-z]{3,}s|Reception|Nursery")
_PROSE = re.compile(
    r"(?:Dear|Chers|Chères|Please|Merci de) |(?:Bonjour|Hello|Hi)(?: all| à tous)?,|N\.?B\b"
    r"|(?:Notes?|Absente?s?|Remarque|Attention|Test) ?:|[A-ZÀ-Ý]\S* (?!de )\S+ .*[a-zà-ÿ]{3} ?[.!]$"
)
_SIGN_OFF = re.compile(r"(?:Thank you|Thanks|Merci),|Many thanks|\w+ regards|.*[Cc]ordialement")


def find_titles(rows: list[Row]) -> set[int]:
    """Return the numbers of the rows whose words, or whose looks and place, show a title."""
    gaps = {row.number for above, row in pairwise(rows) if row.number > above.number + 1}
    titles = {row.number for row in rows if _is_comment(row)} | _closing_notes(rows, gaps)
    rest = [row for row in rows if row.number not in titles]
    is_dense = len(gaps) < 0.6 * len(rows)  # Double spacing sets nothing apart.
    underlined = {row.number - 1 for row in rows if re.fullmatch("[-=_]{3,}", row.cells[0])}
    top = 0
    for row, under in pairwise(rest):
        apart = is_dense and under.number > row.number + 1
        if not _is_title(row, rest[top + 1 : top + 30], apart, row.number in underlined):
            break
        top += 1
    for row, under in pairwise(rest[top:]):
        opens = (is_dense and row.number in gaps) or row.number - 1 in titles
        if opens and _is_heading_over(row, under) and _is_topic(row.filled[0]):
            titles.add(row.number)
    # The first block's heading may have passed for the list's title.
    blocks = (_block_headings(rest[start:], gaps) for start in (max(top - 1, 0), top))
    return titles.union((row.number for row in rest[:top]), *blocks)


def _is_topic(text: str) -> bool:
    return bool(_TOPIC.search(fold(text)))


def may_be_title(text: str) -> bool:
    words = fold(text)
    named = _ABOUT_WORDS.search(words) or _SETTING.fullmatch(words)
    return bool(named) or _is_topic(text) or _is_plural(text)


def _is_comment(row: Row) -> bool:
    text, *others = row.filled
    if others or has_marker(text) or is_numeric(text):
        return text != "#" and bool(_COMMENT.match(" ".join(row.filled[:4])))
    if text.isalpha():
        return False
    if _COMMENT.match(text) or text[0] == "#" or text.rstrip("_. ")[-1:] == ":":
        return True
    names_words = text[0].isupper() and " " in text and _ABOUT_WORDS.search(fold(text))
    is_label = re.search(r": ?[^\d ]", text)
    return not is_label and bool(names_words or _SECTION.match(fold(text[:80])))


def _is_title(row: Row, below: list[Row], apart: bool, underlined: bool) -> bool:
    """Say whether a top row is a title; `apart` means that an empty row or a comment follows."""
    text, *others = row.filled
    entries = [each.filled[0] for each in below]
    if has_marker(text) or len(others) > 1 or (others and ":" in text):
        return text[-1] == ":" and len(others) == 1
    if _PROSE.match(",".join(row.cells)) and not _PROSE.match(entries[-1]):
        greets = " " in text and text[-1] not in ".!"
        return apart or greets or text.count(" ") > 4 or entries[0].count(" ") > 2
    # "Léo Petit (CE2)" is no title if the last rows have the like.
    titled = [bool(_TITLE.search(fold(each))) for each in (text, *entries[-3:])]
    if titled[0] and not all(titled) and not text.isalpha():
        return True
    is_name = count_first_names([text]) and " " not in text.partition(":")[0].strip()
    if others or is_name or text.islower() or (len(below) < 2 and len(below[0].filled) < 3):
        return False
    return (
        underlined
        or (apart and all(_style(row) != _style(each) for each in below))
        or text[:2] == text[-2:] == "**" != entries[0][:2]
        or (": " in text and not any(": " in each for each in entries[-2:]))
        or (is_content(text) and all(map(_is_numbered, below[:3])))
        or _names_topic(text, entries, apart)
    )


def _style(row: Row) -> tuple[bool, ...]:
    text = row.filled[0]
    is_phrase = " " in text and not text.istitle()
    return text[0].isupper(), text.isupper(), is_phrase, text[-1].isdigit(), len(row.filled) > 1


def _is_numbered(row: Row) -> bool:
    return has_marker(row.filled[0]) or not is_content(row.filled[0])


def _names_topic(text: str, entries: list[str], apart: bool) -> bool:
    """Tell "Birds" over "owl", "Toys" over "Kite" and "Owls" over pupils from "Paris"."""
    if all(each[0].islower() for each in entries):
        is_upper = text.isupper() and len(text) > 4
        return is_upper or may_be_title(text) or bool(_PHRASE.fullmatch(text))
    if _is_topic(text):
        stands_out = (apart or text[-1] in "sx") and not any(map(_is_topic, entries))
        return stands_out or entries[0].islower()
    pupils = count_first_names(word for each in entries for word in each.split()) > 1
    full = all(" " in each for each in entries)
    is_class = full and (_CLASS_NAME.fullmatch(text) or (apart and " " not in text))
    return bool(is_class and (pupils or apart)) or (pupils and _is_plural(text))


def _is_plural(text: str) -> bool:
    return text[-1] in "sx" and not is_deck_word(text) and is_deck_word(text[:-1])


def _closing_notes(rows: list[Row], gaps: set[int]) -> set[int]:
    """Find a letter's last lines, or sentences and footnotes that stand apart under a list."""
    for place in range(max(1, len(rows) - 5), len(rows)):
        last, *notes = (",".join(row.cells).rstrip(",") for row in rows[place - 1 :])
        prose = [_PROSE.match(note) and not has_marker(note) for note in notes]
        is_prose = all(prose) and not _PROSE.match(last) and len(rows[place].filled) == 1
        is_footnote = re.fullmatch(r"\*[^*]+", notes[0]) and not notes[1:] and last[0] != "*"
        signs_off = _SIGN_OFF.match(",".join(rows[place].cells))
        if rows[place].number in gaps and (is_prose or is_footnote or signs_off):
            return {row.number for row in rows[place:]}
    return set()


def _is_heading_over(row: Row, under: Row) -> bool:
    is_capital = len(row.filled) == 1 and row.filled[0][0].isupper() and not _is_numbered(row)
    return is_capital and (under.filled[0][0].islower() or _is_numbered(under))


def _block_headings(rows: list[Row], gaps: set[int]) -> set[int]:
    """Find the heading of each block, where gaps, bullets or weekdays divide a list in blocks."""
    headings = {
        row.number: row.filled[0] for row, under in pairwise(rows) if _is_heading_over(row, under)
    }
    if not 1 < len(headings) <= (len(rows) + 1) / 3 or min(headings) != rows[0].number:
        return set()
    days = all(re.fullmatch(_DAY, fold(text)) for text in headings.values())
    bulleted = all(_is_numbered(row) for row in rows if row.number not in headings)
    spaced = all((row.number in gaps) == (row.number in headings) for row in rows[1:])
    return set(headings) if days or bulleted or spaced else set()
