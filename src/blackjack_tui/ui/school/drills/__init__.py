"""These are the drills' screens. `drill_screen` is the one way to open any of them."""

from blackjack_tui.school.drills import DrillKind
from blackjack_tui.school.drills.drill import DrillSettings, NumberDrill
from blackjack_tui.school.drills.hand_drill import HandDrill
from blackjack_tui.school.school import School
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.ui.place import Place
from blackjack_tui.ui.school.drills.hands import HandDrillScreen
from blackjack_tui.ui.school.drills.numbers import NumberDrillScreen


def drill_screen(
    school: School, table: TableChoice, kind: DrillKind, settings: DrillSettings
) -> Place[None]:
    table = kind.table or table
    if issubclass(kind.drill, HandDrill):
        return HandDrillScreen(school, table, kind, kind.drill, settings)
    assert issubclass(kind.drill, NumberDrill)
    return NumberDrillScreen(school, table, kind, kind.drill, settings)
