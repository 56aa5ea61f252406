"""`python -m workers QUEUE PROCESSES`: one Celery worker, as `roadmend worker` starts it."""

import os
import socket
import sys

if __name__ == "__main__":
    queue, process_count = sys.argv[1:]
    os.environ["ROADMEND_WORKER_QUEUE"] = queue  # Spawned pool processes read it.
    # Suppress the warning about semaphores that are released after an immediate shutdown.
    os.environ.setdefault("PYTHONWARNINGS", "ignore:semaphore_tracker")

    from workers.app import app

    app.worker_main(
        [
            "--quiet",
            "worker",
            f"--queues={queue}",
            f"--concurrency={process_count}",
            f"--hostname={queue}-{os.getpid()}@{socket.gethostname()}",
            "--without-gossip",
            "--without-mingle",
            "--without-heartbeat",
        ]
    )
