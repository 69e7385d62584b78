"""The story of a game is its events told as sentences, from the first bet to the farewell."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple, assert_never

from blackjack_tui.engine import Event, Kind, Move, View
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.money import money, signed
from blackjack_tui.engine.payoffs import dealer_pushes
from blackjack_tui.engine.side_bets import SIDE_BETS
from blackjack_tui.engine.standings import standing, standings
from blackjack_tui.engine.state import DEALER, Wager
from blackjack_tui.text.results import (
    hand_result,
    insurance_result,
    is_jackpot,
    side_result,
    side_waits,
    sure_win,
)
from blackjack_tui.text.terms import (
    card_words,
    has_hole_card,
    in_full,
    listed,
    move_word,
    share_alone,
    stake_words,
    total_words,
)
from blackjack_tui.text.tournament import (
    button_news,
    lead_news,
    place_lines,
    round_heading,
    verdict,
)

THANKS = "Thank you for playing."

# These are the bets, cards and moves of any round. The felt shows them as they happen.
_ROUTINE = frozenset(
    {
        *(Kind.BET, Kind.SIDE_BET, Kind.INSURANCE_BET, Kind.EVEN_MONEY),
        *(Kind.DEAL, Kind.UPCARD, Kind.TURN_UP, Kind.REVEAL),
        *(Kind.HIT, Kind.STAND, Kind.BUST, Kind.SURRENDER),
        *(Kind.DOUBLE, Kind.DOUBLE_CARD, Kind.SPLIT, Kind.SPLIT_CARD),
    }
)


class Tone(Enum):
    """A tone says what kind of news a line is, so that a front end can colour it."""

    PLAIN = auto()
    NEWS = auto()
    WIN = auto()
    LOSS = auto()


class Line(NamedTuple):
    """A line is one entry of the story, with its tone."""

    text: str
    tone: Tone = Tone.PLAIN


def narrate(event: Event, view: View) -> list[Line]:
    """What to say of an event, given the table right after it."""
    rules, dealer, card = view.rules, view.dealer, event.card
    name = owner = box = ""
    hand = dealer
    if event.seat != DEALER:
        rules = view.rules_of(event.seat)
        name, owner = view.seats[event.seat].name, hand_owner(view, event.seat, event.hand)
        if view.hands[event.seat]:
            hand = view.hands[event.seat][event.hand]
        box = box_owner(view, event.seat, hand.box)
    total, amount = total_words(hand), money(event.cents)
    by_net = Tone.WIN if event.cents > 0 else Tone.LOSS if event.cents else Tone.PLAIN
    match event.kind:
        case Kind.NEW_ROUND:
            return [*_news(round_heading(view)), *map(Line, button_news(view))]
        case Kind.SHUFFLE if rules.continuous_shuffler:
            return []
        case Kind.SHUFFLE:
            what = "a fresh deck" if rules.decks == 1 else f"all {rules.decks} decks"
            tone = Tone.NEWS if rules.penetration else Tone.PLAIN
            return [Line(f"The dealer shuffles {what}.", tone)]
        case Kind.CUT_CARD:
            return _news("The cut card is out: this is the last round before a shuffle.")
        case Kind.DISCARDS_SHUFFLED:
            return _news("The shoe is empty, so the dealer shuffles the discards.")
        case Kind.NEW_DECK:
            return _news("Every card is on the table, so the dealer opens a new deck.")
        case Kind.SIT_DOWN:
            return _news(f"{name} sits down with {money(view.seats[event.seat].balance)}.")
        case Kind.STAND_UP:
            return _news(f"{name} has left the table.")
        case Kind.BUY_IN:
            return [Line(f"{name} buys {amount} in chips.")]
        case Kind.BET if not event.cents:
            return [Line(f"{box} bets {f'{money(hand.bet)} ' * bool(hand.bet)}in secret.")]
        case Kind.BET:
            return [Line(f"{box} bets {amount}.")]
        case Kind.SIDE_BET:
            return [Line(f"{name} puts {amount} on {SIDE_BETS[event.side_bet].name}.")]
        case Kind.SKIP:
            return [Line(f"{name} sits this round out.")]
        case Kind.WALK:
            return _news(f"{name} walks to a new shoe.")
        case Kind.NO_BETS:
            return _news("Nobody bets, so no cards are dealt.")
        case Kind.DEAL if event.seat == DEALER:
            return [Line("The dealer's first card stays hidden.")] if has_hole_card(rules) else []
        case Kind.DEAL if hand.hidden:
            return [Line(f"{box} is dealt a card face down.")]
        case Kind.DEAL:
            return [Line(f"{box} is dealt the {hand.cards[-1]}{', face down' * hand.face_down}.")]
        case Kind.TURN_UP if hand.doubled:
            return [Line(f"{owner} turns up the double's card: the {hand.cards[-1]}, for {total}.")]
        case Kind.TURN_UP:
            first, second, *later = hand.cards
            in_all = " in all" if later else ""
            return [Line(f"{box} turns up the {first} and the {second}, for {total}{in_all}.")]
        case Kind.UPCARD:
            return [Line(f"The dealer shows the {card}.")]
        case Kind.SIDE_RESULT:
            return [Line(side_result(event, view), by_net)]
        case Kind.SIDE_WAITS:
            return [Line(side_waits(event, view), Tone.WIN)]
        case Kind.NATURAL:
            sure = ", which always wins" if rules.seat.wins_on_21 else ""
            return [Line(f"{box} has blackjack{sure}!", Tone.WIN)]
        case Kind.INSURANCE_BET:
            return [Line(f"{box} takes insurance for {amount}.")]
        case Kind.EVEN_MONEY:
            return [Line(f"{box} takes even money.")]
        case Kind.PEEK:
            return [Line("The dealer peeks at the hole card...")]
        case Kind.NO_NATURAL:
            return [Line(f"The dealer shows the {view.upcard}, and has no blackjack.")]
        case Kind.INSURANCE_RESULT:
            return [Line(insurance_result(box, event.cents), by_net)]
        case Kind.HIT if hand.hidden:
            return [Line(f"{owner} takes the {card}.")]
        case Kind.HIT:
            return [Line(f"{owner} takes the {card}, for {total}.")]
        case Kind.WON:
            return [Line(sure_win(rules, owner, hand), Tone.WIN)]
        case Kind.STAND if hand.hidden:
            return [Line(f"{owner} {move_word(rules, Move.STAND)}s.")]
        case Kind.STAND:
            return [Line(f"{owner} {move_word(rules, Move.STAND)}s on {total}.")]
        case Kind.BUST:
            return [Line(f"{owner} busts: {in_full(hand)}.", Tone.LOSS)]
        case Kind.DOUBLE:
            free = "" if event.cents else " for free,"
            return [Line(f"{owner} doubles{free} to {stake_words(hand)}...")]
        case Kind.DOUBLE_CARD if hand.hidden:
            return [Line(f"{owner} gets a card face down.")]
        case Kind.DOUBLE_CARD:
            how = " face down" * hand.face_down
            return [Line(f"{owner} gets the {hand.cards[-1]}{how}, for {total}.")]
        case Kind.SPLIT if not event.cents:
            marker = stake_words(view.hands[event.seat][event.hand + 1])
            return [Line(f"{box} splits for free: the house puts up {marker}.")]
        case Kind.SPLIT:
            return [Line(f"{box} splits, and puts up another {amount}.")]
        case Kind.SPLIT_CARD:
            return [Line(f"{owner} is dealt the {card}, for {total}.")]
        case Kind.SURRENDER if hand.doubled:
            back = share_alone(rules.seat.surrender_refund)
            return [Line(f"{owner} rescues {back} of the {money(hand.bet)} bet.")]
        case Kind.SURRENDER:
            return [Line(f"{box} surrenders.")]
        case Kind.REVEAL if not has_hole_card(rules):
            return [Line(f"The dealer takes a second card: the {dealer.cards[0]}, for {total}.")]
        case Kind.REVEAL:
            first, second = dealer.cards
            return [
                Line(f"The dealer's first card is the {first}."),
                Line(f"The dealer's second card is the {second}, for {total}."),
            ]
        case Kind.DEALER_NATURAL:
            return _news("The dealer has blackjack.")
        case Kind.DEALER_DRAW:
            return [Line(f"The dealer takes a card: the {card}, for {total}.")]
        case Kind.DEALER_STAND | Kind.DEALER_BUST:
            return [*_news(f"{dealer_verdict(view)}."), *_would_have_had(view)]
        case Kind.RESULT:
            return [Line(hand_result(rules, owner, hand), by_net)]
        case Kind.ROUND_OVER:
            return [*_round_nets(view), *(Line(text, Tone.NEWS) for text in lead_news(view))]
        case Kind.KNOCKED_OUT:
            return _news(f"{name} is last with {money(-event.cents)}, and goes out.")
        case _:
            assert_never(event.kind)


def is_notable(event: Event, view: View) -> bool:
    """Say whether an event earns a line of the log: a result, a dealer's draw or a surprise."""
    if event.kind is Kind.SHUFFLE:
        return view.rules.penetration > 0
    if event.kind in (Kind.NATURAL, Kind.WON, Kind.RESULT):
        return not view.seats[event.seat].computer  # Theirs would push out the players' own.
    return event.kind not in _ROUTINE


