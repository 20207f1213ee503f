"""What the rest of the kit knows of Draw for the robot."""

import secrets
from collections.abc import Iterable
from random import Random
from typing import Self

from msgspec.structs import replace

from kit.games.activity import Drawn, Found, one_line
from kit.games.album import PLAYERS_CLASS, Album, GuessedDrawing
from kit.games.description import Description
from kit.games.robot.dealing import Difficulty, deal
from kit.games.robot.game import RobotGame
from kit.games.robot.state import Card, RobotOptions, RobotState, RobotView, wall_of
from kit.games.setup import Setup
from kit.rules.drawing.wall import WallEntry
from kit.rules.record import Header, Record
from kit.rules.young import is_young_age


class RobotSetup(Setup, frozen=True, kw_only=True, tag="robot"):
    """The teacher's choices. With a `seed`, every pupil is dealt the same words."""

    words: Difficulty = "rising"
    minutes: int | None = None
    seed: int | None = None

    is_random = True

    def options(self, players: int, one_screen: bool) -> RobotOptions:
        words = deal(self.words, self.language, Random(self.seed))
        return RobotOptions(tuple(map(Card, words)), self.language, self.words, self.minutes)

    def for_age(self, age: int) -> Self:
        return replace(self, words="green") if is_young_age(age) else self

    def same_for_all(self) -> Self:
        return replace(self, seed=secrets.randbelow(10**6)) if self.seed is None else self


class GameDescription(Description[RobotOptions, RobotState, RobotView]):
    """It is a task for each pupil, whose drawings go to the report, the wall and the album."""

    game = RobotGame()
    setup_type = RobotSetup
    use = "task"

    def next_options(self, options: RobotOptions) -> RobotOptions:
        last_game = {card.word for card in options.cards}
        words = deal(options.words, options.language, Random(), last_game)
        return replace(options, cards=tuple(map(Card, words)))

    def setup_of(self, header: Header[RobotOptions], language: str) -> Setup:
        options = header.options
        return RobotSetup(language=options.language, words=options.words, minutes=options.minutes)

    def album_wanted(self, options: RobotOptions) -> str:
        return PLAYERS_CLASS

    def with_album(self, options: RobotOptions, album: Album) -> RobotOptions:
        words = (card.word for card in options.cards)
        cards = (Card(word, album.own_best(word), album.class_best(word)) for word in words)
        return replace(options, cards=tuple(cards))

    def tally(self, view: RobotView) -> tuple[int, int]:
        return sum(round.is_found for round in view.rounds), view.words

    def language(self, options: RobotOptions) -> str:
        return options.language

    def activity(self, record: Record) -> Found:
        for entry in self.wall(record):
            word = one_line(entry.word)
            yield 0, Drawn(word, entry.drawing, "guessed" if entry.guessed else "missed")

    def guessed_drawings(self, record: Record) -> Iterable[GuessedDrawing]:
        found = (round for round in self.replay(record).rounds if round.is_found)
        return (GuessedDrawing(0, round.card.word, round.drawing) for round in found)

    def wall(self, record: Record) -> Iterable[WallEntry]:
        return wall_of(self.replay(record).rounds)
