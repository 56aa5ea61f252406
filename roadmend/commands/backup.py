"""`roadmend backup`."""

from collections.abc import Iterable
from pathlib import Path

import click
lazy from tqdm import tqdm

from roadmend.supervisor import handle_service_errors, set_up_django
lazy from webapp.operations import backups


def show_progress(names: list[str], description: str) -> Iterable[str]:
    return tqdm(names, description, unit=" files", disable=None, leave=False)


@click.command("backup")
@click.argument("directory", metavar="FOLDER", type=click.Path(file_okay=False, path_type=Path))
def command(directory: Path) -> None:
    """Create a backup in FOLDER; the app may keep running."""
    set_up_django()

    with handle_service_errors():
        backup = backups.create_backup(directory, show_progress)
    click.echo(backup.directory)
    if backup.missing:
        raise click.ClickException(
            f"The backup was created, but {len(backup.missing):,} files are missing from storage, "
            f"such as {backup.missing[0]}. Its {backups.MANIFEST_FILE_NAME} lists them."
        )
