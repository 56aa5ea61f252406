"""`roadmend restore`."""

from pathlib import Path

import click

from roadmend.commands.backup import show_progress
from roadmend.supervisor import handle_service_errors, set_up_django
lazy from webapp.operations import backups


@click.command("restore")
@click.argument(
    "directory", metavar="FOLDER", type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@click.option("--check", "check", is_flag=True, help="Only check that the backup is whole.")
def command(directory: Path, check: bool) -> None:
    """Restore a backup, or the newest backup in FOLDER, into an empty installation."""
    set_up_django()

    with handle_service_errors():
        backup = (backups.verify_backup if check else backups.restore_backup)(
            directory, show_progress
        )
    outcome = "whole" if check else "restored"
    click.echo(f"{backup.directory} is {outcome}, with {len(backup.files):,} files.")
