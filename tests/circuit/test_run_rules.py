import re
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest

from blackjack_tui.circuit import codec, perk_words, road, words
from blackjack_tui.circuit.characters import CHARACTERS, TableTalk
from blackjack_tui.circuit.comps import PRICES, Marks, Purchase
from blackjack_tui.circuit.differences import RuleEffect, in_chart_order
from blackjack_tui.circuit.goals import Feat
from blackjack_tui.circuit.payouts import perks_that_paid
from blackjack_tui.circuit.perks import PERKS, PERKS_BY_NAME, partners, rules_of_build
from blackjack_tui.circuit.progress import RunGains, best_run, feats_of, locked_by, next_run
from blackjack_tui.circuit.run import Run, StopResult
from blackjack_tui.circuit.twists import TWISTS, TWISTS_BY_NAME
from blackjack_tui.coach.grades import Grade
from blackjack_tui.engine import InputError, Move, Phase, new_game, view
from blackjack_tui.engine.money import money
from blackjack_tui.odds import chart_for
from blackjack_tui.settings.regulars import REGULARS, Strength
from blackjack_tui.store.decisions import Goal
from tests.support import play, start

PERFECT = Marks(10, 0)
FIRST, SECOND, THIRD = 2600, 1500, 900  # Dollars, beside rivals with $2,000, $1,000 and $100.


def perks(*names):
    return tuple(map(PERKS_BY_NAME.__getitem__, names))


def picked(run):
    while run.picks:
        run = run.pick(next(each for each in run.offer if not each.re_entries))
    return run


def after(run, *dollars, marks=PERFECT):
    """The run after a stop for each of these final stacks."""
    for own in dollars:
        run, state = picked(run).sit_down("Ann")
        chips = zip(state.seats, (own, 2000, 1000, 100), strict=True)
        seats = tuple(replace(seat, balance=each * 100) for seat, each in chips)
        run = run.finish_stop(view(replace(state, seats=seats, round=5, phase=Phase.OVER)), marks)
    return run


def game_of(run):
    return picked(run).sit_down("Ann")[1]


def test_a_seed_keeps_its_road_its_offers_and_its_cards():
    run = Run(7)
    assert [twist.name for twist in road.twists_of(7)][:3] == [
        "Curtain Call",
        "Short Runway",
        "Tight Purse",
    ]
    assert [perk.name for perk in run.offer] == ["Five Alive", "Late Bloomer", "Deep Pockets"]
    assert game_of(run).shoe.seed == 3036759501980317
    assert len({tuple(each.name for each in road.twists_of(seed)) for seed in range(20)}) > 15
    assert len({Run(seed).offer for seed in range(20)}) == 20


def test_each_stop_and_each_re_entry_is_dealt_other_cards():
    run = replace(Run(7), re_entries=2)
    tries = [after(run, *stacks) for stacks in ([], [THIRD], [THIRD, THIRD], [FIRST])]
    assert len({game_of(each).shoe.cards for each in tries}) == 4


@pytest.mark.parametrize("seed", range(6))
def test_every_regular_hosts_a_town_with_a_twist_of_its_own(seed):
    twists = road.twists_of(seed)
    assert (len({each.name for each in twists}), twists[0].opens) == (6, True)
    assert {twist.host for twist in twists} == {regular.name for regular in REGULARS}
    for passed, twist in enumerate(twists):
        run = after(Run(seed), *[FIRST] * passed)
        assert (run.twist, game_of(run).seats[1].name) == (twist, twist.host)
    assert "otto" not in [rival.name.lower() for rival in Run(seed).rivals("otto")]


@pytest.mark.parametrize("twist", TWISTS, ids=lambda twist: twist.name)
def test_a_twist_holds_for_every_seat_and_a_build_for_the_player_alone(twist, monkeypatch):
    monkeypatch.setattr(road, "twists_of", lambda seed: (twist,) * 6)
    run = replace(Run(7), perks=perks("Soft Landing"))
    state = game_of(run)
    assert state.rules == road.TABLE.changed(**twist.table)
    assert state.rules_of(0) == run.rules
    assert state.rules_of(0).own == twist.everyone | run.perks[0].rules
    assert state.rules_of(3) == state.rules.for_seat(twist.everyone)
    assert state.seats[1].balance - state.seats[2].balance == twist.host_s_lead


