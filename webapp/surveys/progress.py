"""A survey's progress and estimated remaining time."""

from dataclasses import dataclass
from typing import Annotated

from django.db.models import Min, Q, Sum
from django.utils import timezone

from inspection.serialization import Key, serializable
from webapp.jobs.models import Job, Queue
from webapp.jobs.queue import get_live_workers
from webapp.surveys.models import Survey

WORKER_STARTUP_GRACE_S = 15
"""Time that workers starting with the server have to send their first heartbeat."""


@serializable
@dataclass(frozen=True)
class SurveyProgress:
    done: Annotated[int, Key("done")]
    total: Annotated[int, Key("total")]
    """The number of frames to process; 0 until planning has finished."""
    seconds_left: Annotated[int | None, Key("seconds_left")]
    no_worker: Annotated[bool, Key("no_worker")]
    outage: Annotated[str, Key("outage")]
    """The outage that blocks processing, such as a full disk; usually empty."""


def compute_progress(survey: Survey) -> SurveyProgress:
    now = timezone.now()
    is_planning = survey.state == Survey.State.READING
    no_worker = (
        survey.is_busy
        and survey.started_at is not None
        and (now - survey.started_at).total_seconds() > WORKER_STARTUP_GRACE_S
        and not get_live_workers()
        .filter(queue=Queue.GENERAL if is_planning else Queue.INFERENCE)
        .exists()
    )
    blocked_jobs = survey.run_jobs.filter(state__in=Job.UNFINISHED).exclude(message="")
    outage = (survey.is_busy and blocked_jobs.values_list("message", flat=True).first()) or ""
    if is_planning or survey.started_at is None:
        return SurveyProgress(
            done=0, total=0, seconds_left=None, no_worker=no_worker, outage=outage
        )
    # The rate covers only this run: it excludes queue time and any run before a retry.
    this_run = Q(started_at__gte=survey.started_at)
    totals = Job.objects.filter(pk__in=survey.run_segments.values("job")).aggregate(
        done_count=Sum("done", default=0),
        total_count=Sum("total", default=0),
        run_done_count=Sum("done", filter=this_run, default=0),
        run_started_at=Min("started_at", filter=this_run),
    )
    seconds_left = None
    if survey.is_busy and totals["run_done_count"] and not no_worker:
        seconds_per_frame = (now - totals["run_started_at"]).total_seconds() / totals[
            "run_done_count"
        ]
        seconds_left = round(seconds_per_frame * (totals["total_count"] - totals["done_count"]))
    return SurveyProgress(
        done=totals["done_count"],
        total=totals["total_count"],
        seconds_left=seconds_left,
        no_worker=no_worker,
        outage=outage,
    )
