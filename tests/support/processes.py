"""Subprocess management for tests."""

import contextlib
import os
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

from celery.platforms import set_pdeathsig

ROOT = Path(__file__).parents[2]
WATCHER = Path(__file__).with_name("watcher")
ROADMEND = (sys.executable, "-m", "roadmend")

_allocated_ports = set()


def wait_until(condition, timeout_s=600, max_interval_s=1):
    """Poll `condition` and return its first truthy value; fail after `timeout_s`."""
    started_at = time.monotonic()
    while not (value := condition()):
        elapsed_s = time.monotonic() - started_at
        assert elapsed_s < timeout_s, f"Still false after {timeout_s} s: {condition}"
        time.sleep(min(0.1 + elapsed_s / 10, max_interval_s))
    return value


def find_free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
        if port in _allocated_ports:
            return find_free_port()
    _allocated_ports.add(port)
    return port


class ManagedProcess:
    """A subprocess in its own process group, which writes to `log` and exits with the test run."""

    def __init__(self, arguments, log, variables=None, **options):
        self.arguments = list(map(str, arguments))
        self.log = log
        self.options = options
        self.variables = variables or {}
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def is_ready(self):
        return True

    def start(self):
        with self.log.open("ab") as output:
            self.process = subprocess.Popen(
                self.arguments,
                env=os.environ | self.variables,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
                preexec_fn=lambda: set_pdeathsig("SIGTERM"),
                **self.options,
            )
        self.wait_until(self.is_ready)

    def send_signal(self, signal_number):
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal_number)

    def stop(self, signal_number=signal.SIGTERM):
        self.send_signal(signal_number)
        self.send_signal(signal.SIGCONT)
        self.process.wait(60)

    def wait_until(self, condition):
        def check_condition():
            assert self.process.poll() is None, self.log.read_text()
            return condition()

        return wait_until(check_condition)

    @contextlib.contextmanager
    def stop_temporarily(self, *stop_arguments):
        self.stop(*stop_arguments)
        try:
            yield
        finally:
            self.start()


class RoadmendProcess(ManagedProcess):
    """A `roadmend` subcommand running as a subprocess."""

    def __init__(self, *arguments, log, program=ROADMEND, cwd=None, **variables):
        variables = {"DJANGO_SETTINGS_MODULE": "webapp.settings"} | variables
        super().__init__([*program, *arguments], log, variables, cwd=cwd)


class ServerProcess(RoadmendProcess):
    def __init__(self, *arguments, program=(*ROADMEND, "serve"), **options):
        self.port = find_free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        super().__init__("--port", self.port, *arguments, program=program, **options)

    def is_ready(self):
        with contextlib.suppress(OSError):
            return urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
                f"{self.url}/health/live/", timeout=120
            )