def test_a_level_and_each_stop_give_the_rivals_their_lead_and_their_strength():
    for number, level in enumerate(road.LEVELS, 1):
        for passed, stop in enumerate(road.STOPS):
            run = after(Run(7, number), *[FIRST] * passed)
            state = game_of(run)
            assert state.seats[3].balance == 1000_00 + stop.rivals_lead + level.rivals_lead
            asked = [run.strength_of(view(replace(state, turn=seat))) for seat in (1, 2, 3)]
            assert asked == [rival.strength for rival in run.rivals("Ann")]
    assert road.LEVELS[0].rivals_lead < road.LEVELS[1].rivals_lead < road.LEVELS[2].rivals_lead
    habit, thumb, solver = Strength.HABIT, Strength.THUMB, Strength.SOLVER
    by_skill = {
        0: [habit] * 3,
        1: [thumb, habit, habit],
        4: [solver, thumb, thumb],
        9: [solver] * 3,
    }
    for skill, wanted in by_skill.items():
        stop = road.Stop("Ely", 0, skill)
        assert [road.strength_of(rival, stop, road.LEVELS[0]) for rival in range(3)] == wanted


def test_the_manual_gives_the_road_and_the_prices_as_they_are():
    manual = (Path(__file__).parents[2] / "docs" / "circuit.md").read_text("utf-8")
    for number, stop in enumerate(road.STOPS, 1):
        rivals = road.rivals_at(7, number, road.LEVELS[0], "Ann")
        counts = (sum(rival.strength is each for rival in rivals) for each in Strength)
        cells = "".join(f" {count} |" if count else " |" for count in counts)
        assert f"| {stop.town} | {money(rivals[-1].chips)} |{cells}" in manual
    for purchase, (first, rise) in PRICES.items():
        assert re.search(f"{purchase}.* {first} . {f'{rise} more' if rise else 'the same'}", manual)
    assert all(f"has {money(level.rivals_lead)} more" in manual for level in road.LEVELS[1:])


def test_a_run_that_has_not_begun_keeps_its_pick_unless_the_seed_changes():
    run = picked(Run(7, seeded=True))
    assert run.restarted(7, None) == run
    assert run.restarted(None, 2) == replace(run, level=2)
    assert run.restarted(8, None).perks == ()
    assert run.with_assistance().with_assistance(False) == run
    assisted = after(run, FIRST).with_assistance()
    assert assisted.with_assistance() == assisted


def test_a_stop_whose_game_is_gone_is_forfeited():
    [result] = picked(Run(7)).sit_down("Ann")[0].finish_stop(None, Marks()).results
    assert (result.passed, result.chips, result.rounds) == (False, 0, 0)
    assert "forfeited" in words.result_line(result)


@pytest.mark.parametrize(
    ("table", "rounds", "said"),
    [
        ("Early Night", 3, "out after round 3"),
        ("Early Night", 4, "out of chips"),
        ("Stampede", 3, "out of chips"),
    ],
)
def test_a_player_who_is_knocked_out_is_not_said_to_be_out_of_chips(table, rounds, said):
    run = Run(7, results=(StopResult(1, table, 4, 0, rounds, PERFECT, 20),))
    assert words.outcome(run).startswith(f"You are {said}.")


def test_the_best_two_go_on_and_the_final_must_be_won():
    run = after(Run(7), *[SECOND] * 5)
    assert (run.stop, run.re_entries, game_of(run).rules.advance) == (6, 1, 1)
    again = after(run, SECOND)
    assert (again.stop, again.re_entries, again.over, again.picks) == (6, 0, False, 0)
    lost, won = after(again, SECOND), after(again, FIRST)
    assert (lost.over, lost.won, lost.re_entries, lost.rounds) == (True, False, 0, 35)
    assert (won.over, won.won, won.stop, won.picks) == (True, True, 6, 0)
    assert after(Run(7), 0).results[0].place == 4


