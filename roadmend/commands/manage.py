"""`roadmend manage`."""

import click
lazy from django.core.management import execute_from_command_line

from roadmend.supervisor import set_up_django


@click.command("manage", context_settings={"ignore_unknown_options": True}, add_help_option=False)
@click.argument("arguments", metavar="[ARGUMENTS]...", nargs=-1, type=click.UNPROCESSED)
def command(arguments: tuple[str, ...]) -> None:
    """Run a Django command, such as `changepassword admin`."""
    set_up_django()

    execute_from_command_line(["roadmend manage", *arguments])
