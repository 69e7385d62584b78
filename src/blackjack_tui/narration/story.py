"""Events as sentences."""

from enum import Enum, auto
from typing import NamedTuple

from blackjack_tui.engine import Event, Kind, Move, Outcome, View, ladies
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.money import money, signed
from blackjack_tui.engine.standings import standing, standings
from blackjack_tui.engine.state import DEALER
from blackjack_tui.narration.terms import in_full, move_word, total_words

THANKS = "Thank you for playing."


class Tone(Enum):
    PLAIN = auto()
    NEWS = auto()
    WIN = auto()
    LOSS = auto()


class Line(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN


_NEWS = {
    Kind.CUT_CARD: "The cut card is out: this is the last round before a shuffle.",
    Kind.DISCARDS_SHUFFLED: "The shoe is empty, so the dealer shuffles the discards.",
    Kind.NEW_DECK: "Every card is on the table, so the dealer opens a new deck.",
    Kind.NO_BETS: "Nobody bets, so no cards are dealt.",
    Kind.DEALER_NATURAL: "The dealer has blackjack.",
}


def narrate(event: Event, view: View) -> list[Line]:
    """What to say of an event, given the table right after it."""
    if event.kind in _NEWS:
        return [Line(_NEWS[event.kind], Tone.NEWS)]
    if event.seat == DEALER:
        return _of_dealer(event, view)
    if event.kind in (Kind.RESULT, Kind.LADIES_RESULT, Kind.INSURANCE_RESULT):
        tone = Tone.WIN if event.cents > 0 else Tone.LOSS if event.cents else Tone.PLAIN
        return [Line(_of_result(event, view), tone)]
    tone = {Kind.BUST: Tone.LOSS, Kind.NATURAL: Tone.WIN}.get(event.kind, Tone.PLAIN)
    return [Line(_of_player(event, view), tone)]


def hand_owner(view: View, seat: int, hand: int) -> str:
    name, hands = view.seats[seat].name, len(view.hands[seat])
    return f"{name} (hand {hand + 1} of {hands})" if hands > 1 else name


def has_two_queens(view: View, seat: int) -> bool:
    """Whether the seat has just won the top prize of Lucky Ladies."""
    bet, hands = view.seats[seat].ladies, view.hands[seat]
    if not bet or bet.net is None or len(hands) > 1:
        return False
    return ladies.tier(*hands[0].cards[:2]) == ladies.QUEENS


def round_heading(view: View) -> str:
    return f"Round {view.round:,}"


def balance_lines(view: View) -> list[str]:
    return [
        f"{seat.name} has {money(seat.balance)}{'' if seat.balance else ', and is out of chips'}."
        for seat in view.seats
    ]


def recap(view: View) -> list[str]:
    """What lies on the table, for someone who comes back to it."""
    lines = [
        f"{hand_owner(view, seat, index)} has "
        + (f"{in_full(hand)} for " if hand.cards else "bet ")
        + f"{money(hand.bet)}{f': {signed(hand.net)}' if hand.outcome else ''}."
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
    return lines


def farewell(view: View) -> list[str]:
    return [
        THANKS,
        *(
            f"{place}. {row.name}: {money(row.balance)} ({signed(row.net)})"
            for place, row in enumerate(standings(view), 1)
        ),
    ]


def _of_dealer(event: Event, view: View) -> list[Line]:
    dealer, rules = view.dealer, view.rules
    match event.kind:
        case Kind.NEW_ROUND:
            return [Line(round_heading(view), Tone.NEWS)]
        case Kind.SHUFFLE:
            what = "a fresh deck" if rules.decks == 1 else f"all {rules.decks} decks"
            tone = Tone.NEWS if rules.penetration else Tone.PLAIN
            return [Line(f"The dealer shuffles {what}.", tone)]
        case Kind.DEAL:
            return [Line("The dealer's first card stays hidden.")]
        case Kind.UPCARD:
            return [Line(f"The dealer shows the {event.card}.")]
        case Kind.PEEK:
            return [Line("The dealer peeks at the hole card...")]
        case Kind.NO_NATURAL:
            return [Line(f"The dealer shows the {view.upcard}, and has no blackjack.")]
        case Kind.REVEAL:
            first, second = dealer.cards
            return [
                Line(f"The dealer's first card is the {first}."),
                Line(f"The dealer's second card is the {second}, for {total_words(dealer)}."),
            ]
        case Kind.DEALER_DRAW:
            return [Line(f"The dealer takes a card: the {event.card}, for {total_words(dealer)}.")]
        case Kind.DEALER_STAND | Kind.DEALER_BUST:
            return [Line(f"{dealer_verdict(view)}.", Tone.NEWS), *_would_have_had(view)]
        case Kind.ROUND_OVER:
            return _round_nets(view)
    raise ValueError(f"The dealer cannot {event.kind}.")


def dealer_verdict(view: View) -> str:
    if view.dealer.total > 21:
        return f"The dealer busts with {view.dealer.total}"
    return f"The dealer {move_word(view.rules, Move.STAND)}s on {total_words(view.dealer)}"


def _would_have_had(view: View) -> list[Line]:
    if any(hand.status is Status.STOOD for hands in view.hands[:DEALER] for hand in hands):
        return []
    end = "bust" if view.dealer.total > 21 else f"had {view.dealer.total}"
    return [Line(f"No hand was left to beat, but the dealer would have {end}.")]


def _round_nets(view: View) -> list[Line]:
    """Add everyone's bets up, if a seat had more than one."""
    played = {index: seat for index, seat in enumerate(view.seats) if view.hands[index]}
    if not any(len(view.hands[i]) > 1 or s.ladies or s.insurance for i, s in played.items()):
        return []
    nets = (f"{seat.name} {signed(view.round_net(index))}" for index, seat in played.items())
    return [Line(f"Net for the round: {', '.join(nets)}.")]


def _of_player(event: Event, view: View) -> str:
    name, amount = view.seats[event.seat].name, money(event.cents)
    match event.kind:
        case Kind.BUY_IN:
            return f"{name} buys {amount} in chips."
        case Kind.SKIP:
            return f"{name} sits this round out."
    hand, owner = view.hands[event.seat][event.hand], hand_owner(view, event.seat, event.hand)
    total = total_words(hand)
    return {
        Kind.BET: f"{name} bets {amount}.",
        Kind.LADIES_BET: f"{name} puts {amount} on Lucky Ladies.",
        Kind.DEAL: f"{name} is dealt the {event.card}.",
        Kind.NATURAL: f"{name} has blackjack!",
        Kind.INSURANCE_BET: f"{name} takes insurance for {amount}.",
        Kind.EVEN_MONEY: f"{name} takes even money.",
        Kind.HIT: f"{owner} takes the {event.card}, for {total}.",
        Kind.STAND: f"{owner} {move_word(view.rules, Move.STAND)}s on {total}.",
        Kind.BUST: f"{owner} busts: {in_full(hand)}.",
        Kind.DOUBLE: f"{owner} doubles to {money(hand.bet)}...",
        Kind.DOUBLE_CARD: f"{owner} gets the {event.card}, for {total}.",
        Kind.SPLIT: f"{name} splits, and puts up another {amount}.",
        Kind.SPLIT_CARD: f"{owner} is dealt the {event.card}, for {total}.",
        Kind.SURRENDER: f"{name} surrenders.",
    }[event.kind]


def _of_result(event: Event, view: View) -> str:
    name, amount = view.seats[event.seat].name, money(abs(event.cents))
    hand = view.hands[event.seat][event.hand]
    verb = "wins" if event.cents > 0 else "loses"
    if event.kind is Kind.INSURANCE_RESULT:
        return f"{name} {verb} {amount} on insurance."
    if event.kind is Kind.LADIES_RESULT:
        tier = ladies.tier(*hand.cards)
        if tier == ladies.QUEENS:
            return f"TWO QUEENS OF HEARTS! {name} wins {amount} on Lucky Ladies!"
        why = "" if tier is None else f", for {ladies.TIERS[tier]}"
        return f"{name} {verb} {amount} on Lucky Ladies{why}."
    owner = hand_owner(view, event.seat, event.hand)
    holding = "blackjack" if hand.status is Status.NATURAL else hand.total
    match hand.outcome:
        case Outcome.TIE:
            ties = "pushes" if view.rules.naturals else "ties"
            return f"{owner} {ties} with {holding}, and keeps the {money(hand.bet)} bet."
        case Outcome.EVEN_MONEY:
            return f"{owner} wins {amount}: even money."
        case Outcome.BUST:
            return f"{owner} loses {amount}: bust with {holding}."
        case Outcome.SURRENDER:
            return f"{owner} loses {amount} by surrender."
    return f"{owner} {verb} {amount} with {holding}."
