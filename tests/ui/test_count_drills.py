from random import Random

from blackjack_tui.engine import TABLES
from blackjack_tui.training.count_drill import CountPlan, deal_run
from tests.ui.support import count_app, press, wait_for


async def test_a_counting_run_asks_both_counts():
    truth = deal_run(TABLES["classic"], CountPlan("2"), Random(1)).truth
    async with count_app("2").run_test() as pilot:
        await press(pilot, "enter")
        await wait_for(pilot, "What is the running count?")
        assert "Type a whole number" in await press(pilot, "enter")
        text = await press(pilot, " ".join(f"{truth.running}") + " enter")
        assert "what is the true count?" in text
        assert "A new personal best!" in await press(
            pilot, " ".join(f"{truth.true:.1f}") + " enter"
        )
