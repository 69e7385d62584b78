"""At a hosted table people come and go, everyone bets at once, and a clock keeps play moving."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import (
    Action,
    Answer,
    Bet,
    BuyIn,
    IllegalActionError,
    Move,
    Phase,
    View,
    out_of_turn,
    seating,
)
from blackjack_tui.engine.legal import refusal
from blackjack_tui.engine.limits import bet_limits
from blackjack_tui.engine.out_of_turn import UnplacedBet, bets_go_in_turn
from blackjack_tui.engine.play import unfold
from blackjack_tui.hosting.attendance import Attendance, Attendee, is_gathering, is_under_way
from blackjack_tui.hosting.evening import Evening
from blackjack_tui.hosting.limits import Clock
from blackjack_tui.settings.regulars import Strength
from blackjack_tui.store.save import Save
from blackjack_tui.table.computer import computer_action
from blackjack_tui.table.table import Listener, Step, Table, Turn
from blackjack_tui.table.updates import Ask
from blackjack_tui.text.story import farewell

RESULTS_STAY = 3.0  # Seconds, in place of "Play again?".
CLOSED = "The host has closed the table."


def _question_key(ask: Ask) -> Hashable:
    """What makes a question the same one, however the other seats act meanwhile."""
    view = ask.view
    return (view.round, view.phase, view.offer, view.active, view.seat, view.hands[ask.seat])


class HostedTable(Table):
    """A table that seats people as they connect, and answers for those who run out of time."""

    def __init__(
        self,
        save: Save,
        calculator: Calculator,
        clock: float,
        evening: Evening | None = None,
        held: bool = False,
        rivals: Strength = Strength.THUMB,
    ) -> None:
        self.attendance = Attendance()
        self.evening = evening or Evening()
        self.clock = Clock(clock, self._time_up, self.evening.time.now)
        self._held = held
        self._all_here = False  # The host has said so, and a tournament waits for no more.
        self._changing_places = False
        self._first_bettors: tuple[int, frozenset[int]] = (0, frozenset())  # With their round.
        self._newcomer_round = 0  # The last in which a newcomer started the bets' clock afresh.
        self._unplaced: dict[int, UnplacedBet] = {}  # By seat.
        self._asked: Mapping[int, Ask] = {}
        self._no_chips_wanted: set[tuple[int, int]] = set()  # Rounds and seats.
        self._closed = False
        super().__init__(save, calculator, rivals)

    def arrive(self, attendee: Attendee, listen: Callable[[], None]) -> None:
        """`listen` joins the attendee to the table, once the names have passed."""
        with self._lock:
            if self._closed:
                raise IllegalActionError(CLOSED)
            for name in attendee.names:
                self.attendance.check_name(self.view, name)
            self.attendance.add(attendee)
            self.attendance.assign_seats(self.view)
            others, returning = self.attendance.attendees[:-1], bool(attendee.seats)
            listen()
            if self._changing_places:
                return
            self._refresh()
            self.evening.log(f"{attendee.names[0]} has connected.")
            if returning or not attendee.seats:  # Sitting down is told by itself.
                for other in others:
                    other.tell(
                        f"{attendee.names[0]} is {'back' if attendee.seats else 'watching'}."
                    )

    def depart(self, attendee: Attendee, listener: Listener) -> None:
        """The table stays open, for them to come back to."""
        with self._lock:
            if self._listeners.pop(listener, None):
                self.attendance.remove(attendee)
                if self._changing_places or self._closed:
                    return
                self.evening.log(f"{attendee.names[0]} has gone.")
                if any(self.view.hands[seat] for seat in attendee.seats):
                    self.announce(f"{attendee.names[0]} has gone, and the cards stay on the table.")
                self._refresh()

    @contextmanager
    def changing_places(self) -> Iterator[None]:
        """Let several come or go in one step, so that nobody counts as absent in between."""
        with self._lock:
            self._changing_places = True
            try:
                yield
            finally:
                self._changing_places = False
                self._refresh()

    def rename(self, attendee: Attendee, name: str) -> None:
        """Give an attendee's seat another name, or move them to the empty seat that has it."""
        with self._lock:
            view, old = self.view, attendee.names[0]
            seat = seating.seat_of(view, old)
            respelt = seating.player_key(name) == seating.player_key(old)
            moves = not respelt and seating.seat_of(view, name) is not None
            if not respelt:
                self.attendance.check_name(view, name)
            if self._closed:
                raise IllegalActionError(CLOSED)
            if seat is not None and self._step.turn:  # A new step would start its pause again.
                raise IllegalActionError("Change your name when the next question comes.")
            if moves and any(is_under_way(view) or view.hands[each] for each in attendee.seats):
                raise IllegalActionError("That is another seat's name, and yours is in play.")
            self.attendance.rename(attendee, name)
            if seat is not None and not moves:
                self._commit(seating.renamed(self._state, seat, name), ())
            elif not self._step.turn:
                self._publish(self._step_at(self._step.number + 1, ()))
            self._refresh()
            self.evening.log(f"{old} is now {name}.")
            self.announce(f"{old} is now {name}.")

    def hold(self, held: bool) -> None:
        """Take no more bets, or take them again. A round that has been dealt is played out."""
        with self._lock:
            self._held, self._all_here = held, not held
            self._refresh()
            self._wake_all()

    def is_holding(self, view: View) -> bool:
        return self._held and view.phase is Phase.BET

    def check_between_rounds(self) -> None:
        if self.view.phase in (Phase.INSURANCE, Phase.PLAY, Phase.DEALER):
            raise IllegalActionError("A round is being played: hold the deal, and try after it.")

    def pass_on(self, chat: str) -> None:
        self.evening.chat.append(chat)
        self.evening.log(chat)
        for attendee in list(self.attendance.attendees):
            attendee.hear(chat)

    def announce(self, text: str) -> None:
        for attendee in list(self.attendance.attendees):
            attendee.tell(text)

    def stop(self) -> None:
        """Nothing more is played, so those who are disconnected keep their hands."""
        with self._lock:
            self._closed = True
            self.clock.run_for(None)

    def close(self) -> None:
        self.stop()
        super().close()

    def advance(self, number: int) -> None:
        if not self._closed:
            super().advance(number)
            with self._lock:
                self._refresh()

    def awaited(self) -> list[int]:
        """The seats without whose answer the round cannot go on."""
        step = self._step
        optional = step.view.phase is not Phase.BUY_IN
        return [
            s for s, ask in step.asks.items() if not (optional and ask.view.phase is Phase.BUY_IN)
        ]

    def is_over(self, view: View) -> bool:
        """Not while somebody is about to sit down."""
        if not super().is_over(view):
            return False
        return not (self.attendance.wanting_seats(view) and seating.has_room(view))

    def turn_at(self, view: View) -> Turn | None:
        self.attendance.assign_seats(view)
        if self.is_holding(view):
            return None
        if view.phase is Phase.AGAIN:
            going_on = self.attendance.can_play(view)
            return Turn(RESULTS_STAY, firm=True, action=Answer.YES) if going_on else None
        if view.phase is Phase.BET and not (
            bets_go_in_turn(view.rules) and self.attendance.can_play(view)
        ):
            return None  # `_take_due_step` has the computers bet.
        return super().turn_at(view)

    def asks_at(self, number: int, view: View) -> Mapping[int, Ask]:
        asks = {}
        for seat, player in enumerate(view.seats):
            if not (player.computer or player.away) and (asked := self._question(view, seat)):
                ask, before = Ask(number, seat, asked), self._asked.get(seat)
                same = before and _question_key(before) == _question_key(ask)
                asks[seat] = replace(ask, number=before.number) if before and same else ask
        return asks

    def _question(self, view: View, seat: int) -> View | None:
        if self.is_holding(view):
            return None
        if out_of_turn.may_bet(view, seat):
            unplaced = self._unplaced.get(seat)
            return unplaced.question(view) if unplaced else out_of_turn.bet_question(view, seat)
        if view.turn == seat:
            return view
        declined = (view.round, seat) in self._no_chips_wanted
        return None if declined else out_of_turn.buy_in_question(view, seat)

    def reached(self, step: Step) -> None:
        self._asked = step.asks
        if step.number and self.is_over(step.view) and self.view.phase is not Phase.OVER:
            self.evening.log("The game is over.\n" + "\n".join(farewell(step.view)))

    def take(self, ask: Ask, action: Action) -> None:
        if reason := CLOSED if self._closed else refusal(ask.view, action):
            raise IllegalActionError(reason)
        try:
            if ask.view.phase is Phase.BUY_IN and action is Answer.NO:
                self._no_chips_wanted.add((self.view.round, ask.seat))
            if isinstance(action, BuyIn):
                self._carry_out(action)
            elif self.view.phase is Phase.BET and ask.view.phase is not Phase.BUY_IN:
                self._take_bet(ask.seat, action)
            elif ask.seat in self.awaited():
                self._carry_out(action, ask.view)
        finally:
            self._refresh()

    def _take_bet(self, seat: int, action: Action) -> None:
        """Take a bet, a skip or the answer to a side bet's offer."""
        if unplaced := self._unplaced.pop(seat, None):
            unplaced = unplaced.answered(self.view, action)
        elif isinstance(action, Bet):
            unplaced = UnplacedBet.begin(self.view, seat, action)
        if unplaced and unplaced.offers:
            self._unplaced[seat] = unplaced
        else:
            self._act_for(seat, unplaced.bet if unplaced else action)

    def _act_for(self, seat: int, action: Action) -> None:
        self._commit(*out_of_turn.act(self._state, seat, action), action)

    def _refresh(self) -> None:
        """After any change: do what needs nobody, then renew the questions and the clock."""
        if self._changing_places:
            return
        while not self._closed and self.attendance.attendees and self._take_due_step():
            pass
        old, new = self._step, self._step_at(self._step.number + 1, ())
        if new.turn != old.turn or _numbers(new) != _numbers(old):
            self._publish(new)
        self._set_clock()

    def _take_due_step(self) -> bool:
        """Take one step that is due, and say whether there was one."""
        view, attendance = self.view, self.attendance
        attendance.assign_seats(view)
        wanting = attendance.wanting_seats(view)
        leavers = attendance.leavers(view)
        is_asked = view.turn is not None and not (view.seat.computer or self.is_holding(view))
        asked = view.turn if is_asked else None
        results_show = bool(self._step.turn and view.dealer.cards)
        if wanting and seating.may_sit_down(view) and not results_show:
            self._commit(*seating.sit_down(self._state, wanting[0]))
        elif (computer := self._computer_to_bet()) is not None:
            question = out_of_turn.bet_question(view, computer)
            self._act_for(computer, computer_action(question, self.calculator))
        elif leavers and not results_show:
            self._unplaced.pop(leavers[0], None)
            self._commit(*seating.stand_up(self._state, leavers[0]))
        elif asked is not None and self._has_left_others_waiting(asked):
            self._answer_for(asked)
        else:
            return False
        return True

    def _computer_to_bet(self) -> int | None:
        view = self.view
        if (
            view.phase is not Phase.BET
            or self._held
            or bets_go_in_turn(view.rules)
            or not self.attendance.can_play(view)
        ):
            return None
        computers = (index for index, seat in enumerate(view.seats) if seat.computer)
        return next((seat for seat in computers if out_of_turn.may_bet(view, seat)), None)

    def _has_left_others_waiting(self, seat: int) -> bool:
        view = self.view
        return self.attendance.has_gone(view, seat) and self.attendance.waits_on(view, {seat})

    def _answer_for(self, seat: int) -> None:
        """Stand, decline or sit out. It is no decision of the player's, so none is graded."""
        view = self.view
        if view.phase is not Phase.BET:
            self._commit(
                *unfold(self._state, Move.STAND if view.phase is Phase.PLAY else Answer.NO)
            )
            return
        least = Bet(bet_limits(view.rules, view.seats[seat].balance)[0], side_bets={})
        unplaced = self._unplaced.pop(seat, None)
        bet = unplaced.bet if unplaced else least if view.rules.rounds else None
        if bet and not out_of_turn.refusal(view, seat, bet):
            absent = None if unplaced else seat
            self._commit(*out_of_turn.act(self._state, seat, bet), absent=absent)
        else:
            self._commit(*seating.sit_out(self._state, seat), absent=seat)

    def _set_clock(self) -> None:
        view, seats = self.view, set(self.awaited())
        # A tournament waits for more entrants for as long as a first seat who is here wants to.
        gathering = is_gathering(view) and not self._all_here and seats <= self.attendance.seated()
        runs = seats and not (gathering or self._closed) and self.attendance.waits_on(view, seats)
        if self.clock.run_for(self._timed_question(view) if runs else None):
            self._wake_all()

    def _timed_question(self, view: View) -> Hashable:
        """What the clock runs for. No coming, going or buying of chips makes it new for ever."""
        if view.phase is not Phase.BET or bets_go_in_turn(view.rules):
            hands = None if view.turn is None else view.hands[view.turn]
            return (view.round, view.phase, view.turn, view.active, hands)
        seated = self.attendance.seated()
        if self._first_bettors[0] != view.round:
            self._first_bettors = (view.round, seated)
        elif seated - self._first_bettors[1]:
            self._newcomer_round = view.round
        return (view.round, self._newcomer_round)

    def _time_up(self, question: Hashable) -> None:
        with self._lock:
            if question != self.clock.running_for:
                return
            self.clock.run_for(None)
            for seat in self.awaited():
                self.announce(f"{self.view.seats[seat].name} has run out of time.")
                self._answer_for(seat)
            self._refresh()


def _numbers(step: Step) -> tuple[tuple[int, int], ...]:
    return tuple((seat, ask.number) for seat, ask in step.asks.items())
