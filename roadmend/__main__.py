"""The command group. Subcommands and their libraries are imported lazily, for a fast startup."""

from importlib import import_module
from typing import Any

import click

from inspection.errors import InputError

SUBCOMMANDS = (
    *("inspect", "detect", "screen", "track"),
    *("train", "adopt", "evaluate"),
    *("serve", "worker", "backup", "restore", "manage"),
)


class LazyCommandGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(SUBCOMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in SUBCOMMANDS:
            return None
        command: click.Command = import_module(f"roadmend.commands.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        """Run the subcommand; report invalid input in one line, without usage or traceback."""
        try:
            return super().invoke(ctx)
        except click.UsageError as error:
            raise click.ClickException(" ".join(error.format_message().split())) from error
        except InputError as error:
            raise click.ClickException(" ".join(str(error).split())) from error
        except BrokenPipeError:
            raise
        except OSError as error:
            cause = f"{error.filename}: {error.strerror}" if error.filename else str(error)
            raise click.ClickException(cause) from error


main = LazyCommandGroup("roadmend", help="Find, measure and rank the potholes in survey footage.")

if __name__ == "__main__":
    main()
