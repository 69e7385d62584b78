from contextlib import closing
from dataclasses import replace

import pytest

from blackjack_tui.app.games import Cards
from blackjack_tui.app.services import Services
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import TABLES, Answer, Bet, InputError, Move, apply, new_game, view
from blackjack_tui.settings.regulars import REGULARS, Strength
from blackjack_tui.settings.setup import Options, Setup
from blackjack_tui.settings.tables import choose_table, named
from blackjack_tui.store.database import Database
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.progress import CountRecord
from blackjack_tui.store.save import Save
from blackjack_tui.table.computer import computer_action
from blackjack_tui.text.records import career_figures, career_line
from blackjack_tui.text.story import THANKS, biggest_winner, farewell
from tests.store.playing import sql
from tests.table.support import answer

VEGAS = named("vegas")
START = VEGAS.rules.bankroll
WIN, LOSE = "KS 9H QD 9C", "KS 10H 8D 10C"


def launch(cards=""):
    return closing(Services(Database.open(), Calculator(), Cards(1, cards)))


def one_round(name, cards, dollars=100, table=VEGAS, carry=True):
    with launch(cards) as services:
        viewer = services.games.start(
            Setup(table, 1, (name,), carry=carry), Options(), animated=False
        )
        answer(viewer, Bet(dollars * 100), Move.STAND)
        return viewer.view.seats[0]


def test_a_newcomer_gets_the_classic_game():
    with launch() as services:
        overview = services.overview()
        assert services.players.careers() == []
    assert overview[:4] == (
        "Player 1",
        Setup(players=1, carry=True, regulars=True),
        Options(),
        None,
    )
    assert (career_line(overview.career), overview.games) == ("no games yet", 0)


def test_everything_is_remembered():
    setup = Setup(choose_table("vegas", ["decks=2"])[0], 2, ("Zoë", ""), 2, regulars=True)
    options = Options(0.35, "review", 3, four_colours=True)
    with launch() as services:
        services.games.start(setup, options, animated=False)
    with launch() as services:
        overview = services.overview()
        assert (overview.player, overview.setup, overview.options) == ("Zoë", setup, options)
        assert (overview.latest.id, overview.games) == (1, 1)
        assert services.preferences.options_for(Setup(described=True), {}) == Options(
            four_colours=True
        )
        assert services.preferences.options_for(Setup(), {"quiz": 0}) == options._replace(quiz=0)


def test_a_command_line_does_not_switch_home_s_habits_off():
    with launch() as services:
        services.games.start(Setup(VEGAS, 1, described=True), Options(), animated=False)
        assert services.overview().setup == Setup(VEGAS, 1, carry=True, regulars=True)


@pytest.mark.parametrize("junk", ["'{'", "'[]'", "x'ff'", """'{"pace": 1e999}'"""])
def test_a_memory_that_cannot_be_read_takes_the_defaults(home, junk):
    one_round("Ann", WIN)
    sql(home / "blackjack.db", f"UPDATE house_notes SET value = {junk}")
    sql(home / "blackjack.db", f"UPDATE games SET options = {junk}")
    with launch() as services:
        assert services.overview().setup.table == named("classic")
        options = services.games.resume(1, {}, animated=False).options
        assert options == Options(rivals=Strength.THUMB)


def test_a_game_keeps_its_options_until_a_flag_changes_them():
    with launch() as services:
        services.games.start(Setup(), Options(0, "hints", 2), animated=False).leave()
        services.games.start(Setup(), Options(), animated=False).leave()
        services.games.resume(1, {"quiz": 5}, animated=False).leave()
    with launch() as services:
        assert services.games.resume(1, {}, animated=False).options == Options(0, "hints", 5)


def test_chips_carry_between_tables_that_sell_them():
    one_round("Ann", WIN)
    one_round("Ann", LOSE, 5, named("classic"))
    with launch() as services:
        assert services.players.purse("ANN", VEGAS.rules) == START + 100_00
        assert services.players.purse("Bo", VEGAS.rules) is None
        assert services.players.purse("Ann", TABLES["classic"]) is None
        dear = VEGAS.rules.changed(min_bet=2 * START, bankroll=9 * START)
        assert services.players.purse("Ann", dear) is None
    assert one_round("ann", WIN).bought_in == START + 100_00
    assert one_round("Ann", WIN, carry=False).bought_in == START


def test_the_same_chips_never_carry_twice():
    one_round("Ann", WIN)
    one_round("Ann", LOSE, 300)
    with launch() as services:
        answer(services.games.resume(1, {}, animated=False), Answer.YES)
        assert services.players.purse("Ann", VEGAS.rules) == START - 200_00


def test_a_career_adds_up_in_any_letter_case():
    one_round("Zoë", WIN)
    one_round("Bo", WIN)
    one_round("ZOE\u0308", LOSE, 30)
    with launch() as services:
        zoe, bo = services.players.careers()
    assert (zoe.name, bo.name, career_line(zoe)) == ("Zoë", "Bo", "2 games · 2 rounds")
    figures = dict(career_figures(zoe))
    assert (figures["Net"], figures["Biggest win"], figures["Losses"]) == ("+$70", "$100", "1")
    graded = zoe._replace(tally=zoe.tally._replace(graded=25, mistakes=1))
    assert career_line(graded) == "2 games · 2 rounds · 96% right"


