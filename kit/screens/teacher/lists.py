"""Word lists and class lists: a box to upload or paste, a preview to correct, and those kept."""

from functools import partial
from pathlib import PurePath
from typing import Any, ClassVar

from kit.files.binder import on_binder
from kit.files.kept_lists import (
    CLASS_LISTS,
    LONGEST_TITLE,
    WORD_LISTS,
    ClassList,
    KeptLists,
    WordList,
)
from kit.files.reading.limits import MOST_MEGABYTES
from kit.files.reading.previews import Column
from kit.files.reading.sources import MOST_BYTES, Source, pasted
from kit.files.tidying import tidy
from kit.language import ArdoiseError, Message, message
from kit.screens.teacher.list_preview import ClassPreview, ListPreview, WordsPreview, same_title
from kit.screens.teacher.page import Page, caption, good_news, notes
from kit.screens.teacher.uploads import Upload
from kit.tables.worker import LOADER, PAPERWORK
from kit.ui.later import Later
from kit.ui.nodes import (
    Child,
    Node,
    box,
    button,
    dialog,
    drop_down,
    heading,
    node,
    text_field,
    words,
)
from kit.ui.panel import Panel

MOST_TYPED = 2_000_000  # Characters. A field travels in one message, of 10 MB at most.


class _Lists(Page):
    """Nothing is kept before the teacher has seen it."""

    kind: ClassVar[str]
    shelf: ClassVar[KeptLists[Any]]
    new_draft: ClassVar[type[ListPreview[Any]]]

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel)
        too_large = message("reading.too_large", most=MOST_MEGABYTES)
        self._upload = Upload(self._read, MOST_BYTES, lambda _: too_large, panel.notify)
        self._pasted = ""
        self._draft: ListPreview[Any] | None = None
        self._question: tuple[str, list[str]] | None = None
        self._kept: list[Any] = []
        self._troubles: list[Message] = []
        self._news: Message | None = None
        self._check = Later[tuple[int, tuple[Message, ...]]](panel, LOADER, _checked, (0, ()))

    def open(self) -> None:
        self._news = None
        self.panel.work(self.shelf.browse, self._list)

    def _list(self, found: tuple[list[Any], list[Message]]) -> None:
        self._kept, self._troubles = found

    def items_of(self, kept: Any) -> list[Any]:
        raise NotImplementedError

    def render(self) -> Node:
        if not (draft := self._draft):
            return box("page two", self._box(), self._shelf(), scope="kept")
        if draft.is_ambiguous:
            return box("page", self._which_column(draft), scope=f"column {draft.column}")
        return box("page two", self._preview(draft), self._ask(draft), scope="preview")

    def _box(self) -> Node:
        say, keep = self.say, partial(setattr, self, "_pasted")
        label = say(f"lists.{self.kind}.paste")
        return box(
            "column",
            self._upload.render(say("lists.upload"), "primary"),
            words(say(f"lists.{self.kind}.help"), style="label"),
            text_field(label, self._pasted, keep, limit=MOST_TYPED, lines=4),
            button(say("lists.read"), self._read_pasted, symbol="next"),
        )

    def _shelf(self) -> Node:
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

    def _row(self, kept: Any) -> Node:
        title, items = kept.title, self.items_of(kept)
        count = self.say(f"lists.{self.kind}.count", n=len(items))
        edit = self.say("lists.edit", title=title)
        return node(
            "li",
            "",
            caption(title, f"{count} · {', '.join(map(str, items[:12]))}"),
            button(edit, partial(self._edit, kept), "tool", symbol="freehand"),
            self.delete_button(title, title, partial(self._remove, title)),
            key=f"list {title}",
        )

    def _which_column(self, draft: ListPreview[Any]) -> Node:
        def offer(column: Column) -> Node:
            label = self.say(column.label)
            content = caption(label, ", ".join(column.samples))
            choose = partial(self._choose, draft, column.key)
            return button(label, choose, key=f"column {column.key}", content=content)

        return box(
            "middle",
            heading(self.say("lists.which")),
            box("row", map(offer, draft.columns)),
            button(self.say("teacher.cancel"), self._drop, "quiet"),
        )

    def _preview(self, draft: ListPreview[Any]) -> Child:
        say, (lines, doubts) = self.say, self._check(draft, draft.text)
        count = say(f"lists.{self.kind}.count", n=lines)
        correct, name = partial(setattr, draft, "text"), partial(setattr, draft, "title")
        entries = box(
            "column",
            words(node("b", "", count), " · ", say(f"lists.{self.kind}.correct")),
            text_field(say("lists.entries"), draft.text, correct, limit=MOST_TYPED, lines=4),
        )
        title = text_field(say("lists.title"), draft.title, name, limit=LONGEST_TITLE, enter="keep")
        buttons = (
            button(say("teacher.cancel"), self._drop, key="drop"),
            button(say("lists.keep"), self._keep, "primary", key="keep", symbol="tick", focus=True),
        )
        return entries, box(
            "column",
            node("label", "setting", node("span", "label", say("lists.title")), title),
            len(draft.columns) > 1 and self._columns(draft),
            box("grows", self._notes(draft, doubts)),
            box("row last", buttons),
        )

    def _notes(self, draft: ListPreview[Any], doubts: tuple[Message, ...]) -> Child:
        say = self.say
        return (
            doubts and box("doubts", node("b", "", say("lists.check")), notes(doubts, say)),
            notes(draft.notes, say),
        )

    def _columns(self, draft: ListPreview[Any]) -> Node:
        options: dict[str | None, str] = {None: self.say("lists.as_found")}
        options |= {column.key: self.say(column.label) for column in draft.columns}
        choose = partial(self._choose, draft)
        return drop_down(self.say("lists.column"), options, draft.column, choose)

    def _ask(self, draft: ListPreview[Any]) -> Child:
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
        draft = self.new_draft(self.say, title or self._free_title())
        self.panel.work(partial(draft.read, source), self._show, PAPERWORK)

    def _choose(self, draft: ListPreview[Any], column: str | None) -> None:
        self.panel.work(partial(draft.choose, column), self._show, PAPERWORK)

    def _show(self, draft: ListPreview[Any]) -> None:
        self._draft, self._pasted = draft, ""

    def _read_pasted(self) -> None:
        if not self._pasted.strip():
            raise ArdoiseError("lists.nothing_pasted")
        if len(self._pasted) >= MOST_TYPED:  # The browser has cut it short.
            raise ArdoiseError("lists.too_much_pasted")
        self._read("", pasted(self._pasted))

    def _free_title(self) -> str:
        titles = (self.say(f"lists.{self.kind}.title", n=n + 1) for n in range(len(self._kept) + 1))
        return next(t for t in titles if not any(same_title(t, kept.title) for kept in self._kept))

    def _edit(self, kept: Any) -> None:
        draft = self.new_draft(self.say, kept.title, old_title=kept.title)
        self.panel.work(partial(draft.show, self.items_of(kept)), lambda _: self._show(draft))

    def _keep(self) -> None:
        if not (draft := self._draft):
            return
        draft.answers.clear()
        others = (k for k in self.shelf.browse()[0] if not same_title(k.title, draft.old_title))
        if replaced := next((k for k in others if same_title(k.title, draft.title)), None):
            self.panel.confirm(
                self.say(f"lists.{self.kind}.replace", title=replaced.title),
                " ".join(map(self.say, draft.consequence(replaced))),
                self.say("lists.replace"),
                partial(self._ask_or_keep, draft),
            )
        else:
            self._ask_or_keep(draft)

    def _answer(self, draft: ListPreview[Any], former: str, name: str | None) -> None:
        draft.answers[former], self._question = name, None
        self._ask_or_keep(draft)

    def _ask_or_keep(self, draft: ListPreview[Any]) -> None:
        self._question = draft.question()
        if not self._question:
            self.panel.work(draft.keep, lambda _: self._say_kept(draft))

    def _say_kept(self, draft: ListPreview[Any]) -> None:
        self._drop()
        self._news = message(f"lists.{self.kind}.done", title=tidy(draft.title))

    def _remove(self, title: str) -> None:
        self.shelf.remove(title)
        self._drop()

    def _drop(self) -> None:
        self._draft = None
        self.open()


def _checked(draft: ListPreview[Any], _text: str) -> tuple[int, tuple[Message, ...]]:
    """Count a draft's lines, and point out those in doubt. Its text tells when to do so again."""
    return len(draft.lines), draft.doubts()


class WordLists(_Lists):
    """The teacher's own words."""

    kind, shelf, new_draft = "words", WORD_LISTS, WordsPreview

    def items_of(self, kept: WordList) -> list[Any]:
        return list(kept.words)


class ClassLists(_Lists):
    """The teacher's classes."""

    kind, shelf, new_draft = "classes", CLASS_LISTS, ClassPreview

    def items_of(self, kept: ClassList) -> list[Any]:
        return [pupil.name for pupil in kept.pupils]
