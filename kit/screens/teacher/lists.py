"""The teacher's tabs of word lists and class lists: upload or paste, correct, then store."""

from collections.abc import Sequence
from functools import partial
from pathlib import PurePath
from typing import Generic

from kit.files import kept_lists
from kit.files.binder import on_binder
from kit.files.forgetting import forget_class
from kit.files.kept_lists import LONGEST_TITLE, ClassList, KeptLists, WordList, title_key
from kit.files.limits import MOST_MEGABYTES
from kit.files.reading.previews import ColumnChoice
from kit.files.reading.sources import MOST_BYTES, Source, pasted
from kit.files.tidying import tidy
from kit.language import ArdoiseError, Message, message
from kit.rules.words import Word
from kit.screens.teacher.list_preview import ClassPreview, Item, Kept, ListPreview, WordsPreview
from kit.screens.teacher.uploads import Upload
from kit.screens.teacher_page import Page, caption, good_news, notes
from kit.tables.worker import LOADER, PAPERWORK
from kit.ui.deferred import Deferred
from kit.ui.nodes import (
    Child,
    Node,
    box,
    button,
    dialog,
    drop_down,
    heading,
    labelled,
    node,
    text_field,
    words,
)
from kit.ui.panel import Panel

MOST_TYPED = 2_000_000  # Characters. A field travels in one message, of 10 MB at most.


