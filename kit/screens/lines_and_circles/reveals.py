"""The second half of a round on a screen: counts, reveals, guesses, challenges and points."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial

from kit.games.lines_and_circles import moves as m
from kit.games.lines_and_circles.state import partner_of
from kit.games.lines_and_circles.views import DrawingView, RoundView, SlateView
from kit.games.word_pictures import picture_of
from kit.rules.drawing.guesses import MAX_GUESS
from kit.rules.game import Skip
from kit.rules.young import is_young_words
from kit.screens.lines_and_circles.cards import score_sheet
from kit.screens.lines_and_circles.picture_guesses import pictures_dialog
from kit.screens.lines_and_circles.robot import robot_guessing
from kit.screens.lines_and_circles.tie_break import tie_winners
from kit.screens.slate.slate import drawing_picture
from kit.screens.slate.word import secret_heading, word_heading
from kit.ui.nodes import Child, Node, box, button, heading, node, text_field, words
from kit.ui.screen import Screen, focused
from kit.ui.sound_cue import SoundCue


class RevealScreen(Screen[DrawingView]):
    """Shows a round once the drawings are finished: the slates, with the controls beside them."""

    typed = ""
    _is_picking = False  # Whether the easy words' pictures are open.
    _step_seen: object = None

    @property
    def is_easy(self) -> bool:
        return is_young_words(self.view.options.words)

    @property
    def has_robot(self) -> bool:
        return self.view.options.mode == "robot"

    def secret_word(self, round: RoundView) -> Node:
        picture = picture_of(round.word, self.view.options.language)
        return secret_heading(round.word, picture, self.say)

    def _revealed_word(self, round: RoundView) -> Node:
        return word_heading(round.word, picture_of(round.word, self.view.options.language))

    def at_step(self, step: tuple[object, ...]) -> str:
        """Return the scope of a step, and clear the typed text if the step has changed."""
        if step != self._step_seen:
            self._step_seen, self.typed, self._is_picking = step, "", False
        return " ".join(map(str, step))

    def is_awaited(self, round: RoundView) -> bool:
        return self.snapshot.viewer in round.waiting_for

    def who_is_awaited(self, round: RoundView) -> Child:
        seats = round.waiting_for
        return self.faces(*seats), self.say_of(f"round.waiting.{round.phase}", seats)

    def hurry(self, round: RoundView) -> Child:
        """Make the buttons that skip the players whom the table is waiting for (C2)."""
        is_playing = self.snapshot.viewer in self.view.still_in
        if not (is_playing and round.can_skip) or self.is_awaited(round):
            return None
        return box("row", (self._skip_button(round, seat) for seat in round.waiting_for[:3]))

    def _skip_button(self, round: RoundView, seat: int) -> Node:
        say, name = self.say, self.name(seat)
        label, title = say("screen.skip", name=name), say("round.skip_title", name=name)
        ask = self.asking(title, say("round.skip_means"), label, Skip(seat))
        has_asked = (seat, self.snapshot.viewer) in round.skips
        return button(label, None if has_asked else ask, "quiet", key=f"skip {seat}")

    def judge(self, slate: SlateView, right: bool) -> m.Judge | None:
        return m.Judge(slate.seat, right) if slate.can_judge else None

    def challenge(self, slate: SlateView) -> Callable[[], object] | None:
        """Return what a press on a drawing's flag does, if it can be challenged (D7)."""
        if not slate.can_challenge:
            return None
        say, move = self.say, m.Challenge(slate.seat)
        title = say("round.challenge_title", name=self.name(slate.seat))
        return self.asking(title, say("round.challenge_means"), say("round.challenge"), move)

    @cached_property
    def _verdicts(self) -> SoundCue:
        return SoundCue(self.panel)

    def _sound_verdict(self, round: RoundView) -> None:
        verdicts = [slate.right for slate in round.slates if slate.right is not None]
        sound = "true" if any(verdicts) else "wrong" if verdicts else None
        self._verdicts.follow((round.number, verdicts), sound)

    def reveal(self, round: RoundView) -> Child:
        self._sound_verdict(round)
        slates = [slate for slate in round.slates if slate.count is not None]
        focus = self._in_focus(round, slates)
        others = [
            self._figure(round, slate, 1 if self._comes_at_the_end(slate) else None)
            for slate in slates
            if slate is not focus
        ]
        shown = box("slates", others)
        if focus:
            shown = box("spotlight", self._figure(round, focus, build=1), box("strip", others))
        aside = box("aside", self._aside(round, focus))
        return box("reveal", shown, aside), self._is_picking and self._pictures()

    def _comes_at_the_end(self, slate: SlateView) -> bool:
        """Tell whether a drawing is turned over with the others, and never has the spotlight."""
        is_own = slate.seat == self.snapshot.viewer and not self.view.options.one_screen
        return not is_own and (self.view.options.mode == "teams" or not slate.revealed)

    def _in_focus(self, round: RoundView, slates: list[SlateView]) -> SlateView | None:
        if round.phase in ("guess", "judge"):
            return [slate for slate in slates if slate.revealed][-1]
        viewer = self.snapshot.viewer
        if round.phase == "answer" and isinstance(viewer, int) and viewer in round.guessers:
            return next((slate for slate in slates if slate.seat == partner_of(viewer)), None)
        return None

    def _figure(self, round: RoundView, slate: SlateView, build: int | None = None) -> Node:
        count = self.say("elements.count", n=slate.count or 0)
        label = self.say("round.drawing_by", name=self.name(slate.seat), count=count)
        back = self.say("round.struck") if slate.struck else node("b", "", str(slate.count))
        face = box("chalk back", back, role="img", aria_label=label)
        if slate.drawing is not None:
            face = drawing_picture(slate.drawing, label, build)
        heart = "♥ " * (slate.seat == round.favourite)
        name = node("b", "", self.faces(slate.seat), heart + self.name(slate.seat))
        caption = node("figcaption", "", name, node("span", "", count), self._guess_on(slate))
        buttons = box("on-slate", self._like_button(round, slate), self._flag(slate))
        style = "right" if slate.found else ""
        accept = self._accept_button(round, slate)
        return node("figure", style, face, buttons, caption, accept, key=f"slate {slate.seat}")

    def _guess_on(self, slate: SlateView) -> Child:
        if slate.challengers and not slate.struck:
            return node("span", "", self.say("round.challenged", n=len(slate.challengers)))
        is_cancelled = slate.right and not slate.found
        if slate.right is None or slate.guess is None or is_cancelled:
            return None
        said = slate.guess or self.say("round.spoken" if slate.aloud else "round.passed")
        return node("span", "guess", f"{'✓' if slate.right else '✗'} {said}")

    def _flag(self, slate: SlateView) -> Child:
        action, label = self.challenge(slate), self.say("round.challenge")
        return action and button(label, action, "tool", symbol="flag", key=f"flag {slate.seat}")

    def _like_button(self, round: RoundView, slate: SlateView) -> Child:
        can_like = round.phase == "favourite" and self.is_awaited(round) and not slate.struck
        like, key = m.Like(slate.seat), f"like {slate.seat}"
        return can_like and self.move_button(
            "round.like", like, "primary tool", symbol="heart", key=key, focus=False
        )

    def _accept_button(self, round: RoundView, slate: SlateView) -> Child:
        """Make the button by which a rival team accepts an answer, once all are shown (D15)."""
        move = self.judge(slate, True) if round.phase == "result" else None
        return move and self.move_button("round.accept", move, "accept", key=f"accept {slate.seat}")

    def _aside(self, round: RoundView, focus: SlateView | None) -> Child:
        if round.phase == "result":
            return self._result(round)
        if round.phase == "judge" and focus:
            return self._judging(round, focus)
        if self.has_robot and focus:
            return robot_guessing(focus, self.view.options.language, self.say)
        if not self.is_awaited(round):
            return (
                round.word and self._word_for(round),
                self._tie_breaks(round),
                words(self.who_is_awaited(round)),
                self.hurry(round),
            )
        if round.phase == "counts":
            return self._counts(round)
        me = int(self.snapshot.viewer)
        title = heading(self.faces(me), self.say_of(f"round.to_do.{round.phase}", [me]))
        if round.phase == "favourite":
            return words(self.say("round.word_was")), self._revealed_word(round), focused(title)
        return title, self._guessing(round)

    def _word_for(self, round: RoundView) -> Node:
        return self._revealed_word(round) if round.phase == "favourite" else self.secret_word(round)

    def _counts(self, round: RoundView) -> Child:
        several = sum(slate.count is not None for slate in round.slates) > 1
        code = "round.first" if several else "round.only"
        title = several and heading(self.say("round.to_do.counts"))
        code = "robot_table.first" if self.has_robot else code
        go_on = self.move_button(code, m.Next(), "primary", symbol="next")
        return title, self._tie_breaks(round), go_on

    def _tie_breaks(self, round: RoundView) -> Iterator[Node]:
        say, options = self.say, self.view.options
        code = "round.tie.bonus" if options.mode == "teams" else "round.tie.order"
        reason = say("round.tie.quickest" if options.one_screen else "round.tie.finished_first")
        for slate in tie_winners(round, options):
            count, name = say("elements.count", n=slate.count or 0), self.name(slate.seat)
            yield words(say(code, count=count, name=name, reason=reason), style="label")

    def _guessing(self, round: RoundView) -> Child:
        say = self.say
        label, keep = say("round.your_guess"), partial(setattr, self, "typed")
        field = text_field(label, self.typed, keep, limit=MAX_GUESS, enter="guess", focus=True)
        # Pictures need no writing, so they come first. But they would lack a teacher's own words.
        has_pictures = self.is_easy and not self.view.options.has_own_words
        typed, untyped = ("", "primary") if has_pictures else ("primary", "")
        guess = button(
            say("round.guess"), lambda: self.play(m.Guess(self.typed)), typed, key="guess"
        )
        aloud = round.phase == "guess" and self.move_button(
            "round.aloud", m.Guess(aloud=True), untyped, symbol="speech", focus=False
        )
        give_up = self.move_button("round.pass", m.Pass(), symbol="question")
        if not has_pictures:
            return field, guess, aloud, give_up
        pick = partial(setattr, self, "_is_picking", True)
        pictures = button(say("pictures.button"), pick, "" if aloud else untyped, symbol="picture")
        return aloud, pictures, box("check", field, guess), give_up

    def _pictures(self) -> Node:
        language, close = self.view.options.language, partial(setattr, self, "_is_picking", False)
        return pictures_dialog(language, lambda word: self.play(m.Guess(word)), close, self.say)

    def _judging(self, round: RoundView, slate: SlateView) -> Child:
        code = "round.typed" if slate.guess else "round.said"
        guess = self.say_of(code, round.guessers, guess=slate.guess or "")
        said = heading(self.faces(*round.guessers), guess)
        yes, no = self.judge(slate, True), self.judge(slate, False)
        if not yes:
            return said, words(self.who_is_awaited(round))
        return (
            said,
            round.word and self.secret_word(round),
            slate.near and words(self.say("round.near")),
            focused(words(self.say_of("round.is_it_right", round.waiting_for))),
            box(
                "pair in-reach",
                self.move_button("round.yes", yes, "yes", symbol="tick"),
                self.move_button("round.no", no, "no", symbol="close"),
            ),
            self.countdown(round.due),
        )

    def _result(self, round: RoundView) -> Child:
        view = self.view
        code = "round.next" if round.number < view.rounds else "round.podium"
        go_on: Child = self.move_button(code, m.Next(), "primary", symbol="next")
        if not self.is_awaited(round):
            go_on = words(self.who_is_awaited(round)), self.hurry(round)
        return (
            words(self.say(self._summary(round))),
            self._revealed_word(round),
            score_sheet(self.snapshot, self.say),
            self._tie_breaks(round),
            box("column in-reach", go_on),
        )

    def _summary(self, round: RoundView) -> str:
        if self.view.options.mode == "teams":
            return "round.word_was"
        if any(slate.found for slate in round.slates):
            return "robot_table.found" if self.has_robot else "round.found"
        is_struck = any(slate.struck and slate.revealed for slate in round.slates)
        return "round.cancelled" if is_struck else "round.not_found"
