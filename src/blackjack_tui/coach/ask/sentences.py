"""This module reads a whole question: which cards are whose, and which move was made.

A question is runs of cards with other words between them. Those words say whose each run is.
If they say nothing, or disagree, the question is refused.
"""

from itertools import groupby

from blackjack_tui.coach.ask.hands import (
    JOINERS,
    QUALITIES,
    VALUES,
    is_total,
    read_hand,
    read_upcard,
    total_of,
)
from blackjack_tui.coach.ask.words import EXAMPLES, Role, Word, words_of
from blackjack_tui.engine import InputError, Move
from blackjack_tui.odds.asked_hand import AskedHand

_IN_A_RUN = VALUES | QUALITIES | JOINERS | {Role.ARTICLE}
_BREAKS = {Role.COMMA, Role.AND, Role.STOP, Role.AGAINST}
_OWNERS = {
    Role.DEALER: Role.DEALER,
    Role.FOR_DEALER: Role.DEALER,
    Role.PLAYER: Role.PLAYER,
    Role.FOR_PLAYER: Role.PLAYER,
}
# Any of these shows that the cards after the dealer's are not more of the dealer's.
_CHANGES_OF_SIDE = {Role.PLAYER, Role.AGAINST, Role.WITH, Role.MOVE, Role.HAND, Role.ASKING}


def read_question(question: str) -> AskedHand:
    words, in_capitals = words_of(question), question.isupper()
    mine, dealers = _sides(words, in_capitals)
    up = read_upcard(words[dealers], in_capitals)
    opens = not mine.start or words[mine.start - 1].role is Role.STOP
    hand = read_hand(words[mine], up, opens, in_capitals)
    made = _move_made(words)
    if (Move.SPLIT,) in (word.values for word in words) and not made and len(hand.cards) != 2:
        raise InputError('To ask about a split, name the pair, like "8 8 v 10".')
    return hand._replace(move=made)


def _move_made(words: list[Word]) -> Move | None:
    """The move that was made. One that is only asked about, as in "should I hit", was not."""
    made, is_asking = set(), False
    roles = [word.role for word in words]
    for place, word in enumerate(words):
        before = [role for role in roles[:place] if role is not Role.FILLER][-1:]
        if word.role is Role.OR and not (Role.MOVE in roles[:place] and Role.MOVE in roles[place:]):
            raise _one_of_each()
        if word.role is Role.MOVE and before == [Role.DEALER]:
            raise InputError("The dealer's moves are the table's rules: choose another table.")
        is_asking = word.role is Role.ASKING or (is_asking and word.role is not Role.STOP)
        if word.role is Role.MOVE and not is_asking and Role.OR not in roles:
            made.add(Move(word.values[0]))
    if len(made) > 1:
        raise InputError("That names two moves: give only the one that was made.")
    return made.pop() if made else None


def _sides(words: list[Word], in_capitals: bool) -> tuple[slice, slice]:
    """Where the player's cards are among the words, and where the dealer's card is."""
    runs = _runs(words)
    if len(runs) == 1:
        return _divide(words, runs[0], in_capitals)
    if len(runs) != 2:
        raise _one_of_each()
    first, second = runs
    between = [word.role for word in words[first.stop : second.start]]
    cut = _end_of_the_first(between)
    of_first = {_owner_before(words[: first.start]), _owner_after(between[:cut])} - {None}
    of_second = {
        _owner_before(words[first.stop + cut : second.start], against=None),
        _owner_after([word.role for word in words[second.stop :]]),
    } - {None}
    is_dealer_first = Role.DEALER in of_first or Role.PLAYER in of_second
    if is_dealer_first and (Role.PLAYER in of_first or Role.DEALER in of_second):
        raise _whose_cards()
    is_versus = Role.AGAINST in between
    if between == [Role.SHOWING] and not of_first and not _is_no_card(words[first]):
        raise _whose_cards()  # In "9 showing 6", either card may be the one that shows.
    if is_dealer_first:
        is_players = of_second or _CHANGES_OF_SIDE & set(between) or _is_no_card(words[second])
        if is_players and (of_first or is_versus):
            return second, first
    elif of_second or ((is_versus or Role.ON in between) and not _reads_backwards(words, runs)):
        return first, second
    raise _whose_cards()


