"""Supervision of the web server and worker processes."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import click

SHUTDOWN_TIMEOUT_S = 15


def set_up_django() -> None:
    import django
    from django.core.exceptions import ImproperlyConfigured

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "webapp.settings")
    try:
        django.setup()
    except (ImproperlyConfigured, ValueError) as error:
        raise click.ClickException(f"A ROADMEND_ setting is invalid: {error}") from error


@contextmanager
def handle_service_errors() -> Iterator[None]:
    """Convert a service outage into a one-line error that includes the client's message."""
    from webapp.core.exceptions import describe_outage

    try:
        yield
    except Exception as error:
        if not (outage := describe_outage(error)):
            raise
        raise click.ClickException(" ".join(f"{outage} {error}".split())) from error


def supervise_processes(
    modules: Sequence[Sequence[str]],
    on_started: Callable[[], None] | None = None,
    listener: socket.socket | None = None,
) -> None:
    """Run each of `modules` with `python -m`, until a stop signal arrives or one of them exits.

    The first process inherits `listener`.
    """
    from celery.platforms import set_pdeathsig  # type: ignore[attr-defined]

    for signal_number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(signal_number, signal.default_int_handler)
    children: list[subprocess.Popen[bytes]] = []
    try:
        for module in modules:
            child = subprocess.Popen(
                [sys.executable, "-P", "-m", *module],
                pass_fds=[listener.fileno()] if listener and not children else [],
                # The children receive SIGTERM even if this process gets SIGKILL.
                preexec_fn=lambda: set_pdeathsig("SIGTERM"),
            )
            children.append(child)
        if on_started:
            on_started()
        while all(child.poll() is None for child in children):
            time.sleep(0.5)
        raise click.ClickException("A Roadmend process exited; see the log above for the cause.")
    except KeyboardInterrupt:
        pass
    finally:
        _stop_processes(children)


def _stop_processes(children: Sequence[subprocess.Popen[bytes]]) -> None:
    for child in children:
        child.terminate()
    for child in children:
        try:
            child.wait(SHUTDOWN_TIMEOUT_S)
        except subprocess.TimeoutExpired:
            child.kill()