def test_the_build_the_comps_and_the_purchases_last_from_stop_to_stop():
    first = picked(replace(Run(7), comps=100).buy(Purchase.RE_ENTRY).with_assistance())
    later = after(first, FIRST, THIRD, SECOND)
    assert later.perks[:1] == first.perks
    assert (len(later.perks), later.picks, later.assisted) == (2, 1, True)
    assert (later.comps, later.re_entries) == (first.comps + 3 * first.full_comps, 1)
    assert later.price(Purchase.RE_ENTRY) > Run(7).price(Purchase.RE_ENTRY)
    assert game_of(later).seats[0].own_rules == picked(later).rules.own
    rich = replace(later, locked=PERKS[-2:], seeded=True).buy(Purchase.NEW_OFFER)
    for run in (rich, picked(rich).sit_down("Ann")[0], rich.give_up()):
        assert codec.decode(codec.encode(run)) == run


def test_comps_buy_a_new_offer_a_second_pick_and_a_re_entry():
    run = replace(Run(7), comps=100)
    anew = run.buy(Purchase.NEW_OFFER)
    assert len({*anew.offer, *run.offer}) == 6
    assert anew.comps == 100 - run.price(Purchase.NEW_OFFER)
    assert after(anew, FIRST).new_offers == 0
    second = run.pick(run.offer[1]).buy(Purchase.SECOND_PICK)
    assert (second.picks, second.offer[:2]) == (1, run.offer[::2])
    exact = replace(run, comps=run.price(Purchase.RE_ENTRY))
    assert (exact.buy(Purchase.RE_ENTRY).re_entries, exact.buy(Purchase.RE_ENTRY).comps) == (2, 0)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda run: replace(run, comps=4).buy(Purchase.NEW_OFFER), "you have 4"),
        (lambda run: picked(run).buy(Purchase.NEW_OFFER), "made your pick"),
        (lambda run: picked(run).sit_down("Ann")[0].buy(Purchase.RE_ENTRY), "between stops"),
        (lambda run: replace(run, locked=PERKS[6:]).buy(Purchase.SECOND_PICK), "are needed"),
        (lambda run: picked(run).pick(run.offer[2]), "no pick now"),
        (lambda run: run.pick(run.buy(Purchase.NEW_OFFER).offer[0]), "not on offer"),
        (lambda run: run.sit_down("Ann"), "Pick a perk first"),
        (lambda run: run.give_up(), "not begun"),
        (lambda run: picked(run).sit_down("Ann")[0].give_up(), "only between"),
        (lambda run: after(run.with_assistance(), FIRST).with_assistance(False), "stays so"),
    ],
)
def test_what_a_run_refuses(change, reason):
    with pytest.raises(InputError, match=reason):
        change(Run(7))


def test_the_perks_of_the_tournament_change_the_chips_the_comps_and_the_re_entries():
    build = perks("Head Start", "Snowball", "Nest Egg", "Gold Card")
    head, snow, egg, _ = build
    run = replace(after(Run(7), FIRST, THIRD, FIRST), perks=build, comps=7)
    wanted = 1000_00 + head.head_start + 2 * snow.per_stop_passed + 7 * egg.per_comp
    assert game_of(run).seats[0].balance == wanted
    assert after(run, FIRST).comps == 7 + 30
    spare = PERKS_BY_NAME["Spare Tyre"]
    offered = next(run for run in map(Run, range(99)) if spare in run.offer)
    assert offered.pick(spare).re_entries == 2


def test_more_comps_are_not_offered_before_the_final():
    [gold], final = perks("Gold Card"), replace(after(Run(7), *[FIRST] * 5), perks=())
    assert not any(gold in replace(final, seed=seed).offer for seed in range(40))
    assert any(gold in Run(seed).offer for seed in range(40))


def test_what_suits_the_build_is_offered_more_often():
    five, four = perks("Five Alive", "Four Leaf")
    passed = after(Run(7), FIRST)

    def offers(held):
        return sum(four in replace(passed, seed=seed, perks=held).offer for seed in range(300))

    assert (partners(five), five in partners(four)) == ([four], True)
    assert offers((five,)) > 1.5 * offers(perks("Head Start"))


