"""`roadmend track`: the usable GPS fixes of one file."""

from pathlib import Path

import click

from inspection.errors import InputError
from roadmend.options import vehicle_option
lazy from inspection.capture.file_reader import iter_csv_lines, read_gps_log


@click.command("track")
@click.argument(
    "file", metavar="FILE", type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option(
    "--out",
    "output_path",
    type=click.Path(dir_okay=False, path_type=Path),
    help="[default: standard output]",
)
@vehicle_option
def command(file: Path, output_path: Path | None, vehicle: str) -> None:
    """List the usable GPS fixes of a video, photo or log, as CSV."""
    if output_path and output_path.exists() and output_path.samefile(file):
        raise InputError(f"--out would overwrite {file}.")
    with file.open("rb") as stream:
        try:
            log = read_gps_log(file.name, stream)
        except InputError as error:
            raise InputError(f"{file}: {error}") from error
    if log.logs_by_vehicle:
        if vehicle not in log.logs_by_vehicle:
            raise InputError(f"{file}: {log.describe_vehicles()} Select one with --vehicle.")
        log = log.logs_by_vehicle[vehicle]
    if log.untimed_count:
        click.echo(
            f"{file}: {log.untimed_count:,} points have no times, and are left out.", err=True
        )
    with click.open_file(output_path or "-", "w") as output_stream:
        output_stream.writelines(iter_csv_lines(log.fixes))
