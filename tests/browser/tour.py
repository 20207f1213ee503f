"""A walk, by touch, through every screen of every game that is played at one screen."""

from types import SimpleNamespace
from urllib.parse import urljoin

from playwright.sync_api import expect

from kit.coach.geometry import CHALLENGES
from kit.coach.puzzles import KINDS, make_puzzle
from kit.files.records import write_record
from kit.games.setup import make_setup
from kit.language import Translator
from kit.rules import Board, SumRules, Word
from kit.rules.record import Record
from kit.rules.sums.layout import Lay
from kit.tables.setup_links import link_to
from tests.browser.playing import Surface, press, take_a_look
from tests.screens.menu.test_other_ways import a_sum_in
from tests.tables.seating import open_table, sums_record
from tests.ui.pressing import on_slate

NAMES = "Ana", "Bo", "Cléo", "Dmitri", "Marie-Bernadette", "Fatou", "Gus", "Hana", "Ilyès", "Jo"
LONG_WORDS = tuple(Word(f"parallélogramme {letter * 3}") for letter in "bcdfghjk")


def mid_game(language):
    """Make a game of Crossed Sums for one whose first row is a false sum."""
    grid = Board.from_text("27+15=32\n×.....+.\n4.....6.\n=.....=.\n8.....9.")
    record = sums_record(grid.faces + "51?-", full_bag=True, language=language)
    table, _, kept = open_table(record)
    table.play(0, Lay(grid))
    return Record(record.header, (*record.entries, *kept.entries))


