"""This module reads a whole question: which cards are whose, and which move was made.

A question is runs of cards with other words between them. Those words say whose each run is.
If they say nothing, or disagree, the question is refused.
"""

from collections.abc import Sequence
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
from blackjack_tui.coach.ask.words import EXAMPLES, Word, WordKind, words_of
from blackjack_tui.engine import InputError, Move
from blackjack_tui.odds.asked_hand import AskedHand

_IN_A_RUN = VALUES | QUALITIES | JOINERS | {WordKind.ARTICLE}
_BREAKS = {WordKind.COMMA, WordKind.AND, WordKind.STOP, WordKind.AGAINST}
_OWNERS = {
    WordKind.DEALER: WordKind.DEALER,
    WordKind.FOR_DEALER: WordKind.DEALER,
    WordKind.PLAYER: WordKind.PLAYER,
    WordKind.FOR_PLAYER: WordKind.PLAYER,
}
# Any of these shows that the cards after the dealer's are not more of the dealer's.
_CHANGES_OF_SIDE = {
    WordKind.PLAYER,
    WordKind.AGAINST,
    WordKind.WITH,
    WordKind.MOVE,
    WordKind.HAND,
    WordKind.ASKING,
}
_DRAWS = {Move.HIT, Move.DOUBLE, Move.SPLIT}
_AFTERWARDS = {"and", "to", "for", "get", "got", "then", "now", "making"}
_BEFOREHAND = {"when", "whenever", "if", "on", "with"}


def read_question(question: str) -> AskedHand:
    words, in_capitals = words_of(question), question.isupper()
    mine, dealers = _sides(words, in_capitals)
    up = read_upcard(words[dealers], in_capitals)
    opens = not mine.start or words[mine.start - 1].kind is WordKind.STOP
    hand = read_hand(words[mine], up, opens, in_capitals)
    if _is_after_a_draw(words[: mine.start]):
        raise InputError('Give the hand as it was before your move, like "12 v 10 hit".')
    made = _move_made(words)
    asks_of_a_split = (Move.SPLIT,) in (word.values for word in words) and made is not Move.SPLIT
    if asks_of_a_split and len(hand.cards) != 2:
        raise InputError('To ask about a split, name the pair, like "8 8 v 10".')
    return hand._replace(move=made)


def _is_after_a_draw(before: list[Word]) -> bool:
    """Whether the hand that follows these words is what a move made, as in "I hit and got 16"."""
    moves = [place for place, word in enumerate(before) if word.kind is WordKind.MOVE]
    if not moves or any(word.kind is WordKind.OR for word in before):
        return False
    move, *since = before[moves[-1] :]
    texts = {word.text.lower() for word in since}
    return move.values[0] in _DRAWS and bool(texts & _AFTERWARDS) and not texts & _BEFOREHAND


def _move_made(words: list[Word]) -> Move | None:
    """The move that was made. One that is only asked about, as in "should I hit", was not."""
    made, is_asking = set(), False
    kinds = [word.kind for word in words]
    for place, word in enumerate(words):
        before = [kind for kind in kinds[:place] if kind is not WordKind.FILLER][-1:]
        if word.kind is WordKind.OR and not (
            WordKind.MOVE in kinds[:place] and WordKind.MOVE in kinds[place:]
        ):
            raise _one_of_each()
        if word.kind is WordKind.MOVE and before == [WordKind.DEALER]:
            raise InputError("The dealer's moves are the table's rules: choose another table.")
        is_asking = word.kind is WordKind.ASKING or (is_asking and not _begins_anew(word, before))
        if word.kind is WordKind.MOVE and not is_asking and WordKind.OR not in kinds:
            made.add(Move(word.values[0]))
    if len(made) > 1:
        raise InputError("That names two moves: give only the one that was made.")
    return made.pop() if made else None


def _begins_anew(word: Word, before: Sequence[WordKind]) -> bool:
    """Whether a word ends what was asked, as "but" does in "I should have hit, but stood"."""
    text = word.text.lower()
    tells_a_move = word.kind is WordKind.MOVE and text.startswith("i ")
    is_new_clause = tells_a_move and before in ([WordKind.COMMA], [WordKind.MOVE])
    return word.kind is WordKind.STOP or text == "but" or is_new_clause


