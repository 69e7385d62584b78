"""A plot whose screen may close at any moment. Importing this brings in numpy."""

from contextlib import suppress

from textual import events, on
from textual.app import RenderResult
from textual.css.query import NoMatches
from textual_plot import PlotWidget


class Plot(PlotWidget, can_focus=False):
    """`PlotWidget` looks for its own parts even while they are being taken away."""

    def __init__(self) -> None:
        super().__init__(allow_pan_and_zoom=False)
        # Margins that change after the first layout leave the plot at its old size.
        self.set_reactive(PlotWidget.margin_top, 0)
        self.set_reactive(PlotWidget.margin_bottom, 1)
        self.set_reactive(PlotWidget.margin_left, 8)

    @on(events.Mount)
    def _skip_setting_up_if_closed(self, event: events.Mount) -> None:
        if not self.query("#legend") or not self.query("#plot"):
            event.prevent_default()

    def render(self) -> RenderResult:
        with suppress(NoMatches):
            return super().render()
        return ""

    def start_afresh(self) -> bool:
        """Clear it, and say whether it is still there to be drawn on."""
        with suppress(NoMatches):
            self.clear()
            return True
        return False
