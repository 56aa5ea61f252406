"""The `roadmend` command. Each subcommand parses arguments, calls a library and prints."""