def narrate_briefly(event: Event, view: View) -> list[Line]:
    """Tell the notable events, and the cards that neither a felt nor a question will show."""
    match event.kind:
        case Kind.PEEK | Kind.NO_NATURAL | Kind.DEALER_DRAW:
            return []
        case Kind.DEALER_STAND | Kind.DEALER_BUST:
            return _news(f"{dealer_verdict(view)}: {card_words(view.dealer)}.")
        case Kind.BUST | Kind.DOUBLE_CARD | Kind.SPLIT_CARD:
            told = not view.seats[event.seat].computer
        case Kind.HIT:
            is_last = view.hands[event.seat][event.hand].total == 21
            told = is_last and not view.seats[event.seat].computer
        case _:
            told = event.kind is Kind.RESULT or is_notable(event, view)
    return narrate(event, view) if told else []


def box_owner(view: View, seat: int, box: int) -> str:
    return _owner(view, seat, box, [])


def hand_owner(view: View, seat: int, hand: int) -> str:
    """`Ann`, `Ann (hand 1 of 2)`, `Ann (box 2)` or `Ann (box 2, hand 1 of 2)`."""
    boxes = [each.box for each in view.hands[seat]]
    if not boxes:
        return view.seats[seat].name
    box = boxes[hand]
    which = f"hand {hand - boxes.index(box) + 1} of {boxes.count(box)}"
    return _owner(view, seat, box, [which] if boxes.count(box) > 1 else [])


