"""`roadmend worker`."""

from collections.abc import Sequence

import click

from roadmend.supervisor import set_up_django, supervise_processes
lazy from webapp.jobs.broker import IS_EMBEDDED_BROKER, wake_workers

DEFAULT_PROCESS_COUNTS = {"general": 2, "inference": 1}
"""Processes per queue. One inference process already uses every core, or one GPU."""


def build_worker_commands(
    queues: Sequence[str] = (), process_count: int | None = None
) -> list[list[str]]:
    queues = queues or list(DEFAULT_PROCESS_COUNTS)
    if IS_EMBEDDED_BROKER:
        for queue in queues:
            wake_workers(queue)  # Creates the broker's tables before workers race to do so.
    return [
        ["workers", queue, str(process_count or DEFAULT_PROCESS_COUNTS[queue])] for queue in queues
    ]


@click.command("worker")
@click.option(
    "--queue",
    "queues",
    type=click.Choice(list(DEFAULT_PROCESS_COUNTS)),
    multiple=True,
    help="inference runs the models; general reads files and exports.  [default: both]",
)
@click.option(
    "--processes", "process_count", type=click.IntRange(1), help="Jobs at once, on each queue."
)
def command(queues: tuple[str, ...], process_count: int | None) -> None:
    """Process surveys and exports for a Roadmend server."""
    set_up_django()
    supervise_processes(build_worker_commands(queues, process_count))
