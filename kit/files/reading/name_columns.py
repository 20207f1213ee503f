"""Finds the columns of a class list that hold the pupils' names."""

import re

from msgspec import Struct

from kit.files.reading.headings import ADULT, Role
from kit.files.reading.names import (
    Name,
    count_first_names,
    is_first_name,
    joined_name,
    marked_order,
    split_name,
)
from kit.files.reading.previews import WhichColumn
from kit.files.reading.sheet_table import EVERY_COLUMN, SheetTable
from kit.files.reading.sheets import Row
from kit.files.tidying import fold
from kit.language import ArdoiseError

_FULL: tuple[Role, ...] = ("full", "first_last", "last_first")
_NAMES: tuple[Role, ...] = ("first", "usual_first", "last", "usual_last", "name", *_FULL)
_NOT_NAME = re.compile(
    r"(?i).*[\d@].*|.|f[ée]minin|masculin|(?:fe)?male|fille|gar[cç]on|oui|non?|yes"
)


class NameColumns(Struct, frozen=True):
    """The indices of the columns of full names, or of first names and surnames, best first.

    Beside full names, `first` holds the names that some pupils prefer.
    """

    full: tuple[int, ...] = ()
    first: tuple[int, ...] = ()
    last: tuple[int, ...] = ()
    prefers_full: bool = False  # The preferred names are full names too.

    def first_name(self, row: Row) -> str:
        cells = (row.cell(index) for index in self.first)
        return next((cell for cell in cells if fold(cell) not in ("", "n a", "none", "null")), "")

    def preferred(self, row: Row, name: Name) -> Name:
        if self.first:
            name = joined_name((self.full and self.first_name(row)) or name.first, name.last)
        if self.prefers_full and row.cell(self.first[0]) and not is_first_name(name.first):
            return Name(split_name(name.first, "first").first, name.last)
        return name


def name_like_columns(table: SheetTable) -> list[int]:
    """Return the columns that may hold names, by their heading or else by their cells."""

    def has_names(index: int) -> bool:
        varied = len(set(table.values[index])) > len(table.values[index]) / 2
        is_alone = len(table.text_columns) == 1
        return is_alone or (varied and table.share(index, _NOT_NAME.fullmatch) < 0.4)

    roles = table.roles
    return [i for i in table.text_columns if (roles[i] in _NAMES if i in roles else has_names(i))]


def find_name_columns(table: SheetTable, asked: str) -> NameColumns:
    """Return the columns to read, or raise `WhichColumn` for the teacher to choose."""
    candidates = name_like_columns(table)
    if asked == EVERY_COLUMN:
        return NameColumns(full=tuple(candidates))
    if asked:
        return _chosen_column(table, asked, candidates)
    # One heading cannot stand over both halves of "Roy, Tom".
    headed = table.with_role(*_NAMES) and not (table.has_lone_heading and len(candidates) > 1)
    if found := _by_headings(table) if headed else _by_cells(table, candidates):
        return found
    if candidates:
        raise WhichColumn("reading.which_names", table.choices_and_all(candidates))
    raise ArdoiseError("reading.no_names")


def _pupil_columns(table: SheetTable, *roles: Role) -> tuple[int, ...]:
    """Return the filled columns with these roles, but not those grouped under "Parent"."""
    found = (index for role in roles for index in table.with_role(role) if index in table.values)
    return tuple(index for index in found if not ADULT.search(fold(table.group_heading(index))))


def _by_headings(table: SheetTable) -> NameColumns | None:
    # A register may give the legal name beside the one that the pupil goes by.
    legal = {index for index in table.roles if "legal" in fold(table.heading(index))}
    if any(len({*_pupil_columns(table, role)} - legal) > 1 for role in ("first", "name", "full")):
        return None
    first = tuple(sorted(_pupil_columns(table, "usual_first", "first"), key=legal.__contains__))
    last, name = _pupil_columns(table, "usual_last", "last"), _pupil_columns(table, "name")
    french = name and fold(table.heading(name[0])).startswith("nom")
    if _pupil_columns(table, "first") or (first and last):
        return _with_surnames(table, first)
    if name and last and not french and table.share(name[0], marked_order) < 0.5:
        return NameColumns(first=name, last=last)  # "Name" beside "Surname".
    if french and _holds_surnames(table, name[0]) and not _pupil_columns(table, *_FULL):
        return _with_surnames(table, first) if first else None
    full = _pupil_columns(table, *_FULL, "name") or first
    return NameColumns(full=full[:1], first=first * (full != first)) if full else None


