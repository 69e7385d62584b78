"""A reason is a sentence on why the best move is best, or on what is wrong with another."""

from typing import assert_never

from blackjack_tui.engine import Move
from blackjack_tui.engine.cards import ACE, points
from blackjack_tui.engine.money import money
from blackjack_tui.engine.payoffs import bonus, wins_at_once
from blackjack_tui.odds.situation import (
    BUST,
    Counts,
    Odds,
    Situation,
    returns_on_standing,
    ten_share,
)
from blackjack_tui.text.moves import Wording
from blackjack_tui.text.terms import odds_words, share_alone, share_words, surrender_loss

ALIKE = 1e-9  # Values this near are a tie.


def why(situation: Situation, odds: Odds, stake: int) -> str:
    total, bust = situation.total, _share(odds.bust)
    wording = Wording.of(situation)
    standing = wording.doing(Move.STAND)
    wins, loses = _on_standing(situation, odds)
    dealer_busts = f"the dealer busts {_share(odds.dealer[BUST])} of the time"
    dealer_makes = f"the dealer makes 17 or better {_share(1 - odds.dealer[BUST])} of the time"
    if situation.rules.variant_rules.pushes_on_22:
        dealer_makes = f"the dealer makes 17 to 22 {_share(1 - odds.dealer[BUST])} of the time"
    risk = f"a hit busts {bust} of the time" if odds.bust else "another card is worth less"
    if wins_at_once(situation.rules, situation.hand):
        return "There is no choice to make: no total of the dealer's beats this hand."
    if situation.is_natural:
        return "There is no choice to make: two cards that make 21 are a blackjack."
    if len(odds.values) == 1:
        return f"There is no choice to make, and {dealer_busts}."
    first, second, *_ = sorted(odds.values.values(), reverse=True)
    lead = f"{money(round(first * stake - second * stake))} more than the next best move"
    given_up = share_alone(1 - situation.rules.seat.surrender_refund)
    only = "only " * (situation.rules.seat.surrender_refund < 1)
    match best := odds.best:
        case Move.HIT if prize := _one_card_from(situation):
            danger = f"You bust {bust} of the time" if odds.bust else "No card can bust you"
            return f"{danger}, and {prize}; {standing} wins only {wins}."
        case Move.HIT if odds.bust and (refund := situation.rules.seat.bust_refund):
            return (
                f"You bust {bust} of the time, but then keep {share_words(refund)} the bet; "
                f"{standing} wins only {wins}."
            )
        case Move.HIT if situation.free and odds.bust:
            return f"You bust {bust} of the time, but a free hand has only a win to play for."
        case Move.HIT if not odds.bust:
            words = f"No card can bust you, and {standing} wins only {wins} of the time."
            if Move.DOUBLE in odds.values and odds.values[Move.HIT] > 0:
                words += " A double would limit you to one card, and earns less."
            return words
        case Move.HIT if total < 17 and odds.values[Move.STAND] < 0:
            return f"You bust {bust} of the time, but {standing} loses more: {dealer_makes}."
        case Move.HIT:
            return f"You bust {bust} of the time, but {standing} wins only {wins}."
        case Move.STAND if situation.hand.doubled:
            return (
                f"Your {total} wins {wins} of the time and loses {loses}, "
                f"which is better than a rescue's sure loss of {given_up}."
            )
        case Move.STAND if total < 17:
            return f"Let the dealer take the risk: {dealer_busts}, and {risk}."
        case Move.STAND:
            return f"Your {total} wins {wins} of the time and loses {loses}, and {risk}."
        case Move.DOUBLE if best in wording.free:
            return f"The house puts up the second bet, so one card earns {lead}."
        case Move.DOUBLE if situation.free:
            return f"One card is worth a bet of your own beside the marker: it earns {lead}."
        case Move.DOUBLE if (pays := situation.rules.seat.double_pays) > 1:
            return f"A double that wins pays {odds_words(pays)}, so twice the bet earns {lead}."
        case Move.DOUBLE:
            return (
                f"One card makes you the favourite, and {dealer_busts}: twice the bet earns {lead}."
            )
        case Move.SPLIT if best in wording.free:
            return f"The house puts up the second hand's bet, so two hands are worth {lead}."
        case Move.SPLIT:
            start = _card_words(situation.cards[0])
            return f"Two hands that start with {start} are worth {lead}, and {dealer_busts}."
        case Move.SURRENDER if situation.hand.doubled:
            return (
                f"Standing loses {_share(-odds.values[Move.STAND])} of the doubled bet on average, "
                f"and a rescue {only}{given_up}: your {total} wins just {wins} of the time."
            )
        case Move.SURRENDER:
            played = max(value for move, value in odds.values.items() if move is not best)
            words = f"{dealer_makes}, and {risk}" if odds.bust else dealer_makes
            return (
                f"Playing on loses {_share(-played)} of the bet on average, "
                f"and surrender {only}{given_up}: {words}."
            )
        case _:
            assert_never(best)


