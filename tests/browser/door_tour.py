"""A walk through what surrounds the games: the menu, set-ups, the teacher's tabs, a live class."""

from playwright.sync_api import expect

from kit.language import Translator
from kit.screens.registry import COURSE, DAILY, games_at, menu_games
from tests.browser.playing import press, take_a_look

TABS = "lessons", "words", "classes", "games", "reports", "album", "paper", "links", "backup"
PUPILS = "Ana", "Jean-Christophe", "Cléo", "Dmitri", "Fatou", "Gus", "Hana", "Ilyès", "Jo"


class Walk:
    """Uses a page of the server. At each screen, `look` is given the page and the screen's name."""

    def __init__(self, page, language, look):
        self.page, self.say, self._look = page, Translator(language), look
        self.screen = page.locator(".ardoise")

    def press(self, *codes, **values):
        for code in codes:
            take_a_look(self.page)
            press(self.page, self.say(code, **values).strip())

    def look(self, name, shown):
        expect(self.screen.locator(shown).first).to_be_visible()
        self._look(self.page, name)

    def look_at_dialog(self, code, name, close="panel.close", **values):
        self.press(code, **values)
        self.look(name, ".veil")
        self.press(close)
        expect(self.screen.locator(".veil")).to_have_count(0)

    def open(self, game):
        take_a_look(self.page)
        self.screen.locator(f".posters [data-key='{self.say(f'menu.game.{game}')}']").click()
        expect(self.screen.locator(".setup")).to_be_visible()

    def menu(self):
        self.look("menu", ".posters")
        for game in sorted({*menu_games(), *games_at(COURSE)} - {*games_at(DAILY)}):
            self.open(game)
            self.look(f"set-up of {game}", ".setup")
            if game in ("lines_and_circles", "crossed_sums"):
                self.look_at_dialog("menu.more", f"options of {game}", "menu.done")
            self.press("menu.home")
        self.open("lines_and_circles")
        self.press("options.is.teams")
        self.screen.get_by_role("button", name="10", exact=True).click()
        self.look("set-up of ten in pairs", ".in-pairs input >> nth=9")
        self.look_at_dialog("links.share", "link to a set-up")
        self.press("menu.home")
        self.open("crossed_sums")
        self.press("menu.start", "sums_screen.start")
        expect(self.screen.locator(".mat")).to_be_visible()
        self.press("menu.home")
        self.look("menu with a game to resume", ".save")

    def tabs(self):
        self.press("teacher.title")
        for tab in TABS:
            self.screen.locator(f"[data-key='tab {tab}']").click()
            self.look(f"tab of {tab}", f"[data-key='tab {tab}'][aria-pressed=true]")
        self.press("teacher.back")

    def class_list(self):
        self.press("teacher.title", "teacher.tab.classes")
        self.screen.locator("textarea").fill("\n".join(PUPILS))
        self.press("lists.read")
        self.look("preview of a list", "[data-draft]")
        self.press("lists.keep")
        self.look("kept list", ".rows li")
        self.press("teacher.back")

    def editor(self):
        self.press("teacher.title", "teacher.tab.lessons", "own.new")
        self.look("empty lesson", ".outline")
        for place in range(self.screen.locator(".adders button").count()):
            take_a_look(self.page)
            self.screen.locator(".adders button").nth(place).click()
            self.look(f"form of page {place}", "[data-draft]")
            self.press("teacher.cancel")

    def empty_desk(self):
        take_a_look(self.page)
        self.screen.get_by_role("link", name=self.say("desk.live")).click()
        expect(self.screen.locator(".desk")).to_be_visible()
        self.page.reload()  # The teacher stays at the desk.
        self.look("empty desk", ".qr-code svg")
        self.look_at_dialog("menu.game.today", "age of the class", "desk.cancel")
        self.look_at_dialog("desk.change_game", "choice of game", "desk.cancel")
        self.press("desk.listed", n=len(PUPILS))
        self.look("class lists", ".class-list")
        take_a_look(self.page)
        self.screen.locator(".class-list button").first.click()
        return self.screen.get_by_label(self.say("desk.invitation"), exact=True).input_value()

    def join(self):
        self.look("list of names", ".class-list")
        self.press("join.not_listed")
        self.look("name", ".typed-names")
        self.press("join.add")
        self.look("two names", ".typed-names input >> nth=1")
        self.screen.get_by_role("textbox").first.fill("Marie-Bernadette")
        self.press("join.enter")
        self.look("waiting", ".meanwhile")

    def desk(self):
        self.look("desk with pupils", f".groups .pupil >> nth={len(PUPILS)}")
        self.press("desk.table", n=1)
        self.look("table", ".at-table")
        self.screen.locator(".at-table .pupil > button").first.click()
        self.look("pupil", ".card.form")
        self.press("menu.done", "desk.send_task")
        self.look("task", ".chooser")
        self.press("menu.game.lesson")
        self.look("lesson as a task", ".lesson-list")
        self.press("sending.for_whom", who=self.say("sending.everyone"))
        self.look("pupils to pick", ".picker")
        self.press("desk.cancel", "desk.start", "desk.uncover")
        self.look("desk in play", ".uncovered")
        self.look_at_dialog("desk.table", "table in play", n=1)
        self.look_at_dialog("desk.invitation", "invitation")
        self.press("desk.more")
        self.look("settings of the class", ".card.form")
        self.look_at_dialog("desk.classes", "classes")
        self.press("desk.cover", "desk.end_games")
        self.look("question", ".frame > .veil")
        self.press("desk.end_games")
        self.look("desk after the games", ".result")