class _ListsPage(Page, Generic[Item, Kept]):
    """The page for one kind of list. A list is stored only once its preview has been seen."""

    kind: str
    store: KeptLists[Kept]
    preview_type: type[ListPreview[Item, Kept]]
    deleting_means = "teacher.for_good"

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel)
        too_large = message("reading.too_large", most=MOST_MEGABYTES)
        self._upload = Upload(self._read, MOST_BYTES, lambda _: too_large, panel.notify)
        self._pasted = ""
        self._draft: ListPreview[Item, Kept] | None = None
        self._edited: Kept | None = None  # The list under correction, as it was opened.
        self._question: tuple[str, list[str]] | None = None
        self._kept: list[Kept] = []
        self._troubles: list[Message] = []
        self._news: Message | None = None
        self._check = Deferred[tuple[int, tuple[Message, ...]]](panel, LOADER, _recheck, (0, ()))

    def open(self) -> None:
        self._news = None
        self.panel.work(self.store.browse, self._show_kept)

    def _show_kept(self, found: tuple[list[Kept], list[Message]]) -> None:
        self._kept, self._troubles = found

    def items_of(self, kept: Kept) -> Sequence[Item]:
        raise NotImplementedError

    def render(self) -> Node:
        if not (draft := self._draft):
            return box("page two", self._import_box(), self._kept_lists(), scope="kept")
        if draft.is_ambiguous:
            return box("page", self._which_column(draft), scope=f"column {draft.column}")
        preview = self._preview(draft), self._rename_dialog(draft)
        return box("page two", preview, scope="preview", data_draft=True)

    def _import_box(self) -> Node:
        say, keep = self.say, partial(setattr, self, "_pasted")
        label = say(f"lists.{self.kind}.paste")
        return box(
            "column",
            self._upload.render(say("lists.upload"), "primary"),
            words(say(f"lists.{self.kind}.help"), style="label"),
            text_field(label, self._pasted, keep, limit=MOST_TYPED, lines=4),
            button(say("lists.read"), self._read_pasted, symbol="next"),
        )

    def _kept_lists(self) -> Node:
        say = self.say
        empty = not self._kept and words(say(f"lists.{self.kind}.none"), style="label")
        return box(
            "column",
            heading(say(f"lists.{self.kind}.kept")),
            on_binder() and words(say(f"lists.{self.kind}.binder"), style="trouble"),
            good_news(self._news, say),
            notes(self._troubles, say, "trouble"),
            empty or node("ul", "rows", map(self._row, self._kept)),
        )

    def _row(self, kept: Kept) -> Node:
        title, items = kept.title, self.items_of(kept)
        count = self.say(f"lists.{self.kind}.count", n=len(items))
        edit = self.say("lists.edit", title=title)
        return node(
            "li",
            "",
            caption(title, f"{count} · {', '.join(map(str, items[:12]))}{'…' * (len(items) > 12)}"),
            button(edit, partial(self._edit, kept), "tool", symbol="freehand"),
            self.delete_button(title, title, partial(self._remove, title), self.deleting_means),
            key=f"list {title}",
        )

    def _which_column(self, draft: ListPreview[Item, Kept]) -> Node:
        def offer(column: ColumnChoice) -> Node:
            label = self.say(column.label)
            content = caption(label, ", ".join(column.samples))
            choose = partial(self._read_column, draft, column.key)
            return button(label, choose, key=f"column {column.key}", content=content)

        return box(
            "middle",
            heading(self.say("lists.which")),
            box("row", map(offer, draft.columns)),
            button(self.say("teacher.cancel"), self._discard, "quiet"),
        )

    def _preview(self, draft: ListPreview[Item, Kept]) -> Child:
        say, (lines, doubts) = self.say, self._check(draft, draft.text)
        count = say(f"lists.{self.kind}.count", n=lines)
        correct, name = partial(setattr, draft, "text"), partial(setattr, draft, "title")
        entries = box(
            "column",
            words(node("b", "", count), " · ", say(f"lists.{self.kind}.correct")),
            text_field(say("lists.entries"), draft.text, correct, limit=MOST_TYPED, lines=4),
        )
        title = text_field(say("lists.title"), draft.title, name, limit=LONGEST_TITLE, enter="keep")
        warnings = doubts and box("doubts", node("b", "", say("lists.check")), notes(doubts, say))
        keep = partial(self._keep, draft)
        buttons = (
            button(say("teacher.cancel"), self._discard, key="drop"),
            button(say("lists.keep"), keep, "primary", key="keep", symbol="tick", focus=True),
        )
        return entries, box(
            "column",
            labelled(say("lists.title"), title),
            len(draft.columns) > 1 and self._columns(draft),
            box("grows", warnings, notes(draft.notes, say)),
            box("row last", buttons),
        )

    def _columns(self, draft: ListPreview[Item, Kept]) -> Node:
        options: dict[str | None, str] = {None: self.say("lists.as_found")}
        options |= {column.key: self.say(column.label) for column in draft.columns}
        choose = partial(self._read_column, draft)
        return drop_down(self.say("lists.column"), options, draft.column, choose)

    def _rename_dialog(self, draft: ListPreview[Item, Kept]) -> Child:
        if not self._question:
            return None
        say, (former, names) = self.say, self._question
        answers = (
            button(name, partial(self._answer, draft, former, name), key=f"was {name}")
            for name in names
        )
        asked = dialog(
            say("lists.who_was", name=former),
            words(say("lists.keeps_games", name=former)),
            box("row", answers),
            button(say("lists.nobody", name=former), partial(self._answer, draft, former, None)),
            button(say("teacher.cancel"), partial(setattr, self, "_question", None), "quiet"),
        )
        asked.attributes["scope"] = former
        return asked

    def _read(self, name: str, source: Source) -> None:
        title = tidy(PurePath(name).stem.replace("_", " "))[:LONGEST_TITLE]
        draft = self.preview_type(self.say, title or self._free_title())
        self.panel.work(partial(draft.read, source), self._show, PAPERWORK)

    def _read_column(self, draft: ListPreview[Item, Kept], column: str | None) -> None:
        self.panel.work(partial(draft.read, draft.source, column), self._show, PAPERWORK)

    def _show(self, draft: ListPreview[Item, Kept]) -> None:
        self._draft, self._pasted = draft, ""

    def _read_pasted(self) -> None:
        if not self._pasted.strip():
            raise ArdoiseError("lists.nothing_pasted")
        if len(self._pasted) >= MOST_TYPED:  # The browser has cut it short.
            raise ArdoiseError("lists.too_much_pasted")
        self._read("", pasted(self._pasted))

    def _free_title(self) -> str:
        titles = (self.say(f"lists.{self.kind}.title", n=n + 1) for n in range(len(self._kept) + 1))
        taken = {title_key(kept.title) for kept in self._kept}
        return next(title for title in titles if title_key(title) not in taken)

    def _edit(self, kept: Kept) -> None:
        draft = self.preview_type(self.say, kept.title, old_title=kept.title)
        self._edited = kept
        self.panel.work(partial(draft.show, self.items_of(kept)), lambda _: self._show(draft))

    def _keep(self, draft: ListPreview[Item, Kept]) -> None:
        draft.answers.clear()
        reasons = []
        if draft.old_title and self.store.find(draft.old_title) != self._edited:
            # It is now a list of its own, so that under another title both are kept.
            draft.old_title, reasons = "", [message("lists.changed_elsewhere")]
        replaced = self.store.find(draft.title)
        if replaced and title_key(draft.title) != title_key(draft.old_title):
            self.panel.confirm(
                self.say(f"lists.{self.kind}.replace", title=replaced.title),
                " ".join(map(self.say, reasons + draft.consequence(replaced))),
                self.say("lists.replace"),
                partial(self._ask_or_keep, draft),
            )
        else:
            self._ask_or_keep(draft)

    def _answer(self, draft: ListPreview[Item, Kept], former: str, name: str | None) -> None:
        draft.answers[former], self._question = name, None
        self._ask_or_keep(draft)

    def _ask_or_keep(self, draft: ListPreview[Item, Kept]) -> None:
        self._question = draft.question()
        if not self._question:
            self.panel.work(draft.keep, lambda _: self._on_kept(draft))

    def _on_kept(self, draft: ListPreview[Item, Kept]) -> None:
        self._discard()
        self._news = message(f"lists.{self.kind}.done", title=tidy(draft.title))

    def _remove(self, title: str) -> None:
        self.store.remove(title)
        self._discard()

    def _discard(self) -> None:
        self._draft = None
        self.open()


def _recheck(draft: ListPreview[Item, Kept], _text: str) -> tuple[int, tuple[Message, ...]]:
    """Count a preview's lines and check them. `_text` tells `Deferred` when to do so again."""
    return len(draft.lines), draft.doubts()


class WordLists(_ListsPage[Word, WordList]):
    """The page of the teacher's word lists."""

    kind, store, preview_type = "words", kept_lists.WORD_LISTS, WordsPreview

    def items_of(self, kept: WordList) -> Sequence[Word]:
        return kept.words


class ClassLists(_ListsPage[str, ClassList]):
    """The page of the teacher's class lists."""

    kind, store, preview_type = "classes", kept_lists.CLASS_LISTS, ClassPreview
    deleting_means = "history.class_goes"

    def _remove(self, title: str) -> None:
        kept = self.store.find(title)
        super()._remove(title)
        if kept:
            self.panel.work(partial(forget_class, kept), lambda _: None)

    def items_of(self, kept: ClassList) -> Sequence[str]:
        return [pupil.name for pupil in kept.pupils]