def _sides(words: list[Word], in_capitals: bool) -> tuple[slice, slice]:
    """Where the player's cards are among the words, and where the dealer's card is."""
    runs = _runs(words)
    if len(runs) == 1:
        return _divide(words, runs[0], in_capitals)
    if len(runs) != 2:
        raise _one_of_each()
    first, second = runs
    between = [word.kind for word in words[first.stop : second.start]]
    cut = _end_of_the_first(between)
    of_first = {_owner_before(words[: first.start]), _owner_after(between[:cut])} - {None}
    of_second = {
        _owner_before(words[first.stop + cut : second.start], against=None),
        _owner_after([word.kind for word in words[second.stop :]]),
    } - {None}
    is_dealer_first = WordKind.DEALER in of_first or WordKind.PLAYER in of_second
    if is_dealer_first and (WordKind.PLAYER in of_first or WordKind.DEALER in of_second):
        raise _whose_cards()
    is_versus = WordKind.AGAINST in between
    if between == [WordKind.SHOWING] and not of_first and not _is_no_card(words[first]):
        raise _whose_cards()  # In "9 showing 6", either card may be the one that shows.
    if is_dealer_first:
        is_players = of_second or _CHANGES_OF_SIDE & set(between) or _is_no_card(words[second])
        if is_players and (of_first or is_versus):
            return second, first
    elif of_second or ((is_versus or WordKind.ON in between) and not _reads_backwards(words, runs)):
        return first, second
    raise _whose_cards()


def _runs(words: list[Word]) -> list[slice]:
    """Each run of words that tell of cards, without the joining words at its ends."""
    runs = []
    for is_run, group in groupby(enumerate(words), key=lambda each: each[1].kind in _IN_A_RUN):
        if is_run and (run := _trimmed(words, [place for place, _ in group])):
            runs.append(run)
    return runs


def _trimmed(words: list[Word], places: list[int] | range) -> slice | None:
    named = [place for place in places if words[place].kind in VALUES | QUALITIES]
    return slice(named[0], named[-1] + 1) if named else None


def _end_of_the_first(between: list[WordKind]) -> int:
    """How many of the words between two runs belong to the first, as "up" does in "6 up, 11"."""
    for place, kind in enumerate(between):
        if kind in _BREAKS:
            return place
    leads = between[0] in (WordKind.FOR_DEALER, WordKind.FOR_PLAYER)
    return int(leads or (between[0] is WordKind.SHOWING and len(between) > 1))


def _owner_before(words: list[Word], against: WordKind | None = WordKind.DEALER) -> WordKind | None:
    """Whose cards follow these words. `against` is whose they are after "against"."""
    owner = None
    for word in words:
        if word.kind is WordKind.AGAINST:
            owner = against
        elif word.kind is WordKind.SHOWING:
            owner = owner or WordKind.DEALER
        else:
            owner = _OWNERS.get(word.kind, owner)
    return owner


def _owner_after(kinds: list[WordKind]) -> WordKind | None:
    """Whose cards these words follow."""
    owners = {_OWNERS[kind] for kind in kinds if kind in _OWNERS}
    if len(owners) > 1:
        raise _whose_cards()
    return owners.pop() if owners else WordKind.DEALER if WordKind.SHOWING in kinds else None


def _divide(words: list[Word], run: slice, in_capitals: bool) -> tuple[slice, slice]:
    """Find the dealer's card at one end of a single run, as in "11 A" or "16, a 10 showing"."""
    places = range(run.start, run.stop)
    joints = [place for place in places if words[place].kind in JOINERS]
    before = _owner_before(words[: run.start])
    after = _owner_after([word.kind for word in words[run.stop :]])
    if before is WordKind.DEALER:
        if joints and (mine := _trimmed(words, range(joints[0], run.stop))):
            has_with = any(word.kind is WordKind.WITH for word in words[joints[0] : mine.start])
            if after is not WordKind.DEALER and (has_with or after or _is_no_card(words[mine])):
                return mine, slice(run.start, joints[0])
        raise _one_of_each()
    last = run.stop - 1
    if joints and joints[-1] == last - 2 and words[last - 1].text == "a":
        last -= 1
    if after is WordKind.PLAYER or not (mine := _trimmed(words, range(run.start, last))):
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
        return words[0].kind is WordKind.LETTER_A and not _is_no_card(words)
    return total_of(hand.cards)[0] <= 21


def _is_no_card(words: list[Word]) -> bool:
    """Whether a run begins as only a hand can."""
    first = words[words[0].kind is WordKind.LETTER_A and len(words) > 1]
    return first.kind in QUALITIES | {WordKind.PLURAL} or is_total(first) or len(first.values) > 1


def _reads_backwards(words: list[Word], runs: list[slice]) -> bool:
    """Whether it is like "6 v 11", where the 11 is as likely the player's as an ace."""
    first, second = (words[run] for run in runs)
    is_lone_card = sum(word.kind is WordKind.NUMBER for word in first) == 1 and not _is_no_card(
        first
    )
    return second[-1].values == ("11",) and is_lone_card


def _one_of_each() -> InputError:
    return InputError(f"Give one hand and the dealer's card, like {EXAMPLES}.")


def _whose_cards() -> InputError:
    return InputError('It is unclear whose cards are whose: put yours first, like "11 v 6".')
