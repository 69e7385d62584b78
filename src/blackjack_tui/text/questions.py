"""These are the questions that the table asks, and the terms of the side bets that it offers."""

from typing import assert_never

from blackjack_tui.engine import Phase, Rules, View, bet_range
from blackjack_tui.engine.cards import count_each
from blackjack_tui.engine.legal import insurance_stake, offers_even_money
from blackjack_tui.engine.money import money
from blackjack_tui.engine.payoffs import INSURANCE_ODDS
from blackjack_tui.engine.side_bets import SIDE_BETS
from blackjack_tui.odds.side_bets import true_return
from blackjack_tui.text.story import box_owner, hand_owner
from blackjack_tui.text.terms import capitalised, in_full, total_words
from blackjack_tui.text.tournament import verdict


def question(view: View) -> str:
    """Whose turn it is, and what about. Each front end adds its own ways to answer."""
    match view.phase:
        case Phase.BET:
            return _bet_question(view)
        case Phase.SIDE_BET:
            return f"{view.seat.name}, {SIDE_BETS[view.offer].name} for {_limits(view)}?"
        case Phase.INSURANCE:
            return _insurance_question(view)
        case Phase.PLAY:
            doubled = "doubled, " if view.hand.doubled else ""
            return f"{hand_owner(view, view.asked, view.active)}: {doubled}{in_full(view.hand)}"
        case Phase.BUY_IN:
            return f"{view.seat.name}, you are out of chips. Buy back in for how much?"
        case Phase.AGAIN:
            return "Play the next round?" if view.rules.rounds else "Play again?"
        case Phase.DEALER:
            return "The dealer's turn..."
        case Phase.OVER:
            return verdict(view) or "No player has chips left, so the game is over."
        case _:
            assert_never(view.phase)


def side_bet_terms(view: View, key: str) -> list[str]:
    """A side bet's pay table, and what it is worth from the cards that the next deal will use."""
    rules = view.rules
    if view.last_round or view.cards_left == len(rules.all_cards):
        return fresh_side_bet_terms(rules, key)
    return _terms(rules, key, view.unseen_cards, f"the {sum(view.unseen_cards)} cards left")


def fresh_side_bet_terms(rules: Rules, key: str) -> list[str]:
    decks = "one deck" if rules.decks == 1 else f"{rules.decks} decks"
    return _terms(rules, key, count_each(rules.all_cards), decks)


def pay_table_line(rules: Rules, key: str) -> str:
    bet, table = SIDE_BETS[key], rules.side_bets[key]
    tiers = zip(bet.brief_tiers or bet.tiers, table, strict=False)  # The last may be left out.
    return capitalised(", ".join(f"{tier} {odds:,}:1" for tier, odds in tiers)) + "."


def _terms(rules: Rules, key: str, unseen: tuple[int, ...], shoe: str) -> list[str]:
    if key not in rules.side_bets:
        return []
    value = true_return(rules, key, unseen)
    side = "you" if value > 0 else "the house"
    return [
        pay_table_line(rules, key),
        f"True return on {shoe}: {value:+.1%}, so it favours {side}.",
    ]


def _limits(view: View) -> str:
    least, most = bet_range(view)
    return f"{money(least)} to {money(most)}" if least < most else money(most)


def _bet_question(view: View) -> str:
    has = f"{view.seat.name}, you have {money(view.seat.balance)}"
    if view.seat.balance < view.rules.minimum:
        return f"{has}, under the {money(view.rules.minimum)} minimum. Bet it all?"
    return f"{has}. Your bet ({_limits(view)})?"


def _insurance_question(view: View) -> str:
    hand = view.hand
    owner = box_owner(view, view.asked, hand.box)
    if offers_even_money(view.rules, hand):
        return f"{owner}, even money? Your blackjack then wins {money(hand.bet)} for sure."
    return (
        f"{owner}, insure your {total_words(hand)} for {money(insurance_stake(hand))}? "
        f"A dealer blackjack pays {INSURANCE_ODDS}:1."
    )