def _runs(words: list[Word]) -> list[slice]:
    """Each run of words that tell of cards, without the joining words at its ends."""
    runs = []
    for is_run, group in groupby(enumerate(words), key=lambda each: each[1].role in _IN_A_RUN):
        if is_run and (run := _trimmed(words, [place for place, _ in group])):
            runs.append(run)
    return runs


def _trimmed(words: list[Word], places: list[int] | range) -> slice | None:
    named = [place for place in places if words[place].role in VALUES | QUALITIES]
    return slice(named[0], named[-1] + 1) if named else None


def _end_of_the_first(between: list[Role]) -> int:
    """How many of the words between two runs belong to the first, as "up" does in "6 up, 11"."""
    for place, role in enumerate(between):
        if role in _BREAKS:
            return place
    leads = between[0] in (Role.FOR_DEALER, Role.FOR_PLAYER)
    return int(leads or (between[0] is Role.SHOWING and len(between) > 1))


def _owner_before(words: list[Word], against: Role | None = Role.DEALER) -> Role | None:
    """Whose cards follow these words. `against` is whose they are after "against"."""
    owner = None
    for word in words:
        if word.role is Role.AGAINST:
            owner = against
        elif word.role is Role.SHOWING:
            owner = owner or Role.DEALER
        else:
            owner = _OWNERS.get(word.role, owner)
    return owner


def _owner_after(roles: list[Role]) -> Role | None:
    """Whose cards these words follow."""
    owners = {_OWNERS[role] for role in roles if role in _OWNERS}
    if len(owners) > 1:
        raise _whose_cards()
    return owners.pop() if owners else Role.DEALER if Role.SHOWING in roles else None


def _divide(words: list[Word], run: slice, in_capitals: bool) -> tuple[slice, slice]:
    """Find the dealer's card at one end of a single run, as in "11 A" or "16, a 10 showing"."""
    places = range(run.start, run.stop)
    joints = [place for place in places if words[place].role in JOINERS]
    before = _owner_before(words[: run.start])
    after = _owner_after([word.role for word in words[run.stop :]])
    if before is Role.DEALER:
        if joints and (mine := _trimmed(words, range(joints[0], run.stop))):
            has_with = any(word.role is Role.WITH for word in words[joints[0] : mine.start])
            if after is not Role.DEALER and (has_with or after or _is_no_card(words[mine])):
                return mine, slice(run.start, joints[0])
        raise _one_of_each()
    last = run.stop - 1
    if joints and joints[-1] == last - 2 and words[last - 1].text == "a":
        last -= 1
    if after is Role.PLAYER or not (mine := _trimmed(words, range(run.start, last))):
        raise _one_of_each()
    if not after and _is_one_hand(words[run], in_capitals):
        raise _one_of_each()
    return mine, slice(last, run.stop)


def _is_one_hand(words: list[Word], in_capitals: bool) -> bool:
    """Whether a run that nothing divides may be a hand alone, as "10 6" may."""
    if len(words) == 2 and len(words[0].values) > 1:
        return False  # The space in "A7 9" divides it.
    try:
        hand = read_hand(words, "", opens=True, in_capitals=in_capitals)
    except InputError:
        return words[0].role is Role.LETTER_A and not _is_no_card(words)
    return total_of(hand.cards)[0] <= 21


def _is_no_card(words: list[Word]) -> bool:
    """Whether a run begins as only a hand can."""
    first = words[words[0].role is Role.LETTER_A and len(words) > 1]
    return first.role in QUALITIES | {Role.PLURAL} or is_total(first) or len(first.values) > 1


def _reads_backwards(words: list[Word], runs: list[slice]) -> bool:
    """Whether it is like "6 v 11", where the 11 is as likely the player's as an ace."""
    first, second = (words[run] for run in runs)
    is_lone_card = sum(word.role is Role.NUMBER for word in first) == 1 and not _is_no_card(first)
    return second[-1].values == ("11",) and is_lone_card


def _one_of_each() -> InputError:
    return InputError(f"Give one hand and the dealer's card, like {EXAMPLES}.")


def _whose_cards() -> InputError:
    return InputError('It is unclear whose cards are whose: put yours first, like "11 v 6".')
