"""The printed card says what the drill, the coach and the simulator do."""

import re
from html import unescape
from random import Random

import pytest

from blackjack_tui.coach.cell_hands import can_deal, deal, situation_of
from blackjack_tui.coach.grading import judge
from blackjack_tui.coach.plan_card import plan_card
from blackjack_tui.counting.count import Count
from blackjack_tui.counting.index_play import NEVER, IndexPlay
from blackjack_tui.counting.indices import TOP, calculate
from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.playbook import Playbook
from blackjack_tui.counting.side_count import SideCount
from blackjack_tui.counting.systems import SYSTEMS
from blackjack_tui.engine import TABLES, Move
from blackjack_tui.odds import chart_for
from blackjack_tui.odds.chart import LETTERS, ROWS, UPCARDS, ChartCell, ChartRow, RowKind
from blackjack_tui.settings.tables import named

COUNTS = range(-15, 16)
MOVES = {letter: move for move, letter in LETTERS.items()}
SIXTEEN = ChartCell(ChartRow(RowKind.HARD, 16), 10)


def card_of(table, plays=(), plan=Plan()):  # noqa: B008
    return plan_card(named(table), plan, Playbook(chart_for(TABLES[table]), plays))


def cells_of(page):
    """The code and the indices that are printed in each cell, for a chart of one page."""
    printed = re.findall(r'<td class="\w+">(\w+)(?:<small>(.*?)</small>)?</td>', page)
    places = [ChartCell(row, up) for row in ROWS for up in UPCARDS]
    return {
        cell: (code, unescape(small).split("<br>") if small else [])
        for cell, (code, small) in zip(places, printed, strict=True)
    }


def as_a_player_reads(code, indices, count, barred):
    def by(usual, own):
        found = [re.fullmatch(r"(\w)([≥<])(-?\d+)", each).groups() for each in own]
        above = sorted((int(at), move) for move, sign, at in found if sign == "≥")
        below = sorted((-int(at), move) for move, sign, at in found if sign == "<")
        reached = [move for at, move in above if count >= at]
        reached += [move for at, move in below if count < -at]
        return [usual, *reached][-1].upper()

    if barred and (small := [each for each in indices if each.islower()]):
        return by(code[-1], small)
    move = by(code[0], [each for each in indices if each.isupper()])
    return code[-1].upper() if barred and move in "DR" else move


def every_hand(rules):
    """Each cell's hand with all its moves, and as it is when it may not double or surrender."""
    for cell in (ChartCell(row, up) for row in ROWS for up in UPCARDS):
        assert can_deal(rules, cell)
        hand = situation_of(rules, *deal(rules, cell, Random(1)))
        left = tuple(move for move in hand.moves if move not in (Move.DOUBLE, Move.SURRENDER))
        yield from ((cell, hand, False), (cell, hand._replace(moves=left), True))


@pytest.mark.parametrize(("table", "most"), [("vegas", TOP), ("vegas", None)])
def test_the_card_and_the_coach_agree_in_every_cell_at_every_count(table, most):
    rules = TABLES[table]
    plays = calculate(rules, SYSTEMS["hi-lo"])[:most]
    book, printed = Playbook(chart_for(rules), plays), cells_of(card_of(table, plays))
    for cell, hand, barred in every_hand(rules):
        for count in COUNTS:
            read = MOVES[as_a_player_reads(*printed[cell], count, barred)]
            judged = judge(book, hand, read, Count(count, None, count))
            assert judged.wanted is read, (str(cell), count, barred)


def test_the_simulator_reads_the_same_playbook_for_every_hand_at_every_count():
    pytest.importorskip("numba")
    from blackjack_tui.odds.situation import RANKS, Situation, full_shoe
    from blackjack_tui.simulator import Job, hands, layout, tables

    rules, system = TABLES["vegas"], SYSTEMS["hi-lo"]
    book = Playbook(chart_for(rules), calculate(rules, system)[:TOP])
    built = tables.tables_for(Job(rules, system, book.plays))
    bands = dict(zip(tables._COUNTS.tolist(), built[0][0]["bands"].tolist(), strict=True))
    kinds, shoe = hands.fill_hands(layout.aligned_zeros(1, layout.GAME)[0], rules), full_shoe(rules)
    counts = {bands[count]: count for count in range(-12, 13)}.values()  # The top of each band.
    for number, kind in enumerate(kinds):
        if len(kind.hand.cards) > 1 and len(kind.moves(rules, 10)) > 1:
            for up in RANKS:
                hand = Situation.of_hand(rules, kind.hand, up, shoe, kind.box_hands, 10**9)
                for count in {*counts, *(count + 1 for count in counts)}:
                    code = tables._CODES[book.move(hand, count)]
                    assert built.moves[bands[count], up, number] == code


def test_a_pair_shows_the_index_that_it_takes_from_its_total():
    double = IndexPlay(ChartCell(ChartRow(RowKind.HARD, 10), 10), Move.DOUBLE, Move.HIT, 3)
    printed = cells_of(card_of("vegas", [double]))
    assert printed[ChartCell(ChartRow(RowKind.PAIR, 5), 10)] == ("H", ["D≥3"])


def test_a_move_that_is_never_made_is_not_printed():
    cell = ChartCell(ChartRow(RowKind.HARD, 11), 6)
    never = IndexPlay(cell, Move.DOUBLE, Move.HIT, NEVER)
    assert cells_of(card_of("vegas", [never]))[cell] == ("H", [])


@pytest.mark.parametrize(("table", "surrenders"), [("downtown", False), ("vegas", True)])
def test_the_card_explains_only_what_it_shows(table, surrenders):
    page = card_of(table, [IndexPlay(SIXTEEN, Move.STAND, Move.HIT, 0)])
    assert "means stand at a count" in page
    assert ("Late surrender" in page, "indices in small" in page) == (surrenders, surrenders)


def test_the_card_has_the_rules_and_the_habits_that_its_figures_rest_on():
    plan = Plan(SYSTEMS["hi-opt-2"], deck_step=0.5, enter=2, leave=0, abandon=-3)
    page = card_of("vegas", plan=plan._replace(side_count=SideCount.ACE))
    for words in (
        "Double after splits",
        "Penetration 75%",
        "to the nearest 0.5 deck",
        "add 2 to the running count for each ace",
        "Give up watching at -3 or lower. Once in, walk away at 0 or lower.",
    ):
        assert words in page
