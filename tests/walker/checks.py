"""What must hold after every step of a walk."""

import re
from collections import Counter, defaultdict
from fractions import Fraction
from operator import add, mul, sub, truediv

from kit.files.autosave import saves_folder
from kit.files.records import read_record
from kit.rules.record import goes_on_from
from kit.screens.menu.home import Menu
from kit.screens.pupil.join import Join
from tests.ui.hearing import check_it_speaks, passages
from tests.walker.world import SECRET

_OPERATIONS = {"+": add, "-": sub, "×": mul, "÷": truediv}
_DAMAGE = re.compile(r"is damaged|est abîmée?|made a mistake")


def check_page(page):
    keys = Counter(node.key for node in page.live())
    assert [key for key, count in keys.items() if count > 1] == [], "Two controls have one key."
    if not page.files:  # A download of another kind may have been brought as a game.
        assert not _DAMAGE.search(page.panel.tree.text), "A sound game is called damaged."
    panel = page.panel
    is_game = isinstance(panel, Menu) and not (panel.teacher_tabs or panel.desk)
    if is_game or isinstance(panel, Join):
        check_it_speaks(panel)


def _check_unspoken(word, page):
    assert word not in " ".join(passages(page.panel)), "The secret word would be read aloud."


def secret_word(table):
    """Return the word of a round that is still to be guessed."""
    if table.header.game != "lines_and_circles" or table.is_over or not table.state.rounds:
        return None
    round = table.state.round
    is_secret = round.words and round.phase not in ("favourite", "result")
    return round.word.text if is_secret and round.word.text.startswith(SECRET) else None


def check_one_screen(page, has_changed_hands):
    """The word shows only to a drawer who has lifted the cover, on their own turn."""
    game = page.panel.local_game
    if game and (word := secret_word(game.table)) and word in page.shown():
        _check_unspoken(word, page)
        round = game.table.state.round
        assert game.screen.snapshot.viewer in round.drawers, "The guesser sees the word."
        assert round.phase in ("read", "draw", "answer"), "The word shows to the whole table."
        assert not has_changed_hands, "The word shows with no cover."


def check_class(room, desk_page, desk, pupils):
    projected = desk_page.projected()
    for live in room.tables.values():
        if not (word := secret_word(live.table)):
            continue
        assert word not in projected, "The projector shows the word."
        _check_unspoken(word, desk_page)
        if desk and desk.console and not (desk.console.shows_work or desk.files.tabs):
            assert word not in desk_page.shown(), "The covered desk shows the word."
        for page in pupils:
            seat = page.panel.link and page.panel.link.seat
            if seat and seat.snapshot.table == live.id and word in page.shown():
                assert seat.snapshot.viewer in live.table.state.round.drawers, "A guesser sees it."
                _check_unspoken(word, page)
    if room.plan.hides_names and desk and desk.console:
        shown = desk.console.link.room
        assert not (shown and shown.hides_names and "qx" in projected), "A hidden name shows."


def check_slates(room):
    """Every device is on the teacher's question, with no mark before the marking."""
    asking = room.plan.asking
    for member in room.plan.members.values():
        snapshot = room.current_table(member)[1].table.snapshot(0)
        assert (snapshot.game == "slates") == bool(asking), "A device does not follow the teacher."
        if asking:
            view = snapshot.view
            assert (view.exercise.name, view.stage) == (str(asking.number), asking.stage)
            assert asking.stage == "marked" or view.exercise.result is None, "A mark shows early."


def check_tasks(room):
    """Under any slate, a device has the task that was sent to its pupils, and no other."""
    for member in room.plan.members.values():
        sent, held = room.plan.task_of(member), room.tables.get(member.task)
        assert (sent and sent.setup.game) == (held and held.table.header.game), "A wrong task."


class Saves:
    """It remembers each game as last saved, and holds that a save only ever grows."""

    def __init__(self):
        self._read, self._longest = {}, {}

    def check(self, may_delete):
        copies = defaultdict(list)
        for path in saves_folder().parent.glob("*/*.ardoise"):
            assert path.parent.name != "damaged", "A save was set aside."
            if (key := (path, path.stat().st_size)) not in self._read:
                self._read[key] = read_record(path.read_bytes(), path.name)
            copies[self._read[key].header.id].append((path, self._read[key]))
        assert may_delete or copies.keys() >= self._longest.keys(), "A save has gone."
        longest = {}
        for id_, found in copies.items():
            assert sum(path.parent == saves_folder() for path, _ in found) <= 1, "A save forked."
            longest[id_] = max((record for _, record in found), key=_moves)
            assert all(goes_on_from(longest[id_], record) for _, record in found), "A game forked."
            before = self._longest.get(id_, longest[id_])
            assert may_delete or goes_on_from(longest[id_], before), "A save shrank."
        self._longest = longest


def _moves(record):
    return sum(bool(entry.events) for entry in record.entries)


class Mats:
    """It holds that marks and hints agree with the tiles that are on show."""

    def __init__(self):
        self._said = {}

    def check(self, mat, advice):
        view = mat.view
        for mark in view.marks:
            tiles = [view.board.cells.get(cell) for cell in mark.cells]
            assert all(tiles), "A mark covers an empty cell."
            spelt = zip(tiles, mark.line, strict=True)
            assert all(tile.reads in (face, "?", "#") for tile, face in spelt), "A stale mark."
            truths = {_is_true(mark.line, in_order) for in_order in (False, True)}
            if None not in truths and mark.status == "true":
                assert True in truths, "A false line is ticked."
            if None not in truths and mark.reason.code.startswith("verdict.false"):
                assert False in truths, "A true line is called false."
        if advice and advice.line:
            assert advice.line in {mark.line for mark in view.marks}, "A stale explanation."
        self._check_hint(mat, advice and advice.hint)

    def _check_hint(self, mat, hint):
        view, before = mat.view, self._said.pop(mat, None)
        if not hint:
            return
        tiles = view.board.cells
        assert set(hint.lifts) <= tiles.keys(), "A hint lifts a tile that is not there."
        assert not Counter(hint.faces) - Counter(view.rack), "A hint lights a missing tile."
        for ghost in hint.ghosts:
            under = tiles.get(ghost.cell)
            is_free = not under or under.face == ghost.face or ghost.cell in hint.lifts
            assert is_free, "A pale tile covers a real one."
        hand = sorted(view.rack + view.board.faces)
        if before and before[0] is hint and "hints.impossible" in repr(hint.message):
            assert before[1] == hand, "“No sum” outlasts a draw."
        self._said[mat] = hint, hand


def _is_true(line, in_order):
    """Work a plain line out with no help from the referee. Any other line gives None."""
    if not re.fullmatch(r"\d+([-+×÷=]\d+)+", line):
        return None
    try:
        return len({_value(side, in_order) for side in line.split("=")}) == 1
    except ZeroDivisionError:
        return False


def _value(side, in_order):
    for symbols in ("-+×÷",) if in_order else ("-+", "×÷"):
        if last := re.fullmatch(f"(.+)([{symbols}])(.+)", side):
            return _OPERATIONS[last[2]](_value(last[1], in_order), _value(last[3], in_order))
    return Fraction(side)
