"""Job execution, with lease renewal, a stall watchdog and handling of service outages."""

import faulthandler
import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection

from inspection.errors import InputError
from webapp.core.exceptions import describe_outage
from webapp.jobs.access import check_job_owner
from webapp.jobs.leases import JobAttempt, LeaseLostError, claim_next_job
from webapp.jobs.registry import HANDLERS

LEASE_RENEWAL_INTERVAL_S = 1.0
STDERR_FD = 2

logger = logging.getLogger(__name__)


def drain_queue(queue: str, worker_name: str) -> None:
    """Run jobs until `queue` is empty, or an outage defers them to the next maintenance run."""
    while attempt := claim_next_job(queue, worker_name):
        try:
            with _run_heartbeat(attempt):
                _run_attempt(attempt)
        except LeaseLostError:
            logger.info("%s is no longer this worker’s.", attempt.job)
            _release_lease_with_retry(attempt)
        except InputError as error:
            attempt.mark_failed(str(error))
        except Exception as error:
            if outage := describe_outage(error):
                logger.warning("%s waits. %s %s", attempt.job, outage, error)
                _release_lease_with_retry(attempt, outage)
                return
            attempt.renew_lease()
            # If the lease is lost, the survey was deleted concurrently and the error is expected.
            if not attempt.is_lease_lost:
                logger.exception("%s raised an exception.", attempt.job)
                attempt.retry_or_fail(f"{type(error).__name__}: {str(error).rstrip('.')}")


def _run_attempt(attempt: JobAttempt) -> None:
    started_at = time.monotonic()
    logger.info("%s begins on %s.", attempt.job, attempt.job.worker)
    check_job_owner(attempt.job)
    handler = HANDLERS[attempt.job.function]
    handler.load_function()(attempt, *handler.order_arguments(attempt.job.arguments))
    logger.info("%s took %.1f s.", attempt.job, time.monotonic() - started_at)


def _release_lease_with_retry(attempt: JobAttempt, outage: str = "") -> None:
    while True:
        try:
            return attempt.release_lease(outage)
        except DatabaseError:
            connection.close()
            time.sleep(LEASE_RENEWAL_INTERVAL_S)


@contextmanager
def _run_heartbeat(attempt: JobAttempt) -> Iterator[None]:
    """Renew the lease, and exit the process if the job stalls; Celery then starts a new process.

    faulthandler's timer does not need the GIL, so it fires even while a decoder is blocked.
    """
    finished = threading.Event()

    def renew_until_finished() -> None:
        last_done = None
        while not finished.wait(LEASE_RENEWAL_INTERVAL_S):
            with watchdog_lock:
                if attempt.job.done != last_done and not finished.is_set():
                    last_done = attempt.job.done
                    _reset_watchdog()
            try:
                attempt.renew_lease()
            except DatabaseError:
                connection.close()
        connection.close()

    watchdog_lock = threading.Lock()
    _reset_watchdog()
    threading.Thread(target=renew_until_finished, daemon=True).start()
    try:
        yield
    finally:
        with watchdog_lock:
            finished.set()
            faulthandler.cancel_dump_traceback_later()


def _reset_watchdog() -> None:
    faulthandler.dump_traceback_later(settings.STALL_TIMEOUT_S, exit=True, file=STDERR_FD)
