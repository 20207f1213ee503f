"""The teacher's tab of lessons."""

from collections.abc import Callable
from functools import partial

from kit.course.catalogue import LessonChoice, ListedLesson, course, lesson_for, list_own
from kit.course.from_own_lesson import lesson_of
from kit.course.own_lesson import OwnLesson
from kit.files import own_lessons
from kit.files.binder import on_binder
from kit.files.kept_lists import OWN_LESSONS
from kit.files.own_lessons import free_title
from kit.files.site import live_class_addresses, on_site
from kit.games.lesson.description import LessonSetup
from kit.games.setup import Setup
from kit.language import ArdoiseError, Message, message
from kit.screens.editor.downloads import PrintDialog, download_lesson
from kit.screens.editor.editor import Editor
from kit.screens.lesson.picker import age_list, ages_of
from kit.screens.page_links import notebook_links
from kit.screens.teacher.links import LinkDialog, link_out
from kit.screens.teacher.uploads import Upload
from kit.screens.teacher_page import Page, caption, good_news, notes
from kit.ui.nodes import Child, Node, box, button, node, words
from kit.ui.panel import Panel


class Lessons(Page):
    """Lists lessons to open, print, edit or import. Opening one passes its set-up to `set_up`."""

    def __init__(self, panel: Panel, set_up: Callable[[Setup], object]) -> None:
        super().__init__(panel)
        self._set_up = set_up
        self._upload = Upload(
            self._import_file,
            own_lessons.MAX_BYTES,
            own_lessons.too_large,
            self._warn,
            "own_lesson",
        )
        self._printing = PrintDialog(panel)
        self._link = LinkDialog()
        self._editor: Editor | None = None
        self._own: list[OwnLesson] = []
        self._troubles: list[Message] = []
        self._news: Message | None = None
        self._age: int | None = None

    def open(self) -> None:
        self.close()
        self._own, self._troubles = OWN_LESSONS.browse()

    def close(self) -> None:
        self._editor = self._news = None

    def cover(self) -> Node | None:
        return self._editor.render() if self._editor else None

    def render(self) -> Node:
        say, lessons = self.say, (*map(list_own, self._own), *course(self.say.language))
        rows = (self._row(each, n) for n, each in enumerate(lessons) if each.suits(self._age))
        notebooks = notebook_links(self.panel)
        top = box(
            "heading-row",
            box("among", age_list(say, self._age, partial(setattr, self, "_age"))),
            self._upload.render(say("own.bring")),
            button(say("own.new"), self._new_lesson, "primary", symbol="plus"),
        )
        return box(
            "page column",
            top,
            on_binder() and words(say("own.binder"), style="trouble"),
            good_news(self._news, say),
            notes(self._troubles, say, "trouble"),
            node("ul", "rows", rows, on_site() and self._rows_with_code()),
            bool(notebooks) and box("row notebooks", notebooks),
            # The dialog for printing opens late, so a link may be asked for meanwhile.
            self._link.render(say) or self._printing.render(),
        )

    def _row(self, lesson: ListedLesson, place: int) -> Node:
        say, which, title = self.say, lesson.which, lesson.title
        is_own = isinstance(which, OwnLesson)
        about = say("own.yours") if is_own else " · ".join(lesson.aims).replace("**", "")
        printing = say("own.print_this", name=title), partial(self._printing.open, which)
        sharing = say("links.to_this", name=title), partial(self._share, which)
        tools = (
            isinstance(which, OwnLesson) and self._own_tools(which, place),
            button(*printing, "tool", key=f"print {place}", symbol="print"),
            button(*sharing, "tool", key=f"link {place}", symbol="link"),
            button(
                say("own.open"), partial(self._choose, which), key=f"open {place}", symbol="play"
            ),
        )
        told = caption(title, f"{ages_of(lesson, say)} · {about}")
        return node("li", "", told, box("tools-of-row", tools))

    def _rows_with_code(self) -> list[Node]:
        """List the lessons that need a notebook, and say where there is one."""
        say, binder = self.say, live_class_addresses().get("binder")
        return [
            node(
                "li",
                "",
                caption(lesson.title, say("own.needs_notebook")),
                binder and link_out(say("own.on_binder"), binder),
            )
            for lesson in course(say.language, with_code=True)
            if lesson.suits(self._age)
        ]

    def _own_tools(self, own: OwnLesson, place: int) -> Child:
        say, download = self.say, partial(download_lesson, self.panel, own)
        edit = partial(self._edit, own)
        return (
            button(say("own.edit"), edit, key=f"edit {place}", symbol="freehand"),
            self.delete_button(own.title, str(place), partial(self._remove, own)),
            button(say("own.download"), download, "tool", key=f"get {place}", symbol="download"),
        )

    def _choose(self, which: LessonChoice) -> None:
        setup = LessonSetup(language=self.say.language, lesson=which)
        # Build it first, so that a faulty lesson is refused here and not in front of the class.
        self.panel.work(partial(lesson_for, which, setup.language), lambda _: self._set_up(setup))

    def _share(self, which: LessonChoice) -> None:
        language = which.language if isinstance(which, OwnLesson) else self.say.language
        self._link.open(LessonSetup(language=language, lesson=which))

    def _new_lesson(self) -> None:
        title = free_title(self.say("own.untitled"))
        self._edit(OwnLesson(title=title, language=self.say.language, age=self._age))

    def _edit(self, own: OwnLesson) -> None:
        self._editor = Editor(self.panel, own, self._show_all)

    def _show_all(self) -> None:
        self._age = None
        self.open()

    def _remove(self, own: OwnLesson) -> None:
        OWN_LESSONS.remove(own.title)
        self.open()

    def _import_file(self, name: str, data: bytes) -> None:
        self.panel.work(partial(_read_lesson, name, data), self._keep, refused=self._warn)

    def _keep(self, own: OwnLesson) -> None:
        if own not in OWN_LESSONS.browse()[0]:
            own = own_lessons.keep_lesson(own)
        self._show_all()
        self._news = message("own.brought", title=own.title)

    def _warn(self, refusal: Message) -> None:
        self.open()
        self._troubles.insert(0, refusal)


def _read_lesson(name: str, data: bytes) -> OwnLesson:
    own = own_lessons.read_lesson(data, name)
    try:
        lesson_of(own)
    except ArdoiseError as error:
        raise ArdoiseError("own.not_opened", name=name, why=error.reason) from error
    return own
