"""A word list or class list that the teacher checks and corrects as text, before it is stored."""

import re
from collections.abc import Callable, Sequence
from typing import Generic, Self, TypeVar

from kit.files.forgetting import forget_class
from kit.files.kept_lists import CLASS_LISTS, ClassList, WordList, keep_class, keep_words
from kit.files.limits import LONGEST_ENTRY, MOST_NAMES
from kit.files.pupil_ids import identify
from kit.files.reading.doubtful_entries import doubtful_names, doubtful_words
from kit.files.reading.previews import ColumnChoice, Preview, WhichColumn
from kit.files.reading.roster import preview_roster
from kit.files.reading.sources import Source
from kit.files.reading.words import LEVELS, preview_words
from kit.files.tidying import fold, tidy
from kit.language import ArdoiseError, Message, Translator, message
from kit.rules.names import first_name_key
from kit.rules.record import Pupil
from kit.rules.words import Level, Word, spelling

Item = TypeVar("Item")
Kept = TypeVar("Kept", WordList, ClassList)

_FEW = 3  # When no more pupils than this have gone, any newcomer may be one of them, respelt.
_MOST_NAMED = 8


class ListPreview(Generic[Item, Kept]):
    """A list under correction, one entry a line.

    It holds its source only until it is stored or dropped, so that another column can be read.
    """

    reader: Callable[[Source, str | None], Preview[Item]]

    def __init__(self, say: Translator, title: str, old_title: str = "") -> None:
        self.say, self.title = say, title
        self.old_title = old_title  # That of the kept list which it corrects, if any.
        self.text = ""
        self.notes: tuple[Message, ...] = ()
        self.columns: tuple[ColumnChoice, ...] = ()
        self.column: str | None = None
        self.is_ambiguous = False
        self.answers: dict[str, str | None] = {}  # What each name that has gone has become.
        self.source: Source = b""

    def read(self, source: Source, column: str | None = None) -> Self:
        """Read a source and return `self`, which is a copy if a worker's process does it."""
        try:
            preview = self.reader(source, column)
        except WhichColumn as error:
            if not error.columns:
                raise
            self.columns, self.notes, self.is_ambiguous = error.columns, (), True
        else:
            self.show(preview.items)
            doubts = self.doubts()  # These follow the corrections, so they are shown apart.
            self.notes = tuple(note for note in preview.notes if note not in doubts)
            self.columns, self.is_ambiguous = preview.columns, False
        self.source, self.column = source, column
        return self

    @property
    def lines(self) -> list[str]:
        return list(filter(None, map(tidy, self.text.splitlines())))

    def show(self, items: Sequence[Item]) -> None:
        raise NotImplementedError

    def doubts(self) -> tuple[Message, ...]:
        """Return a warning for each line that looks wrong."""
        raise NotImplementedError

    def consequence(self, replaced: Kept) -> list[Message]:
        """Say what is lost if this list replaces a stored one."""
        raise NotImplementedError

    def question(self) -> tuple[str, list[str]] | None:
        """Return a name that has gone and those that it may have become, if any is in doubt."""
        return None

    def keep(self) -> None:
        raise NotImplementedError


class WordsPreview(ListPreview[Word, WordList]):
    """A word list under correction. A line reads "owl", or "owl; easy; barn owl, night owl"."""

    reader = staticmethod(preview_words)

    def show(self, items: Sequence[Word]) -> None:
        self._shown = {self._line(word): word for word in items}
        self._themes = {word.text: word.themes for word in items}
        self.text = "\n".join(self._shown)

    def doubts(self) -> tuple[Message, ...]:
        return doubtful_words([line.partition(";")[0].strip() or line for line in self.lines])

    def consequence(self, replaced: WordList) -> list[Message]:
        return [message("lists.words.lost", n=len(replaced.words))]

    def keep(self) -> None:
        words: dict[str, Word] = {}
        for line in self.lines:
            word = self._shown.get(line) or self._word(line)
            words.setdefault(spelling(word.text), word)
        keep_words(self.title, list(words.values()), self.old_title)

    def _line(self, word: Word) -> str:
        # A synonym such as "rouge" would be read as a level, unless the level stands before it.
        has_level = word.level != "plain" or word.synonyms
        level = self.say(f"lists.level.{word.level}") if has_level else ""
        return "; ".join(filter(None, (word.text, level, ", ".join(word.synonyms))))

    def _word(self, line: str) -> Word:
        text, *rest = (part.strip() for part in line.split(";"))
        level: Level = LEVELS[fold(rest.pop(0))] if rest and fold(rest[0]) in LEVELS else "plain"
        synonyms = tuple(filter(None, map(tidy, ",".join(rest).split(","))))
        if not text or max(map(len, (text, *synonyms))) > LONGEST_ENTRY:
            raise ArdoiseError("lists.bad_line", line=line[:30], most=LONGEST_ENTRY)
        return Word(text, synonyms, level, self._themes.get(text, ()))


class ClassPreview(ListPreview[str, ClassList]):
    """A class list under correction. A line is a pupil's display name."""

    reader = staticmethod(preview_roster)

    @property
    def lines(self) -> list[str]:
        return list(filter(None, map(tidy, re.split("[,;\n]", self.text))))

    def show(self, items: Sequence[str]) -> None:
        self.text = "\n".join(items)

    def doubts(self) -> tuple[Message, ...]:
        return doubtful_names(self.lines)

    def consequence(self, replaced: ClassList) -> list[Message]:
        if self.old_title:
            return [message("lists.classes.lost", n=len(replaced.pupils))]
        gone, _ = self._changes(replaced)
        names = ", ".join(gone[:_MOST_NAMED] + ["…"] * (len(gone) > _MOST_NAMED))
        staying = len(replaced.pupils) - len(gone)
        return [
            *[message("lists.classes.stay", n=staying)] * bool(staying),
            *[message("lists.classes.go", n=len(gone), names=names)] * bool(gone),
            message("lists.classes.other_class"),
        ]

    def question(self) -> tuple[str, list[str]] | None:
        old = CLASS_LISTS.find(self.old_title or self.title)
        gone, come = self._changes(old) if old else ([], [])
        for former in (name for name in gone if name not in self.answers):
            namesakes = [name for name in come if first_name_key(name) == first_name_key(former)]
            if names := namesakes or (come if max(len(gone), len(come)) <= _FEW else []):
                return former, names
        return None

    def keep(self) -> None:
        replaced = CLASS_LISTS.find(self.title)
        kept = keep_class(self.title, self.lines, self._was(), self.old_title)
        if replaced and replaced.salt != kept.salt:
            forget_class(replaced)

    def _changes(self, old: ClassList) -> tuple[list[str], list[str]]:
        """Return the names of the pupils who have gone, and of those who have come."""
        if len(self.lines) > MOST_NAMES:
            raise ArdoiseError("reading.too_many_names", most=MOST_NAMES)
        now = identify(self.lines, old.pupils, old.salt, self._was())
        return _missing(old.pupils, now), _missing(now, old.pupils)

    def _was(self) -> dict[str, str]:
        return {name: former for former, name in self.answers.items() if name}


def _missing(pupils: Sequence[Pupil], among: Sequence[Pupil]) -> list[str]:
    ids = {pupil.id for pupil in among}
    return [pupil.name for pupil in pupils if pupil.id not in ids]
