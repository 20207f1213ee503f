"""A round's finished drawings as they lie on the table: face down, face up or in the spotlight."""

from kit.games.lines_and_circles import moves as m
from kit.games.lines_and_circles.state import partner_of
from kit.games.lines_and_circles.views import RoundView, SlateView
from kit.screens.lines_and_circles.round_screen import RoundScreen
from kit.screens.slate.slate import drawing_picture
from kit.ui.nodes import Child, Node, box, button, node


def shown_slates(screen: RoundScreen, round: RoundView, focus: SlateView | None) -> Node:
    others = [
        _figure(screen, round, slate, 1 if _comes_at_the_end(screen, slate) else None)
        for slate in _counted(round)
        if slate is not focus
    ]
    if not focus:
        return box("slates", others)
    return box("spotlight", _figure(screen, round, focus, build=1), box("strip", others))


def in_focus(screen: RoundScreen, round: RoundView) -> SlateView | None:
    """Return the drawing that is being guessed, if this player sees one."""
    slates = _counted(round)
    if round.phase in ("guess", "judge"):
        return [slate for slate in slates if slate.revealed][-1]
    viewer = screen.snapshot.viewer
    if round.phase == "answer" and isinstance(viewer, int) and viewer in round.guessers:
        return next((slate for slate in slates if slate.seat == partner_of(viewer)), None)
    return None


def _counted(round: RoundView) -> list[SlateView]:
    return [slate for slate in round.slates if slate.count is not None]


def _comes_at_the_end(screen: RoundScreen, slate: SlateView) -> bool:
    """Tell whether a drawing is turned over with the others, and never has the spotlight."""
    is_own = slate.seat == screen.snapshot.viewer and not screen.view.options.one_screen
    return not is_own and (screen.view.options.mode == "teams" or not slate.revealed)


def _figure(
    screen: RoundScreen, round: RoundView, slate: SlateView, build: int | None = None
) -> Node:
    count = screen.say("elements.count", n=slate.count or 0)
    label = screen.say("round.drawing_by", name=screen.name(slate.seat), count=count)
    back = screen.say("round.struck") if slate.struck else node("b", "", str(slate.count))
    face = box("chalk back", back, role="img", aria_label=label)
    if slate.drawing is not None:
        face = drawing_picture(slate.drawing, label, build)
    heart = "♥ " * (slate.seat == round.favourite)
    name = node("b", "", screen.faces(slate.seat), heart + screen.name(slate.seat))
    caption = node("figcaption", "", name, node("span", "", count), _guess_on(screen, slate))
    buttons = box("on-slate", _like_button(screen, round, slate), _flag(screen, slate))
    style = "right" if slate.found else ""
    accept = _accept_button(screen, round, slate)
    return node("figure", style, face, buttons, caption, accept, key=f"slate {slate.seat}")


def _guess_on(screen: RoundScreen, slate: SlateView) -> Child:
    if slate.challengers and not slate.struck:
        return node("span", "", screen.say("round.challenged", n=len(slate.challengers)))
    is_cancelled = slate.right and not slate.found
    if slate.right is None or slate.guess is None or is_cancelled:
        return None
    passed = "robot_table.passed" if screen.has_robot else "round.passed"
    said = slate.guess or screen.say("round.spoken" if slate.aloud else passed)
    return node("span", "guess", f"{'✓' if slate.right else '✗'} {said}")


def _flag(screen: RoundScreen, slate: SlateView) -> Child:
    action, label = screen.challenge(slate), screen.say("round.challenge")
    return action and button(label, action, "tool", symbol="flag", key=f"flag {slate.seat}")


def _like_button(screen: RoundScreen, round: RoundView, slate: SlateView) -> Child:
    can_like = round.phase == "favourite" and screen.is_awaited(round) and not slate.struck
    like, key = m.Like(slate.seat), f"like {slate.seat}"
    return can_like and screen.move_button(
        "round.like", like, "primary tool", symbol="heart", key=key, focus=False
    )


def _accept_button(screen: RoundScreen, round: RoundView, slate: SlateView) -> Child:
    """Make the button by which a rival team accepts an answer, once all are shown (D15)."""
    move = screen.judge(slate, True) if round.phase == "result" else None
    return move and screen.move_button("round.accept", move, "accept", key=f"accept {slate.seat}")