def jackpot(view: View, seat: int) -> Wager | None:
    """The side bet with which the seat has just won a top prize that stops the table."""
    return next(filter(is_jackpot, view.seats[seat].side_bets), None)


def balance_lines(view: View) -> list[str]:
    return [
        f"{seat.name} has {money(seat.balance)}{'' if seat.balance else ', and is out of chips'}."
        for seat in view.seats
        if not seat.away
    ]


def recap(view: View) -> list[str]:
    """What lies on the table, for someone who comes back to it."""
    lines = [
        f"{hand_owner(view, seat, index)} has "
        + (f"{in_full(hand)} for " if hand.cards or hand.hidden else "bet ")
        + (stake_words(hand) if hand.stake else "in secret")
        + f"{f': {signed(hand.net)}' if hand.outcome else ''}."
        for seat, hands in enumerate(view.hands[:DEALER])
        for index, hand in enumerate(hands)
    ]
    if view.hole_hidden:
        lines.append(f"The dealer shows the {view.upcard}.")
    elif view.dealer.cards:
        lines.append(f"The dealer has {in_full(view.dealer)}.")
    return lines


def chips_lines(view: View) -> list[str]:
    lines = []
    for index, seat in enumerate(view.seats):
        row = standing(view, index)
        staked = row.balance - seat.balance
        on_table = f" and {money(staked)} on the table" if staked else ""
        lines.append(
            f"{seat.name} has {money(seat.balance)}{on_table}, "
            f"bought in for {money(seat.bought_in)}: net {signed(row.net)}."
        )
    return [*lines, *place_lines(view)]


def biggest_winner(view: View) -> str:
    """The standings go by balance, which hides who did best unless all bought in alike."""
    if len({seat.bought_in for seat in view.seats}) == 1:
        return ""
    rows = [standing(view, seat) for seat in range(len(view.seats))]
    best = max(row.net for row in rows)
    names = [row.name for row in rows if row.net == best]
    who, each = listed(names, "and"), " each" if len(names) > 1 else ""
    if best > 0:
        return f"{who} won most: {signed(best)}{each}."
    return f"{who} lost least: {signed(best)}{each}." if best else f"{who} did best, breaking even."


def farewell(view: View, summary: Sequence[str] = ()) -> list[str]:
    """The standings come last, where a script looks for them."""
    return [
        *filter(None, [verdict(view) or biggest_winner(view)]),
        *summary,
        THANKS,
        *(
            f"{place}. {row.name}: {money(row.balance)} ({signed(row.net)})"
            for place, row in enumerate(standings(view), 1)
        ),
    ]


def dealer_verdict(view: View) -> str:
    if dealer_pushes(view.rules, view.dealer.total):
        return "The dealer has 22, which pushes"
    if view.dealer.total > 21:
        return f"The dealer busts with {view.dealer.total}"
    return f"The dealer {move_word(view.rules, Move.STAND)}s on {total_words(view.dealer)}"


def _owner(view: View, seat: int, box: int, details: list[str]) -> str:
    player = view.seats[seat]
    # Unlike its hands, a seat's bets are all known when the first is told.
    if len(player.last_bets) > 1:
        details = [f"box {box + 1}", *details]
    return f"{player.name} ({', '.join(details)})" if details else player.name


def _news(text: str) -> list[Line]:
    return [Line(text, Tone.NEWS)]


def _would_have_had(view: View) -> list[Line]:
    if any(hand.status is Status.STOOD for hands in view.hands[:DEALER] for hand in hands):
        return []
    if any(wager.net is None for seat in view.seats for wager in seat.side_bets):
        return []  # The dealer's hand still decides a bet.
    total = view.dealer.total
    if total > 21:
        return [Line("That changes nothing, because no hand was left to beat.")]
    return [Line(f"No hand was left to beat, but the dealer would have had {total}.")]


def _round_nets(view: View) -> list[Line]:
    """Add everyone's bets up, if a seat had more than one."""
    played = {index: seat for index, seat in enumerate(view.seats) if view.hands[index]}
    if not any(len(view.hands[i]) > 1 or s.wagers for i, s in played.items()):
        return []
    amounts = ((seat.name, view.round_net(index)) for index, seat in played.items())
    nets = (f"{name} {signed(net) if net else 'even'}" for name, net in amounts)
    return [Line(f"Net for the round: {', '.join(nets)}.")]
