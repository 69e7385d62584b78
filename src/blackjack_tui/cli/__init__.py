"""This package is the command line: its commands, flags, signals and streams."""


def main() -> None:
    # Nothing is imported before this point, since a Ctrl+C there would print a traceback.
    try:
        from blackjack_tui.cli import collector, signals

        signals.end_at_once()
        collector.pause()
        from blackjack_tui.cli.process import run

        collector.resume()
        run()
    except KeyboardInterrupt:
        raise SystemExit(130) from None