def test_all_of_a_player_follows_a_rename_and_goes_with_a_delete():
    one_round("Bo", WIN)
    one_round("Ann", WIN)
    with launch() as services:
        services.players.school().keep_note("lessons", {"done": [1]})
        services.players.school().keep_count_record("1", CountRecord(runs=1))
        for name in ("BO", " ", "a\x1b"):
            with pytest.raises(InputError):
                services.players.rename("Ann", name)
        services.players.rename("ann", "Anna")
        overview, school = services.overview(), services.players.school("anna")
        assert (overview.player, overview.latest.view.seats[0].name) == ("Anna", "Anna")
        assert (school.note("lessons"), services.players.school("Bo").note("lessons")) == (
            {"done": [1]},
            None,
        )
        assert school.count_record("1").runs == 1
        services.players.delete("ANNA")
        assert ([each.name for each in services.players.careers()], services.overview().games) == (
            ["Bo"],
            2,
        )
        assert (school.note("lessons"), services.players.purse("Anna", VEGAS.rules)) == (None, None)
        assert school.count_record("1").runs == 0
        with pytest.raises(InputError, match="no player"):
            services.players.delete("Anna")


def test_regulars_give_way_to_people_s_names():
    setup = Setup(VEGAS, 1, ("mabel",), 4, regulars=True)
    assert setup.seat_names() == ("mabel", "Duke", "Ines", "Otto", "Pearl")


@pytest.mark.parametrize("table", TABLES)
def test_each_regular_bets_within_the_limits_in_a_way_of_its_own(table):
    rules, ways = TABLES[table].changed(rounds=None), set()  # In a tournament all are rivals.
    for name in (*(each.name for each in REGULARS), "Computer 1"):
        state, bets = new_game(rules, ["Ann", name], seed=1, computers=1), []
        for number, cents in enumerate((1, rules.min_bet + 1, 77_77, rules.bankroll, 10**9), 1):
            seats = (state.seats[0], replace(state.seats[1], balance=cents))
            asked = replace(state, seats=seats, turn=1, round=number)
            bets.append(computer_action(view(asked), Calculator()))
            apply(asked, bets[-1])
        ways.add(tuple(bets))
    assert len(ways) == len(REGULARS) + 1
    assert bets[-1] == Bet(rules.min_bet)


@pytest.mark.parametrize("chips", [[0], [1], [1.5], [True], "9", [None, None]])
def test_chips_that_no_seat_could_have_are_refused(chips):
    with pytest.raises(InputError):
        new_game(VEGAS.rules, ["Ann"], seed=1, chips=chips)


@pytest.mark.parametrize(
    ("balances", "line"),
    [
        ((1600, 150), "Bo won most: +$50."),
        ((2050, 150), "Ann and Bo won most: +$50 each."),
        ((1600, 90), "Bo lost least: -$10."),
        ((1600, 100), "Bo did best, breaking even."),
    ],
)
def test_unlike_buy_ins_name_the_biggest_winner(balances, line):
    assert not biggest_winner(view(new_game(VEGAS.rules, ["Ann", "Bo"], seed=1)))
    state = new_game(VEGAS.rules, ["Ann", "Bo"], seed=1, chips=[2000_00, 100_00])
    seats = tuple(replace(s, balance=b * 100) for s, b in zip(state.seats, balances, strict=True))
    assert farewell(view(replace(state, seats=seats)))[:2] == [line, THANKS]


def test_two_games_that_start_at_once_do_not_take_the_same_chips(monkeypatch):
    one_round("Ann", WIN)
    create = Save.create

    def after_another_game(*args):
        monkeypatch.setattr(Save, "create", create)
        one_round("Ann", LOSE, 300)
        return create(*args)

    monkeypatch.setattr(Save, "create", after_another_game)
    assert one_round("Ann", WIN).bought_in == START - 200_00


def test_chips_at_stake_stay_behind():
    with launch(LOSE) as services:
        answer(services.games.start(Setup(VEGAS, 1, ("Ann",)), Options(), False), Bet(300_00))
    with launch() as services:
        assert services.players.purse("Ann", VEGAS.rules) == START - 300_00


def test_a_rename_cannot_give_a_game_two_seats_of_one_name():
    with launch() as services:
        services.games.create(Setup(VEGAS, 1, ("Ann",), computers=1), Options()).close()
        with pytest.raises(InputError, match="Game 1 has another seat called"):
            services.players.rename("Ann", "computer 1")
        assert [career.name for career in services.players.careers()] == ["Ann"]


def test_a_rename_waits_for_a_game_that_is_open_elsewhere():
    with launch() as playing, launch() as services:
        save = playing.games.create(Setup(VEGAS, 1, ("Ann",)), Options())
        with pytest.raises(StoreError, match="Game 1 is open in another terminal"):
            services.players.rename("Ann", "Bo")
        save.close()
        services.players.rename("Ann", "Bo")
        assert [career.name for career in services.players.careers()] == ["Bo"]
