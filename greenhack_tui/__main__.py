from greenhack_tui.cli import main

main()