@pytest.mark.parametrize(
    ("right", "wrong", "comps"),
    [(4, 0, 20), (30, 0, 20), (9, 1, 16), (5, 5, 0), (1, 9, 0), (0, 0, 0)],
)
def test_comps_go_by_the_share_of_right_decisions(right, wrong, comps):
    good, bad = (Grade(Goal.PLACE, Move.HIT, Move.HIT, is_right, {}) for is_right in (True, False))
    grades = [good] * right + [bad] * wrong + [good._replace(goal=None)]
    assert after(Run(7), FIRST, marks=Marks.of(grades)).comps == 10 + comps


def test_lost_runs_open_perks_and_a_chosen_seed_offers_them_all():
    fresh, lost = next_run(7, []), after(Run(7), THIRD, THIRD, marks=Marks(3, 1))
    assert {perk for perk in PERKS if perk.goal} == set(fresh.locked)
    assert not any(set(replace(fresh, seed=seed).offer) & set(fresh.locked) for seed in range(30))
    assert fresh.restarted(9, None) == Run(9, seeded=True)
    assert after(fresh, FIRST).restarted(9, 2) == after(fresh, FIRST)
    gains = RunGains.of(lost, [])
    assert (gains.opened, gains.is_best) == (perks("Near Miss"), False)
    assert locked_by([after(Run(7), FIRST)]) == fresh.locked  # It is not over.
    won = after(Run(8), THIRD, SECOND, *[FIRST] * 5)
    assert feats_of([lost, won]) == {
        Feat.RUNS: 2,
        Feat.STOPS_PASSED: 6,
        Feat.FURTHEST_STOP: 6,
        Feat.RUNS_WON: 1,
        Feat.FIRST_PLACES: 5,
        Feat.FAULTLESS_STOPS: 7,
        Feat.COMEBACKS: 1,
        Feat.MOST_DOLLARS: FIRST,
    }
    gains = RunGains.of(won, [lost])
    assert (gains.is_best, gains.nearest.name) == (True, "Snowball")
    assert not RunGains.of(won, [won]).is_best
    assert "pass 12 stops in all (6 of 12)" in perk_words.gains_lines(gains)[-1]
    assert (next_run(1, [lost]).level, next_run(1, [lost, won]).level) == (1, 2)
    assert next_run(1, [replace(won, level=3)]).level == 3
    assert best_run([replace(won, assisted=True), won, replace(lost, level=2)]) is won
    nearly = after(Run(7, level=3), *[FIRST] * 5, THIRD, THIRD)
    assert (best_run([nearly, won]), best_run([lost, nearly])) == (won, nearly)
    assert feats_of([]) == dict.fromkeys(Feat, 0)
    assert feats_of([after(Run(7), THIRD, THIRD, marks=Marks(4))])[Feat.FAULTLESS_STOPS] == 0


def effect(before, after):
    rules = [road.TABLE.for_seat(rules_of_build(perks(*names))) for names in (before, after)]
    return RuleEffect.of(rules[1], *map(chart_for, rules))


def test_an_offer_s_edge_and_plays_come_from_the_charts():
    found = effect((), ["On the House"])
    assert found.edge_before == -chart_for(road.TABLE).house_edge
    lines = [perk_words.change_line(found, each) for each in in_chart_order(found.differences)]
    assert "hard 10 v 10, A: double, not hit" in lines
    assert perk_words.plays_heading(effect((), ["Head Start"])) == "no play changes"
    longer = effect((), ["Five Alive"]).differences
    assert ("4-card hard 16 v 2 to 6", Move.HIT) in [(str(each), each.move) for each in longer]


def paid_for(build, cards, moves, table=road.TABLE, hand=0):
    state = new_game(table, ["Ann"], seed=1, stack=cards, seat_rules=[rules_of_build(build)])
    state, _ = play(state, 100, *moves.split())
    found = perks_that_paid(build, state.rules, state.hands[0][hand], state.dealer)
    return [perk.name for perk in found]


