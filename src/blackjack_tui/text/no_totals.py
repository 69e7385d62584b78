"""This is the narration without the hands' totals, for a counter who adds up the cards alone.

It has its own sentence for each event or question that would give a total away, and leaves the
rest to `story` and `questions`.
"""

from blackjack_tui.engine import Event, Kind, Move, Outcome, Phase, View
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.legal import insurance_stake, offers_even_money
from blackjack_tui.engine.money import money, signed
from blackjack_tui.engine.payoffs import dealer_pushes
from blackjack_tui.engine.state import DEALER
from blackjack_tui.text import questions, story
from blackjack_tui.text.story import Line, Tone, box_owner, hand_owner
from blackjack_tui.text.terms import card_words, move_word, outcome_word

_TOLD_WITH_A_TOTAL = (Outcome.WIN, Outcome.LOSS, Outcome.TIE, Outcome.BUST)


def narrate(event: Event, view: View) -> list[Line]:
    told = story.narrate(event, view)
    text = _of_the_dealer(event, view) if event.seat == DEALER else _of_a_seat(event, view)
    return [Line(text, told[0].tone if told else Tone.PLAIN)] if text else told


def question(view: View) -> str:
    if view.phase is Phase.PLAY:
        doubled = "doubled, " if view.hand.doubled else ""
        return f"{hand_owner(view, view.asked, view.active)}: {doubled}{card_words(view.hand)}"
    if view.phase is Phase.INSURANCE and not offers_even_money(view.rules, view.hand):
        owner = box_owner(view, view.asked, view.hand.box)
        return f"{owner}, insurance for {money(insurance_stake(view.hand))}?"
    return questions.question(view)


def _of_the_dealer(event: Event, view: View) -> str | None:
    pushes = dealer_pushes(view.rules, view.dealer.total)
    if event.kind is Kind.DEALER_BUST and not pushes:
        return "The dealer busts."
    if event.kind is Kind.DEALER_STAND and not pushes:
        return f"The dealer {move_word(view.rules, Move.STAND)}s."
    if event.kind is Kind.REVEAL:
        return f"The dealer's other card is the {view.dealer.cards[0]}."
    return f"The dealer takes the {event.card}." if event.kind is Kind.DEALER_DRAW else None


def _of_a_seat(event: Event, view: View) -> str | None:
    if not (hands := view.hands[event.seat]):
        return None
    hand, owner = hands[event.hand], hand_owner(view, event.seat, event.hand)
    if event.kind is Kind.RESULT and hand.outcome in _TOLD_WITH_A_TOTAL:
        word = outcome_word(view.rules_of(event.seat), hand.outcome, hand)
        return None if hand.status is Status.WON else f"{owner}: {word}, {signed(hand.net)}."
    if event.kind is Kind.DOUBLE_CARD and hand.face_down:
        return None if hand.hidden else f"{owner} gets the {hand.cards[-1]} face down."
    if event.kind is Kind.TURN_UP and hand.doubled:
        return f"{owner} turns up the double's card: the {hand.cards[-1]}."
    if event.kind is Kind.TURN_UP:
        return f"{owner} turns up the {hand.cards[0]} and the {hand.cards[1]}."
    return {
        Kind.HIT: f"{owner} takes the {event.card}.",
        Kind.DOUBLE_CARD: f"{owner} gets the {event.card}.",
        Kind.SPLIT_CARD: f"{owner} is dealt the {event.card}.",
        Kind.STAND: f"{owner} {move_word(view.rules, Move.STAND)}s.",
        Kind.BUST: f"{owner} busts.",
    }.get(event.kind)
