"""The table widget and each of its panels work alone, without a game's screen."""

import pytest
from textual.app import App

from blackjack_tui.coach.advice import Advice
from blackjack_tui.engine import view
from blackjack_tui.text.story import Line
from blackjack_tui.ui.table.dealer_panel import DealerModel, DealerPanel
from blackjack_tui.ui.table.layout import layout_for
from blackjack_tui.ui.table.messages import MessagePanel, Messages, TableArea
from blackjack_tui.ui.table.player_panel import PlayerModel, PlayerPanel
from blackjack_tui.ui.table.scene import BoxTarget, PendingBet, Scene
from blackjack_tui.ui.table.widget import TableWidget
from blackjack_tui.ui.widgets.key_bar import Footer
from blackjack_tui.ui.widgets.prompt import Asking
from tests.support import play, start
from tests.ui.support import click, press

TWO_BOXES = PendingBet((10_00, 25_00), focus=1, spots=(), rack=(5_00, 25_00), chip=5_00)


class Alone(App):
    """This app shows one widget, and notes what clicks on it stand for."""

    CSS = "Screen > * { width: 1fr; height: 1fr; }"

    def __init__(self, widget):
        super().__init__()
        self.widget, self.clicked = widget, []

    def compose(self):
        yield self.widget

    def on_key_clicked(self, message):
        self.clicked.append(message.key)

    def on_target_clicked(self, message):
        self.clicked.append(message.target)


def scene_after(*steps, **extras):
    """Two players have 19 and a pair of eights, against a 6 with a King beneath it."""
    state, _ = play(start("vegas", "KS 8H KD 9S 8D 6C 2C 3C 4C", 2, bankroll=1000_00), *steps)
    return Scene(view(state), **extras)


def player_panel(scene, seat):
    boxes = scene.boxes_of(seat)
    return PlayerPanel(PlayerModel.of(scene, seat, layout_for(80, 16, boxes).seat(0, boxes)))


def dealer_panel(scene, size=(80, 16)):
    return DealerPanel(DealerModel(scene, layout_for(*size, 2)))


async def text_of(widget, size=(80, 16)):
    async with Alone(widget).run_test(size=size) as pilot:
        return await press(pilot, "")


async def test_the_dealer_panel_shows_the_hole_card_only_once_it_is_turned():
    hidden = await text_of(dealer_panel(scene_after(10, 10)))
    assert "Dealer shows 6" in hidden
    assert "♦" not in hidden
    assert "Player" not in hidden
    turned = await text_of(dealer_panel(scene_after(10, 10, "stand", "stand")))
    assert "Dealer has 18" in turned
    assert "♦" in turned


async def test_the_dealer_panel_has_the_shoe_on_a_large_felt():
    text = await text_of(dealer_panel(scene_after(shuffled=True), (120, 28)), (120, 28))
    assert "Discards" in text
    assert "New shoe" in text


async def test_a_player_panel_shows_its_own_seat_and_no_other():
    text = await text_of(player_panel(scene_after(10, 25), 0))
    assert all(part in text for part in ("Player 1", " 19 ", "$10", "$990"))
    assert not any(part in text for part in ("Player 2", "$25", "Dealer"))


async def test_a_player_panel_shows_both_hands_of_a_split():
    text = await text_of(player_panel(scene_after(10, 25, "stand", "split"), 1))
    assert text.count("$25") == 2


async def test_a_player_panel_holds_all_of_its_boxes_and_each_takes_clicks():
    app = Alone(player_panel(scene_after(pending_bet=TWO_BOXES), 0))
    async with app.run_test(size=(80, 16)) as pilot:
        await click(pilot, "$25")
        await click(pilot, "$10")
    assert app.clicked == [BoxTarget(1), BoxTarget(0)]


async def test_the_table_needs_only_a_view_and_places_a_panel_for_each_seat():
    table = TableWidget(scene_after(10, 25))
    async with Alone(table).run_test(size=(80, 16)) as pilot:
        text = await press(pilot, "")
        assert all(part in text for part in ("Dealer shows 6", "Player 1", "Player 2"))
        first, second = (panel.region for panel in table.query(PlayerPanel) if panel.region)
        assert first.x < second.x

        table.show_scene(Scene(view(start("casino", players=5))))
        assert "Player 5" in await press(pilot, "")
        table.show_scene(Scene(view(start("casino"))))
        assert "Player 2" not in await press(pilot, "")


async def test_the_table_is_the_same_when_an_earlier_size_returns():
    async with Alone(TableWidget(scene_after(10, 25))).run_test(size=(80, 16)) as pilot:
        small = await press(pilot, "")
        await pilot.resize_terminal(120, 28)
        assert "Discards" in await press(pilot, "")
        await pilot.resize_terminal(80, 16)
        assert await press(pilot, "") == small


async def test_the_rack_shows_and_takes_clicks_beneath_a_player_panel():
    table = TableWidget(scene_after(pending_bet=TWO_BOXES))
    async with Alone(table).run_test(size=(80, 13)) as pilot:
        await click(pilot, "clear")
        assert table.query(PlayerPanel).first().region.y <= 4
        assert pilot.app.clicked == ["z"]


@pytest.mark.parametrize(
    ("width", "line"),
    [(34, " g Chart  k Count  ? Help  q Leave"), (33, " g Chart  ? Help  q Leave")],
)
async def test_a_footer_drops_a_key_sooner_than_cut_one(width, line):
    footer = Footer()
    footer.show((("g", "Chart"), ("k", "Count"), ("?", "Help"), ("q", "Leave")))
    assert (await text_of(footer, (width, 1))).rstrip() == line


async def test_the_message_panel_gives_the_log_the_rows_that_are_left():
    log = tuple(Line(f"Line {number}") for number in range(9))
    text = await text_of(MessagePanel(Messages(Asking("Hit?"), log, warning="Not saved")), (80, 5))
    assert text.split() == ["Not", "saved", "Line", "7", "Line", "8", "Hit?"]


async def test_long_messages_cover_the_rail_and_move_no_card():
    area, scene = TableArea(), scene_after(10, 25)
    async with Alone(area).run_test(size=(80, 21)) as pilot:
        area.show(scene, Messages(Asking("Hit?"), advice=Advice((), "Stand.")))
        before = (await press(pilot, "")).splitlines()
        area.show(scene, Messages(Asking("Hit?", tuple("ABCDE"))))
        after = (await press(pilot, "")).splitlines()
    assert after[:15] == before[:15]
    assert [row.strip() for row in after[15:]] == [*"ABCDE", "Hit?"]


async def test_a_result_on_a_circle_s_rim_leaves_both_corners():
    state, _ = play(start("vegas", "AS 9H KD 9C"), 25)
    assert "╰WON +$37.50─╯" in await text_of(player_panel(Scene(view(state)), 0))
