"""The question that the table is asking."""

from typing import assert_never

from blackjack_tui.engine import Phase, Rules, View, bet_range
from blackjack_tui.engine.cards import count_each
from blackjack_tui.engine.legal import insurance_stake, offers_even_money
from blackjack_tui.engine.money import money
from blackjack_tui.engine.payoffs import INSURANCE_ODDS
from blackjack_tui.engine.side_bets import LEAST_STAKE, SIDE_BETS, true_return
from blackjack_tui.narration.story import hand_owner
from blackjack_tui.narration.terms import in_full, total_words


def question(view: View) -> str:
    """Whose turn it is, and what about. Each front end adds its own ways to answer."""
    match view.phase:
        case Phase.BET:
            least, most = bet_range(view)
            has = f"{view.seat.name}, you have {money(most)}"
            if most < view.rules.min_bet:
                return f"{has}, under the {money(view.rules.min_bet)} minimum. Bet it all?"
            limits = f"{money(least)} to {money(most)}" if least < most else money(most)
            return f"{has}. Your bet ({limits})?"
        case Phase.LADIES | Phase.SIDE_BET:
            return f"{view.seat.name}, {SIDE_BETS[view.offer].name} for {money(LEAST_STAKE)}?"
        case Phase.INSURANCE if offers_even_money(view.rules, view.hand):
            win = money(view.hand.bet)
            return f"{view.seat.name}, even money? Your blackjack then wins {win} for sure."
        case Phase.INSURANCE:
            return (
                f"{view.seat.name}, insure your {total_words(view.hand)} for "
                f"{money(insurance_stake(view.hand))}? "
                f"A dealer blackjack pays {INSURANCE_ODDS}:1."
            )
        case Phase.PLAY:
            return f"{hand_owner(view, view.asked, view.active)}: {in_full(view.hand)}"
        case Phase.BUY_IN:
            return f"{view.seat.name}, you are out of chips. Buy back in for how much?"
        case Phase.AGAIN:
            return "Play again?"
        case Phase.DEALER:
            return "The dealer's turn..."
        case Phase.OVER:
            return "No player has chips left, so the game is over."
        case _:
            assert_never(view.phase)


def side_bet_terms(rules: Rules, key: str) -> list[str]:
    """A side bet's pay table, and what it is really worth from a fresh shoe."""
    if key not in rules.side_bets:
        return []
    bet, table = SIDE_BETS[key], rules.side_bets[key]
    tiers = zip(bet.brief_tiers or bet.tiers, table, strict=True)
    pays = ", ".join(f"{tier} {odds:,}:1" for tier, odds in tiers)
    value = true_return(bet, table, count_each(rules.all_cards))
    decks = "one deck" if rules.decks == 1 else f"{rules.decks} decks"
    side = "you" if value > 0 else "the house"
    return [
        f"{pays[0].upper()}{pays[1:]}.",
        f"True return on {decks}: {value:+.1%}, so it favours {side}.",
    ]
