"""Games of Lines and Circles of one round, for the tests of the albums."""

from msgspec.structs import replace

from kit.files.albums import albums
from kit.games.album import NO_LIST, class_album
from kit.games.lines_and_circles import moves as m
from kit.games.lines_and_circles.cards import Card
from kit.games.lines_and_circles.state import DrawingOptions
from kit.rules import Word
from kit.rules.drawing.sketch import Sketched
from kit.rules.record import Entry, Record
from kit.tables.new_records import record_for
from tests.games.lines_and_circles.playing import circles


def drawn(word, elements, *pupils, day=1, language="en", right=True):
    """Give a game in which these pupils, at one seat, drew a word. A number is so many circles."""
    elements = circles(elements).elements if isinstance(elements, int) else tuple(elements)
    word = Word(word) if isinstance(word, str) else word
    options = DrawingOptions(language=language)
    header = record_for("lines_and_circles", options, [(), pupils, ()]).header
    events = (
        m.Dealt(0, (0,), (1, 2), Card((word,) * 6, word, word)),
        m.Picked(word),
        Sketched(1, 0, 0, elements),
        m.Announced((1,)),
        m.Revealed(1),
        m.Judged(1, right),
        m.Entered("result"),
    )
    header = replace(header, started=f"2026-09-{day:02}T09:00:00+02:00")
    return Record(header, (Entry(0, 0, events=events),))


def struck(record):
    return Record(record.header, (*record.entries, Entry(1, 0, events=(m.Struck(1, 1),))))


def album(title="", language="en"):
    """Return each word's fewest elements, followed by its drawers' names."""
    entries = albums().best(class_album(title) if title else NO_LIST, language)
    return {e.noted.word: (e.noted.count, *(each.name for each in e.drawers)) for e in entries}
