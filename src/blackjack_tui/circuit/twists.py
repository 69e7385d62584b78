"""Each town has a host, who is one of the regulars and sets a twist for everybody at the table.

Saves hold the twists' names. A seed's road depends on this list's length and order.
"""

from collections.abc import Mapping
from fractions import Fraction
from types import MappingProxyType
from typing import NamedTuple

from blackjack_tui.engine.seat_rules import SeatRules


class Twist(NamedTuple):
    """A twist is one host's way to run a stop. A field at its default changes nothing."""

    name: str
    host: str
    text: str
    welcome: str  # What the host says about it.
    table: Mapping[str, object] = MappingProxyType({})  # Fields of the table's `Rules`.
    everyone: SeatRules = SeatRules()
    host_s_lead: int = 0  # Cents above the other rivals.
    opens: bool = True  # Whether it is plain enough for a run's first stop.


TWISTS = (
    Twist(
        "Tight Purse",
        "Mabel",
        "Naturals pay only 6:5.",
        "Somebody has to pay for the sandwiches, dear.",
        {"blackjack": "6:5"},
    ),
    Twist(
        "Early Night",
        "Mabel",
        "The last place goes out after round 3.",
        "I have only three cups for the cocoa, dear.",
        everyone=SeatRules(knockout=3),
    ),
    Twist(
        "Stampede",
        "Duke",
        "The minimum rises every round, up to $200.",
        "Once this herd gets moving, nobody strolls.",
        everyone=SeatRules(minimums=(25_00, 50_00, 100_00, 150_00, 200_00)),
    ),
    Twist(
        "Open Range",
        "Duke",
        "The maximum bet is doubled.",
        "I never did care for fences.",
        {"max_bet": 1500_00},
    ),
    Twist(
        "Short Runway",
        "Ines",
        "There are only four rounds.",
        "Short field today. Get your speed up early.",
        {"rounds": 4},
    ),
    Twist(
        "Tailwind",
        "Ines",
        "Every natural pays at least 2:1.",
        "Wind behind us all the way. Expect some bumps.",
        everyone=SeatRules(natural_pays=Fraction(2)),
    ),
    Twist(
        "Missing Pages",
        "Otto",
        "Spanish 21: no Tens, but any 21 wins.",
        "I took out the Tens. They were spoiling my figures.",
        {"variant": "spanish21", "resplit_aces": True, "hit_split_aces": True},
        opens=False,
    ),
    Twist(
        "The System",
        "Otto",
        "Free Bet: free doubles, but 22 pushes.",
        "Everything is free. I am still looking for the catch.",
        {"variant": "free_bet", "resplit_aces": True},
        opens=False,
    ),
    Twist(
        "Top Billing",
        "Pearl",
        "The host starts with $300 more.",
        "My name is on the poster, darling.",
        host_s_lead=300_00,
    ),
    Twist(
        "Curtain Call",
        "Pearl",
        "Every bet in the last round is secret.",
        "Never let them see the finale coming, darling.",
        everyone=SeatRules(secret_rounds=1),
    ),
)
TWISTS_BY_NAME = {twist.name: twist for twist in TWISTS}
