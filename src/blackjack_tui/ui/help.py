"""These functions make the help dialogs, and the dialog that shows everyone's chips."""

from collections.abc import Iterable
from typing import Any

from rich.console import Group
from rich.table import Table
from rich.text import Text

from blackjack_tui.engine import Move, Rules, View
from blackjack_tui.engine.money import money, signed
from blackjack_tui.engine.moves import moves_of
from blackjack_tui.engine.side_bets import SIDE_BETS
from blackjack_tui.engine.standings import standing
from blackjack_tui.settings.tables import TableTitle
from blackjack_tui.text.rules import in_detail
from blackjack_tui.text.terms import MOVE_KEYS, capitalised, move_word
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.dialogs import TextDialog, topics
from blackjack_tui.ui.place import Place
from blackjack_tui.ui.widgets.key_bar import Keys, key_name

PAY_TABLES = ("u", "Pay tables")
HAND_KEYS = ("A hand", "h hit, s or Space stand, and the other moves on their buttons.")
_BETTING = (
    "Type an amount, or use chips: ← → pick one, ↑ or a click adds it, and ↓ or a right click "
    "takes it off. "
    "x doubles, / halves, z clears, a is the most. Enter bets."
)
_HOME_KEYS = (
    ("Home", "Press a row's key, or pick it with ↑ ↓ and Enter. Esc comes back."),
    (
        "Play",
        "1 to 5 deal the classic game to so many, v deals the Vegas table, and p a game "
        "like the last. c continues. n lists every table.",
    ),
    ("More games", "r the Circuit, y the daily shoe, f friends over SSH."),
    (
        "Learn",
        "b the course, l the school, d and k drills, g the chart, w ask the coach, "
        "a the counting lab, s your records.",
    ),
    ("Any time", "? help, q leave. Everything can be clicked."),
)
_NEW_GAME_KEYS = (
    (
        "The tables",
        "↑ ↓ pick a table, and Enter deals. f hosts it for friends.",
    ),
    (
        "The choices",
        "o opens them, and t goes back to the tables. ↑ ↓ pick a row, and ← → "
        "change it. 1 to 5 seat the players.",
    ),
    (
        "Counting",
        "With a number, the dealer asks for the count after so many rounds. A counter "
        "sees no totals, and is graded by their plan.",
    ),
    ("Any time", "r changes the rules, and g shows the chart."),
)


def home_dialog(title: TableTitle, rules: Rules) -> TextDialog:
    return keys_and_rules(_HOME_KEYS, title, rules)


def new_game_dialog(title: TableTitle, rules: Rules) -> TextDialog:
    return keys_and_rules(_NEW_GAME_KEYS, title, rules)


def help_dialog(title: TableTitle, rules: Rules, now: Keys) -> TextDialog:
    return keys_and_rules(_table_keys(rules), title, rules, now)


def hosted_dialog(title: TableTitle, rules: Rules, now: Keys) -> TextDialog:
    keys = dict(_table_keys(rules)) | {
        "Results": "They stay for a moment, and then everyone bets again.",
        "Friends": "v chats, and then Tab changes a guest's name. PgUp shows all the chat. "
        "While others wait, the clock runs.",
        "The host": "i invites, mutes, sends away, holds the deal, and starts another game.",
    }
    return keys_and_rules(keys.items(), title, rules, now)


def keys_and_rules(
    keys: Iterable[tuple[str, str]],
    title: TableTitle,
    rules: Rules,
    now: Keys = (),
    special: Iterable[tuple[str, str]] = (),
) -> TextDialog:
    """Begin with the aim, what is `special` here and the keys that work `now`. The rest follows."""
    aim, *details = in_detail(rules)
    buttons = " · ".join(f"{key_name(key)} {label}".replace(" ", "\xa0") for key, label in now)
    first = topics([aim, *special, *([("Keys now", buttons)] if now else [])])
    all_keys, the_rules = (
        Text(f"\n{heading}", style=f"bold {colours.GOLD}")
        for heading in ("All the keys", f"The rules: {title}")
    )
    return TextDialog("Help", Group(first, all_keys, topics(keys), the_rules, topics(details)), "?")


def place_dialog(place: Place[Any]) -> TextDialog:
    """For any screen without a help of its own: its words, and the keys that it shows."""
    bars = (bar.model for bar in (place.buttons, place.footer))
    keys = [each for bar in bars for each in bar or ()]
    rows = [(key_name(key), label) for key, label in keys if key != "?"]
    words = [Text(f"{place.HELP}\n")] if place.HELP else []
    return TextDialog("Help", Group(*words, topics(rows)), "?")


def pay_tables_dialog(rules: Rules) -> TextDialog:
    grid = Table.grid(expand=True)
    grid.add_column()
    grid.add_column(justify="right")
    for key, pays in rules.side_bets.items():
        bet = SIDE_BETS[key]
        if grid.rows:
            grid.add_row()
        grid.add_row(bet.name, "pays", style=f"bold {colours.GOLD}")
        for tier, odds in zip(bet.tiers, pays, strict=False):
            grid.add_row(capitalised(tier), f"{odds:,}:1")
    return TextDialog("Side bets", grid, PAY_TABLES[0])


def chips_dialog(view: View) -> TextDialog:
    grid = Table("Seat", box=None, expand=True, pad_edge=False, header_style=colours.MUTED)
    for heading in ("Chips", "On the table", "Bought in", "Net"):
        grid.add_column(heading, justify="right", overflow="fold")
    for index, seat in enumerate(view.seats):
        row = standing(view, index)
        amounts = map(money, (seat.balance, row.balance - seat.balance, seat.bought_in))
        net = Text(signed(row.net), style=f"bold {colours.of_net(row.net)}")
        grid.add_row(Text(seat.name), *amounts, net)
    return TextDialog("Chips", grid, "m")


def _table_keys(rules: Rules) -> list[tuple[str, str]]:
    keys = MOVE_KEYS | {Move.STAND: "s or Space"}
    moves = [f"{keys[move]} {move_word(rules, move)}" for move in moves_of(rules)]
    extras = (
        (" + adds or drops a box.", rules.boxes > 1),
        (
            " The letter on a side bet's spot steps its stake. u shows what the side bets pay, "
            "and c shows their true return.",
            rules.side_bets,
        ),
        (" Tab picks the box or spot to type in.", rules.boxes > 1 or rules.side_bets),
        (" b buys chips, o sits the round out.", rules.rebuy),
    )
    can_walk = rules.penetration and not rules.rounds
    more = "".join(words for words, applies in extras if applies)
    return [
        ("Betting", f"{_BETTING}{more}"),
        ("A hand", f"{', '.join(moves)}."),
        ("Results", "Enter deals with the same bets, y takes new ones, n ends."),
        *([("Counting", "v walks a counter to a new shoe.")] if can_walk else []),
        ("Any time", "c coach, g chart, k Hi-Lo count, t statistics, m chips, q leave."),
        ("Looks", "F2 chooses the felt, and turns motion off or on."),
    ]
