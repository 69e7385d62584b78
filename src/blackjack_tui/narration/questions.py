"""The question that the table is asking."""

from blackjack_tui.engine import Phase, Rules, View, bet_range, ladies
from blackjack_tui.engine.legal import insurance_stake, offers_even_money
from blackjack_tui.engine.money import money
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
        case Phase.LADIES:
            return f"{view.seat.name}, Lucky Ladies for {money(ladies.STAKE)}?"
        case Phase.INSURANCE if offers_even_money(view.rules, view.hand):
            win = money(view.hand.bet)
            return f"{view.seat.name}, even money? Your blackjack then wins {win} for sure."
        case Phase.INSURANCE:
            return (
                f"{view.seat.name}, insure your {total_words(view.hand)} for "
                f"{money(insurance_stake(view.hand))}? A dealer blackjack pays 2:1."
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


def likely_bet(view: View) -> int:
    """The seat's last bet, or the nearest legal one."""
    least, most = bet_range(view)
    return max(least, min(view.seat.last_bet, most))


def ladies_terms(rules: Rules) -> list[str]:
    """The side bet's pay table, and what it is really worth."""
    if not rules.lucky_ladies:
        return []
    tiers = ("Any 20", "suited", "identical", "two Queens of Hearts")
    pays = ", ".join(f"{t} {odds:,}:1" for t, odds in zip(tiers, rules.lucky_ladies, strict=True))
    value = float(ladies.true_return(rules.decks, rules.lucky_ladies))
    decks = "one deck" if rules.decks == 1 else f"{rules.decks} decks"
    side = "you" if value > 0 else "the house"
    return [f"{pays}.", f"True return on {decks}: {value:+.1%}, so it favours {side}."]
