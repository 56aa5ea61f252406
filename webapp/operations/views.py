"""Health endpoints for monitors, and the system page for admins."""

import shutil
from collections.abc import Iterable
from datetime import timedelta

from django.conf import settings
from django.db import connection
from django.db.models import Count, Min, Q, Sum
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache

from webapp.core.permissions import ADMINS, PUBLIC, allow_roles
from webapp.jobs.broker import IS_EMBEDDED_BROKER
from webapp.jobs.models import Job, Queue, Worker
from webapp.jobs.queue import get_live_workers
from webapp.operations.services import HEALTH_CHECKS, run_health_checks
from webapp.surveys.models import SurveyFile

MAX_LISTED_WORKER_AGE = timedelta(hours=1)
MAX_LISTED_FAILURES = 10


@allow_roles(GET=PUBLIC)
@never_cache
def check_health(request: HttpRequest, checks: Iterable[str] = HEALTH_CHECKS) -> HttpResponse:
    results = run_health_checks(checks)
    is_healthy = all(results.values())
    return JsonResponse({"ok": is_healthy, **results}, status=200 if is_healthy else 503)


def _get_queue_status(name: str) -> dict[str, object]:
    is_queued = Q(state=Job.State.QUEUED)
    counts = Job.objects.filter(queue=name, state__in=Job.UNFINISHED).aggregate(
        queued_count=Count("pk", filter=is_queued),
        running_count=Count("pk", filter=~is_queued),
        oldest_queued_at=Min("created_at", filter=is_queued),
    )
    return {"name": name, "worker_count": get_live_workers().filter(queue=name).count(), **counts}


@allow_roles(GET=ADMINS)
def show_system_status(request: HttpRequest) -> HttpResponse:
    workers = Worker.objects.filter(seen_at__gt=timezone.now() - MAX_LISTED_WORKER_AGE)
    originals = SurveyFile.objects.exclude(original="").order_by().values("original", "size")
    failed_jobs = Job.objects.filter(state=Job.State.FAILED).order_by("-finished_at")
    context = {
        "health": run_health_checks(),
        "database": connection.display_name,
        "broker": "SQLite" if IS_EMBEDDED_BROKER else "Redis",
        "bucket": settings.STORAGES["default"].get("OPTIONS", {}).get("bucket_name"),
        "data_directory": settings.DATA_DIRECTORY,
        "disk": shutil.disk_usage(settings.UPLOAD_DIRECTORY),
        "footage_bytes": originals.distinct().aggregate(total=Sum("size", default=0))["total"],
        "queues": [_get_queue_status(name) for name in Queue.values],
        "workers": workers.order_by("queue", "name"),
        "live_workers": set(get_live_workers()),
        "failed_jobs": failed_jobs[:MAX_LISTED_FAILURES],
    }
    return render(request, "operations/system.html", context)
