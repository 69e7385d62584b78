"""The command line. Each front end is imported only when it is used."""


def main() -> None:
    # Nothing is imported before this point, since a Ctrl+C there would print a traceback.
    try:
        from blackjack_tui.cli.process import run

        run()
    except KeyboardInterrupt:
        raise SystemExit(130) from None
