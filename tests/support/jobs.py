"""Minimal job handlers for the tests of the job queue."""

import ctypes
import time

from django.core.files.base import ContentFile

from inspection.errors import InputError
from webapp.core.exceptions import ServiceUnavailableError
from webapp.jobs.registry import HANDLERS, Handler


def write_text_file(attempt, text):
    with attempt.commit_result("Written.", ContentFile(text.encode(), "list.txt")):
        pass


def raise_error(attempt, error_kind):
    raise {"input": InputError, "outage": ServiceUnavailableError, "bug": KeyError}[error_kind](
        "no good"
    )


def run_slow_job(attempt, seconds):
    for step in range(10 * seconds):
        attempt.report_progress(step, 10 * seconds)
        time.sleep(0.1)
    with attempt.commit_result():
        pass


def block_with_gil(attempt):
    """Block in native code while holding the GIL, so that no Python thread can run."""
    ctypes.PyDLL(None).sleep(3600)


HANDLERS.update(
    {
        "write_text_file": Handler(f"{__name__}.{write_text_file.__name__}", ("text",)),
        "raise_error": Handler(f"{__name__}.{raise_error.__name__}", ("error_kind",)),
        "run_slow_job": Handler(f"{__name__}.{run_slow_job.__name__}", ("seconds",)),
        "block_with_gil": Handler(f"{__name__}.{block_with_gil.__name__}"),
    }
)
