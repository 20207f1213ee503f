"""The teacher's screen, on the projector, when the whole class guesses drawings."""

from collections.abc import Callable
from functools import partial

from kit.games.show.game import Award, DrawOwn, NameOwn, ShowView
from kit.rules.drawing.sketch import SketchView
from kit.rules.drawing.unveiling import Next, Reveal
from kit.screens.slate.exhibit_screen import ExhibitScreen
from kit.screens.slate.word import word_heading
from kit.ui.celebration import counted
from kit.ui.nodes import Child, Node, box, button, heading, node, words


class ShowScreen(ExhibitScreen[ShowView]):
    """The screen of Mystery drawing. The teacher, who does not know the word, types each guess."""

    def status(self) -> Child:
        scores = map(self._score, range(len(self.view.scores)))
        return super().status(), not self.snapshot.outcome and box("tally", scores)

    def _score(self, seat: int) -> Node:
        name, score = node("span", "name", f"{self.name(seat)} "), str(self.view.scores[seat])
        return node("span", "", self.faces(seat), name, node("b", "", counted(score)))

    def render(self) -> Node:
        view = self.view
        if self.snapshot.outcome:
            return self.wall_ending(self.podium(self.snapshot.outcome), self.say("show.by_class"))
        if view.sketch:
            return self.step(self._drawing(view.sketch))
        aside = self._calling() if view.round.word is None else self._scoring()
        source = "album.from_album" if view.is_from_album else "gallery.model_made"
        return self.step(self.exhibit(aside, "show.own" if view.is_own else source))

    def _calling(self) -> Child:
        round = self.view.round
        if not round.drawing:
            own = self.move_button("show.draw_own", DrawOwn(), symbol="freehand")
            return heading(self.say("show.ready")), self.more_button("primary"), own
        is_whole = round.drawing.count == round.count
        return (
            self.question(),
            self.more_button("" if is_whole else "primary"),
            box("check", self.field("show.call", "guess"), self.guess_button("show.check")),
            self.move_button("gallery.reveal", Reveal(), "primary" if is_whole else ""),
            self.miss(),
        )

    def _scoring(self) -> Child:
        view = self.view
        teams = (
            button(
                self.name(seat),
                partial(self.play, Award(seat)),
                "once",
                key=f"award {seat}",
                symbol="tick" if seat in view.awarded else "",
                pressed=seat in view.awarded,
                content=(self.faces(seat), node("span", "", self.name(seat))),
            )
            for seat in range(len(view.scores))
        )
        return (
            view.round.word and word_heading(view.round.word, view.picture),
            words(self.say("show.who", n=view.round.worth), style="prompt"),
            box("finders", teams),
            self.next_button(self._asking_to_go_on()),
        )

    def _asking_to_go_on(self) -> Callable[[], None] | None:
        """Return an action that asks first, at the last drawing or if its points were not given."""
        view, say = self.view, self.say
        if view.number == view.rounds:
            return self.asking(say("show.end"), say("show.end_means"), say("show.end_yes"), Next())
        if (view.round.guessed or view.is_own) and not view.awarded:
            title, means = say("show.no_points"), say("show.no_points_means")
            return self.asking(title, means, say("gallery.next"), Next())
        return None

    def _drawing(self, sketch: SketchView) -> Node:
        found = self._name_own if sketch.drawing else None
        done = button(self.say("show.found"), found, "primary", key="found", symbol="tick")
        aside = (
            words(self.say("show.draw"), style="prompt"),
            box("column in-reach", self.field("show.word", "found"), done),
            not sketch.drawing and self.move_button("show.back", DrawOwn(False), "quiet"),
        )
        return self.slate.render(sketch, aside)

    def _name_own(self) -> None:
        self.play(NameOwn(self.take_typed()))