def _holds_surnames(table: SheetTable, index: int) -> bool:
    """Say whether "Nom" means the surname, its first names being missing or elsewhere."""
    others = table.with_role("first") or len(name_like_columns(table)) > 1
    alike = not _mostly_spaced(table, index) and not count_first_names(table.values[index])
    return alike and bool(others or table.share(index, str.isupper) > 0.5)


def _with_surnames(table: SheetTable, first: tuple[int, ...]) -> NameColumns:
    last = _pupil_columns(table, "usual_last", "last", "name", *_FULL)
    # Of a pupil's and a parent's "Nom", the nearer belongs with this "Prénom".
    rank: dict[Role, int] = {"usual_last": 0, "last": 1, "name": 1}
    nearest = sorted(last, key=lambda i: (rank.get(table.roles[i], 2), abs(i - first[-1])))
    cells = table.values.get(first[0], [])
    are_full = sum(not is_first_name(cell) for cell in cells) > max(1, len(cells) / 2)
    if are_full and not last:
        return NameColumns(full=first[:1])
    is_usual = table.roles[first[0]] == "usual_first"
    return NameColumns(first=first, last=tuple(nearest), prefers_full=are_full and is_usual)


def _by_cells(table: SheetTable, candidates: list[int]) -> NameColumns | None:
    # Names stand side by side; a column further off, beyond dates or marks, is a town or a parent.
    if len(candidates) > 2 and candidates[1] == candidates[0] + 1:
        is_cut_off = any(candidates[1] < index < candidates[2] for index in table.values)
        candidates = candidates[:2] if is_cut_off else candidates
    first = candidates[0] if len(candidates) == 1 else _first_of_pair(table, candidates)
    # With the names' column lost, a few remarks may be all the text that is left.
    if first is None or (table.header and len(table.values[first]) < len(table.body) / 2):
        return None
    if len(table.text_columns) > 1:
        table.notes.add("reading.first_names_in", column=table.choices([first])[0].label)
    last = tuple(index for index in candidates if index != first)
    return NameColumns(first=(first,), last=last) if last else NameColumns(full=(first,))


def _first_of_pair(table: SheetTable, pair: list[int]) -> int | None:
    """Return which of two columns has the first names, if the other has their surnames."""
    if len(pair) != 2 or any(table.share(index, marked_order) > 0.5 for index in pair):
        return None
    mixed_case = [index for index in pair if table.share(index, str.isupper) <= 0.8]
    if len(mixed_case) == 1:
        return mixed_case[0]
    known = {index: count_first_names(table.values[index]) for index in pair}
    # "Smith, John" typed with no quotes; a spreadsheet puts no space after its commas.
    typed = table.sheet.separator == ", " and pair[1] == pair[0] + 1
    if typed and known[pair[0]] <= known[pair[1]] / 3:
        return pair[1]
    fewer, more = sorted(known, key=known.__getitem__)
    clear = known[more] >= max(2, len(table.values[more]) / 4, 6 * known[fewer])
    return more if clear and not _mostly_spaced(table, more) else None


def _mostly_spaced(table: SheetTable, index: int) -> bool:
    return table.share(index, lambda cell: " " in cell) > 0.5


def _chosen_column(table: SheetTable, asked: str, candidates: list[int]) -> NameColumns:
    """Read the column that the teacher chose, with its surnames if they are beside it."""
    index = table.chosen_column(asked, candidates)
    role = table.roles.get(index)
    if role == "private":
        raise WhichColumn("reading.private_column", table.choices(candidates))
    if role in ("first", "usual_first"):
        return _with_surnames(table, (index,))
    others = tuple(each for each in candidates if each != index)
    if role is None and len(others) == 1 and not _mostly_spaced(table, index):
        return NameColumns(first=(index,), last=others)
    return NameColumns(full=(index,))
