"""The Celery worker: its single task, and its startup and shutdown hooks."""

import os
import signal
import threading
from typing import Any

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "webapp.settings")
django.setup()

import billiard
from celery import Task, signals
from django.db import close_old_connections
from kombu.transport import sqlalchemy

from webapp.jobs.broker import IS_EMBEDDED_BROKER, WAKE_TASK_NAME, app
from webapp.jobs.models import Queue
from webapp.jobs.runner import drain_queue
from workers import maintenance, surveys

QUEUE = os.environ.get("ROADMEND_WORKER_QUEUE", "")
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)

# This transport passes its options to SQLAlchemy, so the interval cannot be an option.
sqlalchemy.Transport.polling_interval = 0.15
app.conf.update(
    imports=[__name__],
    worker_pool_start_method="spawn",  # CUDA fails after a fork.
    worker_proc_alive_timeout=120,
    worker_enable_remote_control=False,
    worker_redirect_stdouts=False,
    worker_cancel_long_running_tasks_on_connection_loss=False,
    # The embedded transport sleeps for two seconds whenever it reaches the prefetch limit.
    worker_prefetch_multiplier=0 if IS_EMBEDDED_BROKER else 1,
)


@app.task(name=WAKE_TASK_NAME, bind=True)
def handle_wake_task(task: Task, queue: str) -> None:
    with maintenance.log_and_suppress_errors("Claiming jobs"):
        worker_name = str(task.request.hostname)
        close_old_connections()
        if queue == Queue.INFERENCE:
            maintenance.report_device(worker_name)
        drain_queue(queue, worker_name)


@signals.setup_logging.connect
def preserve_django_logging(**_: Any) -> None:
    """Disable Celery's logging setup, which it skips when this signal has a receiver."""


@signals.worker_process_init.connect
def warm_up_worker(**_: Any) -> None:
    if QUEUE == Queue.INFERENCE:
        surveys.preload_models()


@signals.worker_ready.connect
def start_worker(sender: Any, **_: Any) -> None:
    arguments = (sender.hostname, QUEUE, sender.controller.concurrency)
    threading.Thread(target=maintenance.run_maintenance_loop, args=arguments, daemon=True).start()
    for signal_number in STOP_SIGNALS:
        signal.signal(signal_number, lambda *_: stop_immediately(sender.hostname))


def stop_immediately(worker_name: str) -> None:
    """Kill the pool and exit; Celery's shutdown would wait until the queue is drained.

    Only the partial work on the current segment is lost.
    """
    for signal_number in STOP_SIGNALS:
        signal.signal(signal_number, signal.SIG_IGN)
    try:
        for process in billiard.active_children():
            if process.pid is not None:
                os.kill(process.pid, signal.SIGKILL)
        maintenance.deregister_worker(worker_name)
    finally:
        os._exit(0)
