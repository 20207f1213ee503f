"""The alerts above the desk's tables: errors, requests for a seat, the class's progress."""

from collections.abc import Iterator
from functools import partial

from kit.coach.mistakes import is_named, short_name
from kit.rooms import messages as m
from kit.rooms.views import Overview, RoomView
from kit.rules.sums.tiles import printed_line
from kit.screens.desk.console import Console
from kit.ui.nodes import Child, Node, box, button, words

_ASKERS_AT_ONCE = 2


def urgent_alerts(console: Console, overview: Overview) -> Node:
    """Return the alerts shown on every page: errors, damaged files and requests for a seat."""
    say, room = console.say, overview.room
    troubles = (console.link.trouble, overview.is_full and "desk.disk_full")
    damage = [text for text in _damage(console, overview) if text not in console.dismissed]
    return box(
        "alerts",
        (box("alert", words(say(trouble))) for trouble in troubles if trouble),
        (_warning(console, text) for text in damage),
        room and _requests(console, room),
        role="status",
    )


def alerts(console: Console, room: RoomView) -> Node:
    return box(
        "alerts",
        _paused(console, room),
        room.awaited and box("alert", words(console.say("desk.awaited", n=room.awaited))),
        _projected(console, room),
        console.shows_work and _mistake(console, room),
        role="status",
    )


def _damage(console: Console, overview: Overview) -> list[str]:
    say, games = console.say, overview.room.damaged if overview.room else ()
    told = [say("desk.damaged_classes", n=len(overview.damaged))] if overview.damaged else []
    if games:
        names = tuple(dict.fromkeys(name for game in games for name in game))
        whose = [say("desk.damaged_for", names=names)] if names else []
        told.append(" ".join([say("desk.damaged_games", n=len(games)), *whose]))
    return told


def _warning(console: Console, text: str) -> Node:
    dismiss = partial(console.dismissed.add, text)
    return box("alert", words(text), button(console.say("desk.noted"), dismiss, key=text))


def _requests(console: Console, room: RoomView) -> Iterator[Node]:
    say, names = console.say, {each.id: console.say(each.name) for each in room.members}
    for asker, member in list(room.askers.items())[:_ASKERS_AT_ONCE]:
        if returning := room.returning.get(member):
            text = say("desk.returns", names=returning, n=len(returning))
        else:
            text = say("desk.asks", name=names[member])
        allow = console.command_button("desk.allow", m.Approve(asker, True), "yes", f"yes {asker}")
        deny = console.command_button("desk.deny", m.Approve(asker, False), "no", f"no {asker}")
        yield box("alert", words(text), allow, deny)


def _paused(console: Console, room: RoomView) -> Child:
    """Offer to end a pause when no game is running, since the bar then has no button for it."""
    if not room.paused or room.is_playing or room.task:
        return None
    go_on = console.command_button("stage.go_on", m.Switch("paused", False), symbol="play")
    return box("alert", words(console.say("desk.is_paused")), go_on)


def _projected(console: Console, room: RoomView) -> Child:
    say, picked = console.say, console.projector.picked(room)
    take_down = button(say("desk.take_down"), partial(console.projector.pick, None))
    return picked and box("alert", words(say("desk.projected", name=say(picked.name))), take_down)


def _mistake(console: Console, room: RoomView) -> Child:
    if not room.mistake or not is_named(room.mistake[0]):  # A stored code may be unknown.
        return None
    code, n, line = room.mistake
    say = console.say
    text = say("desk.mistake", name=short_name(code), n=n, line=printed_line(line, say.language))
    return words(text, style="mistake")
