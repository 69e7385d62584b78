"""Motion leads from one still picture of the felt to the next.

It compares the two, and knows nothing of the events between them. A card that is new comes from
the shoe, one that has moved slides, and one that is gone goes to the tray. Chips do the like.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import product
from math import cos, dist, pi
from typing import NamedTuple

from textual.geometry import Region

from blackjack_tui.table.pacing import SHUFFLE
from blackjack_tui.ui.art.canvas import Canvas, Piece
from blackjack_tui.ui.art.cards import SIZES, Hidden, LaidCard, draw_shadow, draw_turning
from blackjack_tui.ui.art.chips import ChipStack
from blackjack_tui.ui.table.dealer_panel import DealerModel
from blackjack_tui.ui.table.felt import DrawnPanel, Still
from blackjack_tui.ui.table.panel import PanelModel
from blackjack_tui.ui.table.player_panel import PlayerModel

# Seconds, at the normal pace.
_DEAL, _SLIDE, _TURN, _SWEEP = 0.3, 0.25, 0.33, 0.4
_STAKE, _PAY, _COUNT = 0.2, 0.5, 0.6


class _Manner(Enum):
    """This is how a piece gets to where it is going."""

    ARRIVES = auto()
    SLIDES = auto()
    TURNS = auto()
    LEAVES = auto()


class _Flight(NamedTuple):
    """A flight is one piece's way across the felt."""

    manner: _Manner
    start: Region
    end: Region
    begins: float
    ends: float

    def draw(self, canvas: Canvas, piece: Piece, now: float) -> None:
        share = _share(self.begins, self.ends, now)
        # What leaves gathers speed, and what arrives slows down.
        gone = share**2 if self.manner is _Manner.LEAVES else 1 - (1 - share) ** 2
        x, y, width, height = (
            round(start + (end - start) * gone)
            for start, end in zip(self.start, self.end, strict=True)
        )
        if isinstance(piece, ChipStack) or self.manner is _Manner.SLIDES:
            piece.at(piece.area._replace(x=x, y=y)).draw(canvas)
        elif isinstance(piece, LaidCard) and self.manner is _Manner.TURNS:
            draw_turning(canvas, piece.at(piece.area._replace(x=x, y=y)), -cos(pi * share))
        elif isinstance(piece, LaidCard):
            # The shoe and the tray are far away, so a card near them is small and face down.
            away = gone if self.manner is _Manner.LEAVES else 1 - gone
            size = piece.area.size if away < 0.3 else _card_size(height)
            area = Region(x + (width - size[0]) // 2, max(0, y + (height - size[1]) // 2), *size)
            draw_shadow(canvas, area)
            face = Hidden.BACK if away > 0.55 else piece.face
            LaidCard(face, area, edged=face is not Hidden.BACK).draw(canvas)


class _Counting(NamedTuple):
    """This is a balance that is counted up or down."""

    start: int
    end: int
    begins: float
    ends: float

    def at(self, now: float) -> int:
        dollars = (self.end - self.start) * _share(self.begins, self.ends, now) / 100
        return self.end if now >= self.ends else self.start + 100 * int(dollars)


class _PanelMotion:
    """This is what is moving to, from or within one panel."""

    def __init__(self) -> None:
        self.flights: dict[Piece, _Flight] = {}  # By the piece as it will lie.
        self.leaving: list[tuple[Piece, _Flight]] = []
        self.counting: _Counting | None = None
        # A total waits for the card that makes it, so the panel keeps its old words until then.
        self.old_words: PanelModel | None = None
        self.cards_land = 0.0

    @property
    def ends(self) -> float:
        flights = (*self.flights.values(), *(flight for _, flight in self.leaving))
        return max((each.ends for each in (*flights, self.counting) if each), default=0)

    def model_at(self, panel: DrawnPanel, now: float) -> PanelModel:
        model = self.old_words if self.old_words and now < self.cards_land else panel.model
        if self.counting and isinstance(model, PlayerModel):
            return model._replace(chips=self.counting.at(now))
        return model


class Motion:
    """This is all that is moving on one felt. It draws the frame for any time."""

    def __init__(self) -> None:
        self._panels: dict[int, _PanelMotion] = {}  # By seat, as a still has them.
        self._shuffle = (0.0, 0.0)  # When it begins and ends.

    @property
    def ends(self) -> float:
        return max(self._shuffle[1], *(panel.ends for panel in self._panels.values()), 0)

    @property
    def cards_land(self) -> float:
        return max((panel.cards_land for panel in self._panels.values()), default=0)

    def change(self, old: Still, new: Still, now: float, pace: float) -> None:
        """Set out from one still towards another. What is under way goes on."""
        self._panels = {seat: self._panels.get(seat) or _PanelMotion() for seat in new.panels}
        for seat, motion in self._panels.items():
            if seat in old.panels:
                _Change(old, new, seat, now, pace).apply(motion)
        if not new.scene.shuffling:
            self._shuffle = (0, 0)
        elif not old.scene.shuffling:
            self._shuffle = (now, now + SHUFFLE * pace)

    def frame(self, still: Still, now: float) -> Canvas:
        moving = {seat: self._panels.get(seat) or _PanelMotion() for seat in still.panels}
        canvas = still.without_pieces(
            self._with_riffle(moving[seat].model_at(panel, now), now)
            for seat, panel in still.panels.items()
        )
        above = [each for motion in moving.values() for each in motion.leaving]
        for seat, panel in still.panels.items():
            for piece in panel.pieces:
                flight = moving[seat].flights.get(piece)
                if not flight or now >= flight.ends:
                    piece.draw(canvas)
                elif flight.manner is _Manner.ARRIVES:
                    above.append((piece, flight))
                else:
                    flight.draw(canvas, piece, now)
        for piece, flight in above:
            if now < flight.ends:
                flight.draw(canvas, piece, now)
        return canvas

    def _with_riffle(self, model: PanelModel, now: float) -> PanelModel:
        if isinstance(model, DealerModel) and now < self._shuffle[1]:
            return model._replace(riffle=_share(*self._shuffle, now))
        return model


class _Change:
    """This is how one panel differs between two stills."""

    def __init__(self, old: Still, new: Still, seat: int, now: float, pace: float) -> None:
        self._before, self._after = old.panels[seat], new.panels[seat]
        self._layout = new.layout
        self._now, self._pace = now, pace
        self._same_round = old.scene.view.round == new.scene.view.round
        self._betting = bool(old.scene.pending_bet or new.scene.pending_bet)
        self._has_lost = any(hand.net < 0 for hand in new.scene.view.hands[seat])

    def apply(self, motion: _PanelMotion) -> None:
        before, after = self._before.pieces, self._after.pieces
        origins = _origins(before, after) if self._same_round else {}
        motion.leaving = [each for each in motion.leaving if self._now < each[1].ends]
        motion.leaving += self._leaving([each for each in before if each not in origins.values()])
        under_way = {key: way for key, way in motion.flights.items() if self._now < way.ends}
        motion.flights = {}
        for piece in after:
            origin = origins.get(piece)
            flight = self._onward(origin, piece, under_way) if origin else self._arrival(piece)
            if flight:
                motion.flights[piece] = flight
        self._keep_old_words(motion)
        self._count(motion)

    def _flight(self, manner: _Manner, start: Region, end: Region, seconds: float) -> _Flight:
        return _Flight(manner, start, end, self._now, self._now + seconds * self._pace)

    def _onward(self, old: Piece, new: Piece, under_way: dict[Piece, _Flight]) -> _Flight | None:
        if isinstance(old, LaidCard) and isinstance(new, LaidCard) and old.face != new.face:
            if old not in under_way or under_way[old].manner is not _Manner.ARRIVES:
                return self._flight(_Manner.TURNS, old.area, new.area, _TURN)
            return under_way[old]._replace(end=new.area)
        if old in under_way:
            return under_way[old]._replace(end=new.area)
        grown = isinstance(new, ChipStack) and old.area.bottom_left == new.area.bottom_left
        if grown or old.area.offset == new.area.offset:
            return None
        return self._flight(_Manner.SLIDES, old.area, new.area, _SLIDE)

    def _arrival(self, piece: Piece) -> _Flight:
        if not isinstance(piece, ChipStack):
            return self._flight(_Manner.ARRIVES, self._layout.shoe, piece.area, _DEAL)
        start = self._chips_place(piece, at_dealer=piece.won)
        return self._flight(_Manner.ARRIVES, start, piece.area, _PAY if piece.won else _STAKE)

    def _leaving(self, pieces: Sequence[Piece]) -> Iterator[tuple[Piece, _Flight]]:
        for piece in pieces:
            if not isinstance(piece, ChipStack):
                end, seconds = self._layout.tray, _SWEEP
            elif self._same_round:
                end, seconds = self._chips_place(piece, at_dealer=True), _PAY
            else:
                end, seconds = self._chips_place(piece, at_dealer=False), _STAKE
            # Within a round, anything else that goes has only been drawn in another way.
            if not self._same_round or (isinstance(piece, ChipStack) and self._has_lost):
                yield piece, self._flight(_Manner.LEAVES, piece.area, end, seconds)

    def _chips_place(self, stack: ChipStack, at_dealer: bool) -> Region:
        """Return where a stack lies at the dealer's edge of the table, or at its owner's."""
        model = self._after.model
        if at_dealer or not isinstance(model, PlayerModel):
            edge = self._layout.dealer._replace(y=-stack.area.height)
        else:
            edge = model.layout.name.translate(model.region.offset)
        return stack.area._replace(x=edge.x + (edge.width - stack.area.width) // 2, y=edge.y)

    def _keep_old_words(self, motion: _PanelMotion) -> None:
        before, after = self._before.model, self._after.model
        landings = [
            flight.ends
            for piece, flight in motion.flights.items()
            if isinstance(piece, LaidCard) and flight.manner is not _Manner.SLIDES
        ]
        if self._betting or not (landings and self._same_round and before.region == after.region):
            motion.old_words = None
            return
        if not motion.old_words or self._now >= motion.cards_land:
            motion.old_words = before
        motion.cards_land = max(landings)

    def _count(self, motion: _PanelMotion) -> None:
        before, after = self._before.model, self._after.model
        if not (isinstance(before, PlayerModel) and isinstance(after, PlayerModel)):
            return
        if before.chips != after.chips:
            shown = motion.counting.at(self._now) if motion.counting else before.chips
            # Winnings are counted as the chips arrive.
            wait, seconds = (_PAY / 2, _COUNT) if after.chips > shown else (0, _SLIDE)
            begins = self._now + wait * self._pace
            ends = begins + seconds * self._pace
            motion.counting = _Counting(shown, after.chips, begins, ends)


def _origins(before: Sequence[Piece], after: Sequence[Piece]) -> dict[Piece, Piece]:
    """Pair each piece with the nearest one that it could have been."""
    pairs = [(new, old) for new, old in product(after, before) if _could_become(old, new)]
    pairs.sort(key=lambda pair: (_turns(*pair), dist(pair[0].area.offset, pair[1].area.offset)))
    origins: dict[Piece, Piece] = {}
    for new, old in pairs:
        if new not in origins and old not in origins.values():
            origins[new] = old
    return origins


def _could_become(old: Piece, new: Piece) -> bool:
    if isinstance(old, LaidCard) and isinstance(new, LaidCard):
        return old.face in (new.face, Hidden.BACK)
    return isinstance(old, ChipStack) and isinstance(new, ChipStack) and old.won == new.won


def _turns(new: Piece, old: Piece) -> bool:
    return isinstance(old, LaidCard) and isinstance(new, LaidCard) and old.face != new.face


def _card_size(height: int) -> tuple[int, int]:
    return next((size for size in SIZES if size.height <= height), SIZES[-1])


def _share(begins: float, ends: float, now: float) -> float:
    return min(1, max(0, (now - begins) / (ends - begins)))
