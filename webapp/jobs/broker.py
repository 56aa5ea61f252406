"""The Celery app. A message only wakes a worker, which then claims jobs from the database.

Lost, delayed or duplicate messages are therefore harmless with any broker.
"""

import logging
from typing import Any

from celery import Celery
from django.conf import settings

WAKE_TASK_NAME = "wake"

logger = logging.getLogger(__name__)
app = Celery("roadmend", broker=settings.BROKER_URL)
IS_EMBEDDED_BROKER = settings.BROKER_URL.startswith("sqla")
# Without timeouts, an unreachable Redis host would block each request that enqueues a job.
TIMEOUTS = {} if IS_EMBEDDED_BROKER else {"socket_connect_timeout": 5, "socket_timeout": 10}
app.conf.update(
    accept_content=["json"],
    task_ignore_result=True,
    task_publish_retry=False,
    broker_transport_options={"max_retries": 0, **TIMEOUTS},
    broker_connection_max_retries=None,
)


def wake_workers(queue: str, worker_count: int = 1) -> None:
    try:
        for _ in range(worker_count):
            app.send_task(WAKE_TASK_NAME, [str(queue)], queue=str(queue))
    except Exception as error:  # Exception types vary by broker, and maintenance retries.
        logger.warning("The broker is unreachable: %s", error)


def prune_broker() -> None:
    """Delete delivered messages, which the embedded broker only marks as invisible."""
    if IS_EMBEDDED_BROKER:
        with app.connection_for_write() as broker:
            channel: Any = broker.default_channel
            with channel.session as session:
                session.query(channel.message_cls).filter_by(visible=False).delete()
                session.commit()