def why_insure(unseen: Counts, even_money: bool) -> str:
    """The figure that decides insurance, whichever answer it favours."""
    return (
        f"{ten_share(unseen):.1%} of the unseen cards give the dealer blackjack, and "
        f"{'even money' if even_money else 'insurance'} pays its way only above one in three."
    )


def _card_words(rank: int) -> str:
    return "an ace" if rank == ACE else str(rank)


def _one_card_from(situation: Situation) -> str:
    """What the next card can bring besides a better total."""
    rules, hand = situation.rules, situation.hand
    if len(hand.cards) + 1 == rules.seat.charlie:
        return "any card that fits makes a Charlie"
    nexts = (hand.plus(card) for card in rules.pack if situation.unseen[points(card) - 1])
    if any(bonus(rules, more.cards) for more in nexts if more.total == 21):
        return "a 21 with this card pays a bonus"
    return ""


def why_not(situation: Situation, odds: Odds, move: Move, bet: int) -> str:
    """What is wrong with a move that was made, and what it costs beside the best."""
    made, better = map(Wording.of(situation).doing, (move, odds.best))
    cost = round((odds.values[odds.best] - odds.values[move]) * bet)
    return (
        f"{made.capitalize()} {_fault(situation, odds, move)}. On a {money(bet)} bet, "
        f"{better} is {money(cost) if cost else 'under a cent'} better."
    )


def _fault(situation: Situation, odds: Odds, move: Move) -> str:
    total, best = situation.total, odds.best
    wins, loses = _on_standing(situation, odds)
    busts = f"busts {_share(odds.bust)} of the time"
    held = f"your {total}, which wins {wins} of the time"
    free = Wording.of(situation).free
    match move:
        case Move.HIT | Move.STAND if best in free:
            return "turns down a second bet that the house would put up"
        case Move.STAND if best is Move.HIT and (prize := _one_card_from(situation)):
            return f"on {total} wins {wins} of the time, and {prize}"
        case Move.DOUBLE if move in free:
            return "leaves you one card however poor it is"
        case Move.SPLIT if move in free:
            return f"breaks up your {total}, which is worth more as one hand"
        case Move.HIT if best is Move.DOUBLE:
            return "keeps the bet small, though one card makes you the favourite"
        case Move.HIT if best is Move.SPLIT:
            return "plays the pair as one hand, and it is worth more as two"
        case Move.HIT if odds.bust:
            return f"{busts}, and the dealer busts {_share(odds.dealer[BUST])}"
        case Move.HIT:
            return f"cannot bust you, but it gives up {held}"
        case Move.STAND if total < 17:
            return f"on {total} wins only if the dealer busts, {wins} of the time"
        case Move.STAND:
            return f"on {total} wins {wins} of the time, and loses {loses}"
        case Move.DOUBLE if odds.bust:
            return f"stakes twice the bet on one card, which {busts}"
        case Move.DOUBLE if best is Move.STAND:
            return f"stakes twice the bet, and gives up {held}"
        case Move.DOUBLE:
            return "stakes twice the bet, and leaves you one card however poor it is"
        case Move.SPLIT if best is Move.STAND:
            return f"breaks up {held}"
        case Move.SPLIT:
            start = _card_words(situation.cards[0])
            return f"stakes a second bet to trade your {total} for two hands of {start}"
        case Move.SURRENDER:
            value = odds.values[best]
            played = f"{'wins' if value > 0 else 'loses only'} {_share(abs(value))}"
            loss = surrender_loss(situation.rules)
            bet = "doubled bet" if situation.hand.doubled else "bet"
            return f"gives up {loss} the {bet}, and playing on {played} of it on average"
        case _:
            assert_never(move)


def _on_standing(situation: Situation, odds: Odds) -> tuple[str, str]:
    """How often the hand wins as it is, and how often it loses."""
    ends = returns_on_standing(situation.rules, situation.total)
    returns = list(zip(odds.dealer, ends, strict=True))
    wins = sum(chance for chance, back in returns if back > 1)
    return _share(wins), _share(sum(chance for chance, back in returns if not back))


def _share(chance: float) -> str:
    """Only a certainty reads 0% or 100%."""
    if ALIKE < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 - ALIKE else f"{abs(chance):.0%}"
