"""A game: hands one after another, until somebody wins."""

from collections.abc import Iterable
from typing import NamedTuple

from coeurs.engine.checks import check_type, listed, seed_text, wrong
from coeurs.engine.dealing import Deal, checked_deal, deal
from coeurs.engine.errors import IllegalMoveError, Objection
from coeurs.engine.hand import Hand, Move, advance, new_hand
from coeurs.engine.passing import Direction
from coeurs.engine.rules import STANDARD, Rules, Scores, pass_direction
from coeurs.engine.scoring import carried, winners


class Setup(NamedTuple):
    """All that is fixed before the first card."""

    seed: str
    rules: Rules
    deals: tuple[Deal, ...]
    first_pass: Direction


class Game(NamedTuple):
    """A game at some moment. Once it is won, `hand` stays the last one that was dealt."""

    setup: Setup
    hand: Hand
    finished: tuple[Hand, ...] = ()
    scores: tuple[Scores, ...] = ()
    totals: Scores = STANDARD.no_points
    winner: int | None = None

    @property
    def hand_number(self) -> int:
        return len(self.finished) + (not self.hand.board.finished)

    @property
    def winners(self) -> tuple[int, ...]:
        """Every winning seat, of which `winner` is the first. Empty while the game goes on."""
        if self.winner is None:
            return ()
        rules = self.setup.rules
        return winners(self.totals, rules, len(self.finished)) or rules.side(self.winner)

    @property
    def running_totals(self) -> list[Scores]:
        """The totals after each finished hand."""
        return [hand.totals for hand in self.finished[1:]] + [self.totals] if self.finished else []

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that may move now: none once the game is over."""
        return self.hand.waiting_for if self.winner is None else ()


def new_game(
    seed: str,
    rules: Rules = STANDARD,
    deals: Iterable[Iterable[Iterable[str]]] = (),
    first_pass: str | None = None,
) -> Game:
    """`deals` are those of the first hands, and the seed deals the rest.

    The cycle of passes begins at `first_pass`, if the rules have passes.
    """
    check_type("rules", rules, Rules)
    allowed = rules.cycle if rules.passing else tuple(Direction)
    if first_pass is not None and first_pass not in allowed:
        raise wrong("first_pass", f"one of {', '.join(dict.fromkeys(allowed))}", first_pass)
    chosen = tuple(checked_deal(each, rules) for each in listed("deals", deals))
    setup = Setup(seed_text(seed), rules, chosen, Direction(first_pass or allowed[0]))
    return Game(setup, _deal_hand(setup, 1, rules.no_points), totals=rules.no_points)


def apply(game: Game, move: Move) -> Game:
    """The game after a move; a hand's last card deals the next. Raises IllegalMoveError."""
    check_type("game", game, Game)
    if game.winner is not None:
        raise IllegalMoveError(Objection.GAME_OVER)
    hand = advance(game.hand, move)
    if not hand.board.finished:
        return Game(game.setup, hand, game.finished, game.scores, game.totals)
    scored, rules = hand.scores, game.setup.rules
    finished, totals = (*game.finished, hand), carried(game.totals, scored, rules)
    won_by = min(winners(totals, rules, len(finished)), default=None)
    if won_by is None:
        hand = _deal_hand(game.setup, len(finished) + 1, totals).following(hand)
    return Game(game.setup, hand, finished, (*game.scores, scored), totals, won_by)


def _deal_hand(setup: Setup, number: int, totals: Scores) -> Hand:
    seed, rules, chosen, first_pass = setup
    cards = chosen[number - 1] if number <= len(chosen) else deal(seed, number, rules)
    return new_hand(cards, pass_direction(rules, number, first_pass), rules, totals, number)