@pytest.mark.parametrize(
    ("cards", "moves", "paid"),
    [
        ("AS 9H KS 9D", "", ["Royal Treatment"]),
        ("KS 9H KD 9D", "stand", []),
        ("6S 9H 5S 9D KC", "double", ["Double Agent", "On the House"]),
        ("6S 9H 5S 9D 2C", "double", []),
        ("2S 9H 3S 9D 2C 2H", "hit hit", ["Four Leaf"]),
        ("2S 9H 3S 9D 8C 7H", "hit double", ["Double Agent", "Late Bloomer", "Four Leaf"]),
        ("KS 9H 6S 9D", "surrender", ["Parachute"]),
        ("KS 9H 8S 9D", "stand", ["Photo Finish"]),
        ("AS 9H AD 9D KC KH", "split", ["Royal Treatment", "Ace Factory"]),
    ],
)
def test_a_perk_is_said_to_have_paid_only_where_it_did(cards, moves, paid):
    build = perks("Royal Treatment", "Ace Factory", "Double Agent", "On the House", "Late Bloomer")
    build += perks("Four Leaf", "Photo Finish", "Parachute", "Head Start")
    assert paid_for(build, cards, moves) == paid


@pytest.mark.parametrize(
    ("cards", "moves", "paid"),
    [
        ("6S 9H 4S 9D 2C", "double surrender", ["Cold Feet"]),
        ("2S 9H 3S 9D 5C KC", "hit double stand", ["Cold Feet", "Late Bloomer"]),
        ("2S 9H 3S 9D 5C 8C", "hit double stand", []),
    ],
)
def test_a_rescue_and_a_late_double_are_put_down_to_their_perks(cards, moves, paid):
    build = perks("Cold Feet", "Late Bloomer")
    assert paid_for(build, cards, moves) == paid


@pytest.mark.parametrize(
    ("cards", "moves", "paid"),
    [
        ("6S 9H 5S 9D KC", "double", []),
        ("7S 9H 5S 9D 8C", "double", ["On the House"]),
        ("9S 9H 9C 9D KC KH", "split stand stand", []),
        ("KS 9H KD 9D KC KH", "split stand stand", ["Ace Factory"]),
    ],
)
def test_no_perk_is_said_to_have_paid_for_what_a_twist_makes_free(cards, moves, paid):
    table = road.table_at(road.STOPS[1], TWISTS_BY_NAME["The System"])
    assert paid_for(perks("On the House", "Ace Factory"), cards, moves, table, hand=-1) == paid


def test_there_are_twenty_perks_and_each_says_its_own_odds():
    assert len(PERKS_BY_NAME) == len(PERKS) >= 20
    for perk in PERKS:
        assert set(perk.better_with) <= PERKS_BY_NAME.keys()
        for name, value in vars(perk.rules).items():
            if name.endswith("_pays") and isinstance(value, Fraction) and value > 1:
                assert f"{value.numerator}:{value.denominator}" in perk.text
        for cents in filter(None, (perk.head_start, perk.per_stop_passed, perk.per_comp)):
            assert f"${cents // 100} more" in perk.text


def test_every_regular_has_a_character_and_none_talks_of_a_lost_round():
    assert set(CHARACTERS) == {regular.name for regular in REGULARS}

    def talk_after(cards):
        state = start("tournament", cards, players=2)
        duke = replace(state.seats[1], name="Duke", computer=True)
        state = replace(state, seats=(state.seats[0], duke), round=3)
        return TableTalk(0).after_round(view(play(state, 10, 10, "stand", "stand")[0]))

    assert talk_after("10S 10H 10D 7S 10C 8D") is None
    assert talk_after("10S 10H 10D 10C 7S 8D").text.startswith("Duke: “")


def test_the_lines_to_share_name_the_build_and_mark_every_stop():
    run = after(Run(7, level=2), FIRST, THIRD).with_assistance().give_up()
    assert words.to_share(run) == [
        "Blackjack Circuit, level 2, Contender, assisted: out at stop 2 of 6",
        "🟩❌⬛⬛⬛⬛ 20 of 20 decisions right",
        f"{run.perks[0].name} + {run.perks[1].name}",
        "blackjack-tui circuit --seed 7 --level 2",
    ]
    assert words.circuit_line([run]) == "your best: stop 2 of 6, assisted"


@pytest.mark.parametrize(("percentile", "shown"), [(0.2, "1%"), (43.4, "43%"), (99.8, "99%")])
def test_luck_is_never_rounded_to_the_worst_or_the_best_possible(percentile, shown):
    assert words.luck_words(percentile) == f"luck {shown}"
