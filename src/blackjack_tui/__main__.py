from blackjack_tui.cli import main

main()
