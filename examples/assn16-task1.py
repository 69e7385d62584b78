"""Classic blackjack for one to five players, written as a first programming course sets it.

Run it from the project's folder:  PYTHONPATH=. python3 examples/assn16-task1.py

`hands` is a list of lists of cards: one list for each player, and the dealer's last.
"""

import time

from card import Card
from deck import Deck

STARTING_BALANCE = 100
MINIMUM_BET = 5
DEALER = -1


def ask_number(question: str, least: int, most: int) -> int:
    while True:
        answer = input(question).strip()
        if answer.isdecimal() and len(answer) < 10 and least <= int(answer) <= most:
            return int(answer)
        print(f"Please type a whole number from {least} to {most}.")


def ask_either(question: str, first: str, second: str) -> bool:
    """True for the first answer, False for the second."""
    while True:
        answer = input(f"{question} ({first} or {second}) ").strip().lower()
        if answer in (first, second):
            return answer == first
        print(f"Please type {first} or {second}.")


def total(hand: list[Card]) -> int:
    points = sum(min(card.getCardValue(), 10) for card in hand)
    has_ace = any(card.getRank() == "Ace" for card in hand)
    # Two aces at 11 would bust, so at most one gets the extra 10.
    return points + 10 if has_ace and points <= 11 else points


def take_wager(player: int, balance: int) -> int:
    """A player with no money is not asked, and wagers nothing."""
    if balance == 0:
        return 0
    question = f"Player {player + 1}, you have ${balance}. Your bet? "
    return ask_number(question, min(MINIMUM_BET, balance), balance)


def deal(deck: Deck, wagers: list[int]) -> list[list[Card]]:
    hands: list[list[Card]] = [[] for _ in range(len(wagers) + 1)]
    for _ in range(2):
        for player, wager in enumerate(wagers):
            if wager > 0:
                hands[player].append(deck.draw())
        hands[DEALER].append(deck.draw())
    print(f"The dealer shows the {hands[DEALER][1]}.")
    return hands


def play_player(deck: Deck, player: int, hand: list[Card]) -> None:
    while True:
        print(f"Player {player + 1}: {', '.join(str(card) for card in hand)} ({total(hand)})")
        if total(hand) > 21:
            print(f"Player {player + 1} busts.")
            return
        if not ask_either("Your move?", "hit", "hold"):
            return
        hand.append(deck.draw())


def play_dealer(deck: Deck, hand: list[Card]) -> None:
    for card in hand:
        print(f"The dealer has the {card}.")
    while total(hand) < 17:
        time.sleep(1)
        hand.append(deck.draw())
        print(f"The dealer takes a card: the {hand[-1]}.")
    print("The dealer busts." if total(hand) > 21 else f"The dealer holds on {total(hand)}.")


def settle(hands: list[list[Card]], wagers: list[int], balances: list[int]) -> None:
    dealer = total(hands[DEALER])
    for player, wager in enumerate(wagers):
        points = total(hands[player])
        if wager == 0:
            result = "sits out"
        elif points > 21 or points < dealer <= 21:
            result = f"loses ${wager}"
            balances[player] -= wager
        elif points == dealer:
            result = "ties"
        else:
            result = f"wins ${wager}"
            balances[player] += wager
        print(f"Player {player + 1} {result}, and has ${balances[player]}.")


def play_round(deck: Deck, balances: list[int]) -> None:
    wagers = [take_wager(player, balance) for player, balance in enumerate(balances)]
    deck.shuffle()
    hands = deal(deck, wagers)
    for player, wager in enumerate(wagers):
        if wager > 0:
            play_player(deck, player, hands[player])
    play_dealer(deck, hands[DEALER])
    settle(hands, wagers, balances)


def show_standings(balances: list[int]) -> None:
    print("Thank you for playing.")
    # The sort is stable, so equal balances stay in seat order.
    order = sorted(range(len(balances)), key=lambda player: -balances[player])
    for place, player in enumerate(order, start=1):
        print(f"{place}. Player {player + 1}: ${balances[player]}")


def main(deck: Deck) -> None:
    balances: list[int] = []
    try:
        balances = [STARTING_BALANCE] * ask_number("How many players (1 to 5)? ", 1, 5)
        play_round(deck, balances)
        while sum(balances) > 0 and ask_either("Play again?", "yes", "no"):
            play_round(deck, balances)
    except (EOFError, KeyboardInterrupt):
        print()
    show_standings(balances)


if __name__ == "__main__":
    main(Deck())
