"""`roadmend serve`."""

import os
import socket

import click

from roadmend.commands.worker import build_worker_commands
from roadmend.supervisor import handle_service_errors, set_up_django, supervise_processes


@click.command("serve")
@click.option(
    "--host", "host", default="127.0.0.1", show_default=True, help="The address to listen on."
)
@click.option("--port", "port", type=click.IntRange(1, 65535), default=8000, show_default=True)
@click.option("--processes", "process_count", type=click.IntRange(1), default=2, show_default=True)
@click.option("--no-worker", "no_worker", is_flag=True, help="Leave the jobs to `roadmend worker`.")
@click.option("--demo", "demo", is_flag=True, help="Run a separate install with a simulated drive.")
def command(host: str, port: int, process_count: int, no_worker: bool, demo: bool) -> None:
    """Run the web app and a worker, until Ctrl-C."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        # Binding here reports a port in use in one line, and queues early connections.
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise click.ClickException(
            f"Can't listen on {host}, port {port}: {error.strerror}. Try another --port."
        ) from error
    if demo:
        os.environ["ROADMEND_DEMO"] = "1"  # Child processes inherit it.
    set_up_django()

    from django.conf import settings

    from webapp.accounts.passwords import ensure_initial_password
    from webapp.demo_cleanup import remove_simulated_surveys
    from webapp.operations.services import prepare_services

    with handle_service_errors():
        prepare_services()
        if not settings.DEMO and remove_simulated_surveys():
            click.echo("Removed the simulated survey that an earlier --demo left in your data.")
    credentials = ensure_initial_password()

    def print_startup_messages() -> None:
        loopback = "[::1]" if ":" in host else "127.0.0.1"
        click.echo(f"Roadmend is at {settings.PUBLIC_URL or f'http://{loopback}:{port}'}/")
        if credentials:
            username, password = credentials
            click.echo(f"Sign in as {username} with the password {password}")
            click.echo("That password works once: you choose your own at that sign-in.")
        click.echo(f"Its data is in {settings.DATA_DIRECTORY}. Ctrl-C stops it.")
        if host not in ("127.0.0.1", "::1", "localhost") and not settings.PUBLIC_URL:
            click.echo("Other computers are refused until ROADMEND_URL names the address they use.")
        if settings.DEMO:
            from webapp.surveys.demo import create_demo_survey

            click.echo("This demo is separate from your own data, which opens without --demo.")
            click.echo("Rendering the simulated drive…")
            click.echo(f"“{create_demo_survey()}” is under Surveys.")

    server_command = [
        "gunicorn",
        "webapp.wsgi",
        f"--bind=fd://{listener.fileno()}",
        f"--workers={process_count}",
    ]
    server_command += [
        "--threads=8",
        "--timeout=120",
        "--graceful-timeout=3",
        "--limit-request-line=8190",
    ]
    server_command += ["--preload", "--no-control-socket", "--log-level=warning"]
    worker_commands = [] if no_worker else build_worker_commands()
    supervise_processes([server_command, *worker_commands], print_startup_messages, listener)