class Tour:
    """`book` shows the menu. At each screen, `look` is given its name."""

    def __init__(self, book, language, look):
        self.book, self.page, self.say, self.look = book, book.page, Translator(language), look
        self.screen = self.page.locator(".ardoise")
        press(self.page, {"en": "English", "fr": "Français"}[language], touch=True)

    def press(self, *codes, then="", **values):
        """Press the buttons of these messages, and wait for the part of the screen named `then`."""
        for code in codes:
            press(self.page, self.say(code, **values).strip(), touch=True)
        if then:
            expect(self.screen.locator(then).first).to_be_visible()

    def reach(self, *codes, then, name):
        self.press(*codes, then=then)
        self.look(name)

    def hear(self, code, name, **values):
        expect(self.screen).to_contain_text(self.say(code, **values).strip())
        self.look(name)

    def type(self, code, text):
        self.screen.get_by_label(self.say(code), exact=True).first.fill(text)
        take_a_look(self.page)
        self.page.keyboard.press("Enter")

    def open(self, game):
        self.screen.locator(".posters").get_by_text(self.say(f"menu.game.{game}")).first.tap()
        expect(self.screen.locator(".setup")).to_be_visible()

    def set_up(self, **choices):
        """Open the set-up of Lines and Circles with these choices, as a link does."""
        self.follow(link_to(make_setup(language=self.say.language, **choices)))
        expect(self.screen.locator(".setup")).to_be_visible()

    def follow(self, link):
        setup = f"__import__('pkgutil').resolve_name('kit.tables.setup_links:setup_in')({link!r})"
        self.book.evaluate(f"menu.set_up({setup}) or menu.refresh()")

    def resume(self, record):
        self.open_tab("games")
        saved = {"name": "a.ardoise", "mimeType": "text/plain", "buffer": write_record(record)}
        with self.page.expect_file_chooser() as chooser:
            self.press("teacher.bring")
        chooser.value.set_files(saved)
        row = self.screen.locator("li", has_text=self.say(f"menu.game.{record.header.game}"))
        row.get_by_role("button", name=self.say("teacher.resume")).tap()

    def mat_frame(self):
        """Return where the tiles lie, once Python has laid them out for the mat's size."""
        mat = Surface(self.page)
        mat.wait_for("Math.abs(surface.data.size[0] - surface.element.clientWidth) < 2")
        return mat.element.evaluate("({ surface }) => surface.data.frame")

    def ask_about_the_first_row(self):
        """Tap the mark of the false sum of `mid_game`. A phone must first zoom out to show it."""
        frame = self.mat_frame()
        if frame["origin"][0] + 9 * frame["cell"] > frame["size"][0]:
            self.screen.locator("[data-key$=zoom]").tap()
            Surface(self.page).wait_for(f"surface.data.frame.cell < {frame['cell']}")
            frame = self.mat_frame()
        (left, top), cell = frame["origin"], frame["cell"]
        Surface(self.page).tap((left + 8.5 * cell, top + cell / 2), touch=True)

    def open_tab(self, tab):
        self.press("teacher.title", then=".tabs")
        self.press(f"teacher.tab.{tab}", then=f"[data-key='tab {tab}'][aria-pressed=true]")

    def seat(self, count):
        self.screen.get_by_role("button", name=str(count), exact=True).last.tap()
        fields = self.screen.locator(".names-of-players input")
        expect(fields).to_have_count(count)
        for field, name in zip(fields.all(), NAMES, strict=False):
            field.fill(name)

    def leave(self):
        self.press("menu.home", then=".posters")

    def stop(self):
        # The question's button is named like the one that it covers, so wait for the question.
        self.press("stage.pause", "stage.end", then=".frame > .veil")
        self.press("stage.end", then=".ending")

    def end(self, name):
        self.reach("stage.pause", then=".veil", name=f"{name} paused")
        self.reach("stage.end", then=".frame > .veil", name=f"{name} asks")
        self.reach("stage.end", then=".ending", name=f"{name} ended")
        self.leave()

    def draw(self, lines):
        slate = Surface(self.page)
        for n in range(lines):
            spots = (on_slate(x, 20 + 12 * n + x / 5) for x in (10, 35, 60, 90))
            slate.drag(*spots, touch=True)

    def everyone_draws(self, name, drawers, counts_first=False):
        for lines in range(1, drawers + 1):
            self.reach(then=".cover", name=f"{name} cover")
            self.screen.locator(".cover button").tap()
            self.reach(then=".shown-word", name=f"{name} word")
            self.press("round.ready")
            self.draw(min(lines, 2))
            if counts_first:
                self.screen.get_by_label(self.say("round.your_count")).fill(str(min(lines, 2)))
            self.look(f"{name} slate")
            self.press("round.finish")

    def ring(self):
        self.look("menu")
        self.set_up(own_words=LONG_WORDS)
        self.seat(6)
        self.look("ring set-up")
        self.press("menu.more", "options.shape_cards", "options.favourite", "options.count_first")
        self.look("ring options")
        self.reach("menu.done", "menu.start", then=".die", name="ring die")
        self.press("round.roll")
        self.everyone_draws("ring", 5, counts_first=True)
        self.reach(then=".slates", name="ring counts")
        self.reach("round.first", then=".spotlight", name="ring guess")
        self.reach("round.challenge", then=".veil", name="ring vote")
        self.press("panel.close")
        self.type("round.your_guess", "xyzzy")
        self.reach(then=".yes", name="ring judge")
        self.press("round.no", "round.aloud", "round.yes")
        self.reach(then=".on-slate .primary", name="ring favourite")
        self.reach("round.like", then=".scores", name="ring result")
        self.stop()
        self.look("ring ended")
        self.screen.locator(".hung").first.tap()
        self.reach(then=".held", name="ring held up")
        self.press("panel.close")
        self.leave()

    def teams(self):
        self.set_up(own_words=LONG_WORDS)
        self.press("options.is.teams", "options.is.green")
        self.seat(10)
        self.look("teams set-up")
        self.press("menu.start")
        self.everyone_draws("teams", 5)
        for _ in range(5):
            self.screen.locator(".cover button").tap()
            self.reach(then=".spotlight", name="teams answer")
            self.type("round.your_guess", "xyzzy")
        self.reach(then=".scores", name="teams result")
        self.end("teams")

    def together(self):
        self.open("lines_and_circles")
        self.press("options.is.together", "options.is.green", "menu.start")
        self.everyone_draws("together", 1)
        self.reach(then=".reveal", name="together reveal")
        self.end("together")

    def sums(self):
        self.open("crossed_sums")
        self.screen.get_by_label(self.say("menu.robots")).select_option("4")
        self.reach(then="select >> nth=1", name="sums set-up")
        self.reach("menu.more", then=".options", name="sums options")
        self.reach("menu.done", "menu.start", then=".face-down", name="sums ready")
        self.press("sums_screen.start")
        Surface(self.page)
        self.look("sums against computers")
        self.end("sums")

        self.resume(mid_game(self.say.language))
        self.ask_about_the_first_row()
        self.reach(then=".speech .figure >> visible=true", name="sums mistake")
        self.reach("sums_screen.stuck", then=".tile-white", name="sums take")
        self.end("alone")

    def side_by_side(self):
        self.open("crossed_sums")
        self.screen.get_by_label(self.say("menu.robots")).select_option("0")
        self.seat(2)
        self.press("menu.start", "sums_screen.start", then=".half >> nth=1")
        Surface(self.page, 1)
        self.reach("sums_screen.call", then=".speech p:visible", name="side by side")
        self.end("side by side")

    def puzzles(self):
        for kind in KINDS:
            self.open("puzzle")
            self.look("puzzle set-up")
            self.type("options.code", make_puzzle(kind, "8-10", 2, seed=3).code)
            Surface(self.page)
            self.reach("mat.hint", then=".speech p:visible", name=f"puzzle {kind}")
            self.press("puzzle_screen.give_up")
            self.reach("puzzle_screen.skip.yes", then=".ending", name="puzzle ended")
            self.leave()

    def big_hand(self):
        self.open("big_hand")
        self.seat(6)
        self.look("big hand set-up")
        self.press("menu.start")
        self.type("mat.type", a_sum_in(self.mat_frame()["rack"], SumRules.for_age(8)))
        self.reach(then=".due", name="big hand")
        self.screen.locator(".award").first.tap()
        self.press("big_hand_screen.end")
        self.reach("big_hand_screen.ask.end.yes", then=".ending", name="big hand ended")
        self.leave()

    def challenge(self):
        self.open("challenge")
        self.press("options.ages.3", CHALLENGES["bisector"].title.code)
        self.look("challenge set-up")
        self.press("menu.start")
        self.draw(2)
        self.press("challenge_screen.check", "challenge_screen.marks", then=".facts")
        self.draw(3)
        self.reach("challenge_screen.check", then=".quiet", name="challenge")
        self.reach("challenge_screen.give_up", then=".veil", name="challenge asks")
        self.reach("challenge_screen.ask.yes", then=".ending", name="challenge ended")
        self.leave()

    def show(self):
        self.open("show")
        self.seat(6)
        self.look("show set-up")
        self.reach("menu.start", then=".reveal", name="show ready")
        self.press("gallery.more", then=".check")
        self.type("show.call", "xyzzy")
        self.hear("gallery.wrong", "show call", guess="xyzzy")
        self.reach("gallery.reveal", then=".finders", name="show points")
        self.press("gallery.next", "show.draw_own")
        self.draw(2)
        self.look("show slate")
        self.end("show")

    def gallery(self):
        self.open("gallery")
        self.look("gallery set-up")
        self.reach("menu.start", then=".reveal", name="gallery guess")
        self.reach("gallery.reveal", then=".word", name="gallery word")
        self.leave()
        self.look("menu with a game to resume")

    def robot(self):
        self.open("robot")
        self.look("robot set-up")
        self.reach("menu.start", then=".robot-says", name="robot waits")
        self.draw(1)
        self.look("robot guesses")
        self.end("robot")


class PageTour(Tour):
    """The same walk on the server's page of the menu, which has the whole window."""

    def __init__(self, page, language, look):
        super().__init__(SimpleNamespace(page=page), language, look)

    def follow(self, link):
        self.page.goto(urljoin(self.page.url, link))


DRAWING = Tour.ring, Tour.teams, Tour.together, Tour.challenge, Tour.show, Tour.gallery, Tour.robot
SUMS = Tour.sums, Tour.side_by_side, Tour.puzzles, Tour.big_hand
