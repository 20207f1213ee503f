"""Reads a class list as display names. Its notes cite row numbers, to keep surnames private."""

from collections import Counter

from kit.files.reading import names
from kit.files.reading.doubtful_entries import doubtful_names
from kit.files.reading.headings import HeadingRoles, Role, pupil_role
from kit.files.reading.name_columns import NameColumns, find_name_columns, name_like_columns
from kit.files.reading.name_rows import one_name_a_row, one_row_a_pupil, pupil_rows
from kit.files.reading.names import Name, Order, marked_order, split_name
from kit.files.reading.previews import ColumnChoice, Preview, WhichColumn
from kit.files.reading.sheet_table import SheetTable, choose_table, sheet_choices
from kit.files.reading.sheets import Row
from kit.files.reading.sources import Source, load_sheets
from kit.language import ArdoiseError, message

_HEADINGS = HeadingRoles(
    pupil_role, ("first", "usual_first", "last", "name", "full", "first_last", "last_first")
)
_ORDERS: tuple[Order, ...] = ("first", "last")
_HEADED_ORDERS: dict[Role | None, Order] = {"first_last": "first", "last_first": "last"}


def read_roster(source: Source, column: str | int | None = None) -> list[str]:
    """Read a class list from a path or from bytes, and return a display name for each pupil.

    `column` is as for `read_words`, and names the first names or the full names. For full names it
    may end in ":first" or ":last", to say where the first name stands ("A:last").
    """
    return preview_roster(source, column).items


def preview_roster(source: Source, column: str | int | None = None) -> Preview[str]:
    """Read as `read_roster` does, and also say what was skipped and which columns there are."""
    order = next((each for each in _ORDERS if str(column).endswith(f":{each}")), None)
    column = str(column).removesuffix(f":{order}") if order else column
    sheets = load_sheets(source)
    table, asked = choose_table(sheets, _HEADINGS, column)
    if not table.body:
        raise ArdoiseError("reading.no_names")
    for row in table.titles:
        table.notes.add("reading.title", row=row.number)
    if not asked and (lines := one_name_a_row(table)):
        columns = NameColumns(full=(0,))
        table.set_body(lines)
    else:
        columns = find_name_columns(table, asked)
    found = pupil_rows(table, columns)
    orders: tuple[ColumnChoice, ...] = ()
    if columns.full:
        found, orders = _split_full_names(table, columns.full[0], found, order, chosen=bool(asked))
    for row, name in found:
        if name.last.islower() and name.first.istitle():  # "New starters" is no pupil.
            table.notes.add("reading.doubtful_name", row=row.number, text=name.first)
    pupils = [(row, columns.preferred(row, name)) for row, name in found]
    shown = names.display_names(one_row_a_pupil(table, pupils))
    notes = doubtful_names(shown) + table.notes.in_order()
    others = table.choices_and_all(name_like_columns(table)) + orders + sheet_choices(sheets)
    # No samples: whatever a preview holds may end up in a saved notebook.
    return Preview(shown, notes, tuple(ColumnChoice(each.key, each.label) for each in others))


def _split_one(table: SheetTable, row: Row, name: Name, usual: Order, among_firsts: bool) -> Name:
    if marked_order(name.first):
        return split_name(name.first, None)
    if " " not in name.first or (among_firsts and names.is_first_name(name.first)):
        return name
    table.notes.add("reading.shortened", row=row.number)
    return split_name(name.first, usual)


def _split_full_names(
    table: SheetTable,
    index: int,
    found: list[tuple[Row, Name]],
    order: Order | None,
    *,
    chosen: bool,
) -> tuple[list[tuple[Row, Name]], tuple[ColumnChoice, ...]]:
    """Split each full name. If their order was a guess, also return both orders as choices."""
    full = [name.first for _, name in found if " " in name.first or "," in name.first]
    marks = Counter(filter(None, map(marked_order, full)))
    # "Ellie Mae" is a first name beside "Tom", but not beside "Tom Roy".
    single = len(found) - len(full)
    firsts = len(full) <= single or sum(not names.is_double(text) for text in full) <= single / 2
    if order is None and (firsts or marks.total() >= len(full) / 2):
        usual = "first" if firsts else marks.most_common(1)[0][0]
        return [(row, _split_one(table, row, name, usual, firsts)) for row, name in found], ()
    (column,) = table.choices([index])
    orders = tuple(
        ColumnChoice(
            f"{column.key}:{each}",
            message(f"reading.order.{each}"),
            tuple(split_name(text, each).first for text in full[:3]),
        )
        for each in _ORDERS
    )
    order = order or _HEADED_ORDERS.get(table.roles.get(index))
    if order is None and sum(map(str.isupper, full)) > len(full) / 2:
        if not chosen:
            raise WhichColumn("reading.which_order", orders, column=column.label)
        return found, orders
    order = order or names.likely_order(full)
    table.notes.add("reading.assumed", order=message(f"reading.order.{order}"))
    for row in (row for row, name in found if name.first.count(" ") > 1 and name.first.istitle()):
        table.notes.add("reading.shortened", row=row.number)
    return [(row, split_name(name.first, order)) for row, name in found], orders
