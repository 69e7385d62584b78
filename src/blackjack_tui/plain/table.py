"""A game, line by line."""

import time

from blackjack_tui.choices.setup import Options
from blackjack_tui.engine import Dealer, Kind, Move, Phase, Rules
from blackjack_tui.engine.play import Story
from blackjack_tui.game import Game
from blackjack_tui.narration import pacing
from blackjack_tui.narration.questions import ladies_terms
from blackjack_tui.narration.records import not_saved
from blackjack_tui.narration.rule_text import in_brief, in_detail
from blackjack_tui.narration.story import balance_lines, chips_lines, narrate, recap, round_heading
from blackjack_tui.narration.terms import move_word
from blackjack_tui.odds import chart_for
from blackjack_tui.plain import coaching
from blackjack_tui.plain.answers import prompt, read_action
from blackjack_tui.plain.lines import ask, say
from blackjack_tui.training import counting
from blackjack_tui.training.computer import computer_action, is_computer_s_turn, thinking_time


def rule_lines(rules: Rules) -> list[str]:
    return [f"{topic}: {text}" for topic, text in in_detail(rules)]


def help_lines(rules: Rules) -> list[str]:
    moves = ["hit (h)", f"{move_word(rules, Move.STAND)} (s)"]
    moves += ["double (d)"] * (rules.double != "none")
    moves += ["split (p)"] * (rules.max_hands > 1) + ["surrender (r)"] * rules.surrender
    lines = [
        "A bet is an amount, like 25 or 25.50, or all. An empty line takes what is in [brackets].",
        f"Moves: {', '.join(moves)}.",
    ]
    if rules.rebuy:
        lines.append("Before you bet: buy 100 buys chips, buy 100 for 2 buys them for seat 2,")
        lines.append("and skip sits the round out.")
    return [*lines, "At any question: hint, count, chips, rules, help, quit."]


class PlainTable:
    def __init__(self, game: Game, options: Options) -> None:
        self._game = game
        self._options = options
        self._trouble = ""
        self._quizzed = 0  # The last round with a quiz.
        self._commands = {
            "hint": lambda: coaching.hint_lines(game.view),
            "count": lambda: coaching.count_lines(game.view),
            "chips": lambda: chips_lines(game.view),
            "rules": lambda: rule_lines(game.view.rules),
            "help": lambda: help_lines(game.view.rules),
        }

    def play(self) -> None:
        game = self._game
        say(f"{game.title}: {', '.join(in_brief(game.view.rules))}. Type help at any question.")
        if game.opening:
            self._tell(game.opening)
        elif game.view.phase is Phase.OVER:
            say(f"Game {game.save.id} is finished: no player has chips left.")
        else:
            say("", round_heading(game.view), *recap(game.view))
        while game.view.phase is not Phase.OVER:
            self._tell(self._step())

    def _step(self) -> Story:
        game, view = self._game, self._game.view
        if game.save.trouble != self._trouble or (self._trouble and view.phase is Phase.AGAIN):
            self._trouble = game.save.trouble
            say(not_saved(self._trouble) or "The game is being saved again, and nothing was lost.")
        if view.phase is Phase.DEALER:
            self._wait(pacing.DEALER_DRAW)
            return game.act(Dealer.DRAW)
        if is_computer_s_turn(view):
            self._wait(thinking_time(view))
            return game.act(computer_action(view, chart_for(view.rules)))
        if counting.is_quiz_due(view, self._options.quiz) and view.round != self._quizzed:
            self._quizzed = view.round
            coaching.quiz(view, self._commands)
        if view.phase is Phase.LADIES:
            say(*ladies_terms(view.rules))
        if self._options.coach == "hints" and view.phase in (Phase.PLAY, Phase.INSURANCE):
            say(*coaching.hint_lines(view))
        return ask(prompt(view), self._answer, self._commands)

    def _answer(self, text: str) -> Story:
        before = self._game.view
        action = read_action(before, text)
        story = self._game.act(action)
        if self._options.coach == "review":
            say(*coaching.review_lines(before, action))
        return story

    def _tell(self, story: Story) -> None:
        for event, view in story:
            self._wait(pacing.suspense_before(event, view))
            if event.kind is Kind.NEW_ROUND:
                say("")
            say(*(line.text for line in narrate(event, view)))
            if event.kind is Kind.ROUND_OVER:
                say(*balance_lines(view))
            self._wait(pacing.suspense_after(event, view))

    def _wait(self, seconds: float) -> None:
        if seconds and self._options.pace:
            time.sleep(seconds * self._options.pace)
