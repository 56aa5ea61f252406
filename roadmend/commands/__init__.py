"""One module per subcommand. Each exports `command`."""
