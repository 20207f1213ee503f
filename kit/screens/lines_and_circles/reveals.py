"""The second half of a round on a screen: what is said and asked beside the drawings."""

from collections.abc import Iterator
from functools import cached_property, partial

from kit.games.lines_and_circles import moves as m
from kit.games.lines_and_circles.views import RoundView, SlateView
from kit.games.word_pictures import picture_of
from kit.rules.drawing.guesses import MAX_GUESS
from kit.screens.lines_and_circles.cards import score_sheet
from kit.screens.lines_and_circles.picture_guesses import pictures_dialog
from kit.screens.lines_and_circles.robot import robot_guessing
from kit.screens.lines_and_circles.round_screen import RoundScreen
from kit.screens.lines_and_circles.shown_slates import in_focus, shown_slates
from kit.screens.lines_and_circles.tie_break import tie_winners
from kit.screens.slate.word import word_heading
from kit.ui.nodes import Child, Node, box, button, heading, text_field, words
from kit.ui.screen import focused
from kit.ui.sound_cue import SoundCue


class RevealScreen(RoundScreen):
    """Shows a round once the drawings are finished: the slates, with the controls beside them."""

    typed = ""
    _is_picking = False  # Whether the easy words' pictures are open.
    _step_seen: object = None

    def at_step(self, step: tuple[object, ...]) -> str:
        """Return the scope of a step, and clear the typed text if the step has changed."""
        if step != self._step_seen:
            self._step_seen, self.typed, self._is_picking = step, "", False
        return " ".join(map(str, step))

    def _revealed_word(self, round: RoundView) -> Node:
        return word_heading(round.word, picture_of(round.word, self.view.options.language))

    @cached_property
    def _verdicts(self) -> SoundCue:
        return SoundCue(self.panel)

    def _sound_verdict(self, round: RoundView) -> None:
        verdicts = [slate.right for slate in round.slates if slate.right is not None]
        sound = "true" if any(verdicts) else "wrong" if verdicts else None
        self._verdicts.follow((round.number, verdicts), sound)

    def reveal(self, round: RoundView) -> Child:
        self._sound_verdict(round)
        focus = in_focus(self, round)
        shown, aside = shown_slates(self, round, focus), box("aside", self._aside(round, focus))
        return box("reveal", shown, aside), self._is_picking and self._pictures()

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
