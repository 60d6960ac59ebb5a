"""What the policy is told, on top of `features`, of the other hands.

A seat that passed cards of a suit is often short of it, and one that leads spades seldom holds the
queen. The first policy has none of these rows. A change here needs new weights.
"""

from coeurs.bots.kernel import variants
from coeurs.bots.kernel.features import ACTS, FAMILIES, PLACES, Sight, bearings, family
from coeurs.bots.kernel.jit import inner
from coeurs.bots.kernel.machine import Blocks, count, lowest, row
from coeurs.bots.kernel.rules import ONE_SUIT, QUEEN, SPADES, Hand, after, whole

_blocks = Blocks(variants.ROWS)
QUEEN_HUNT = _blocks.add(PLACES, 8, 2)
GIFT = _blocks.add(ACTS, FAMILIES, 2, 4, 3, 3)
LED = _blocks.add(ACTS, FAMILIES, 8, 3)
ROWS = _blocks.rows


@inner
def clue_hand_rows(hand: Hand, sight: Sight) -> tuple[int, ...]:
    hunters = bearings(hand, hand.leaders[SPADES])
    return (row(QUEEN_HUNT, (sight.queen, hunters, _gift(hand) >= QUEEN)),)


@inner
def clue_suit_rows(hand: Hand, sight: Sight, suit: int) -> tuple[int, ...]:
    gift = _gift(hand) >> 16 * suit & ONE_SUIT
    rounds = count(hand.gone & whole(suit)) + 1 >> 2
    giver_to_play = sight.to_play >> hand.seats - 1 - hand.pass_step & 1
    kind, lowest_given = (sight.act, family(suit)), lowest(gift) // 5
    return (
        row(GIFT, (*kind, giver_to_play, count(gift), lowest_given, rounds)),
        row(LED, (*kind, bearings(hand, hand.leaders[suit]), rounds)),
    )


@inner
def _gift(hand: Hand) -> int:
    """The cards that the seat on turn was passed, once it has seen them."""
    if hand.passing or not hand.pass_step:
        return 0
    return int(hand.passed[after(hand, hand.turn, hand.seats - hand.pass_step)])
