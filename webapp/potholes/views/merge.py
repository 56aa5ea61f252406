"""The page that previews the result of a merge."""

import json
from dataclasses import asdict
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from inspection.errors import InputError
from inspection.measurement.severity import SEVERITY_CLASS_NAMES
from inspection.tracking.reidentification import MAX_MATCH_DISTANCE_M
from webapp.core.permissions import REVIEWERS, allow_roles
from webapp.potholes.assessment import assess_pothole, compute_due_time
from webapp.potholes.models import LISTED_STATUSES, OPEN_STATUSES, Pothole
from webapp.potholes.ranked.rows import build_rows_with_thumbnails
from webapp.potholes.ranked.table import RankedTable, get_ranked_table
from webapp.potholes.review.audit import MAX_BATCH_SIZE
from webapp.potholes.review.regrouping import compute_max_distance_m, preview_merge
from webapp.potholes.views.queue import parse_ids


def _build_preview_context(potholes: list[Pothole], ranked_table: RankedTable) -> dict[str, Any]:
    merged = preview_merge(potholes, ranked_table.weights.alpha)
    assessment = assess_pothole(merged, ranked_table.policy)
    due_at = compute_due_time(merged, assessment, ranked_table.policy)
    distance_m = compute_max_distance_m(potholes)
    versions = [{"id": pothole.pk, "version": pothole.version} for pothole in potholes]
    return {
        "merged": merged,
        "assessment": asdict(assessment)
        | {"severity": SEVERITY_CLASS_NAMES[assessment.severity_class]},
        "due_at": due_at if merged.status in OPEN_STATUSES else None,
        "distance_m": distance_m,
        "is_distant": distance_m > MAX_MATCH_DISTANCE_M,
        "body_json": json.dumps({"potholes": versions}),
    }


@allow_roles(GET=REVIEWERS)
def show_merge_preview(request: HttpRequest) -> HttpResponse:
    """Show the potholes in the `ids` parameter, and the pothole that merging them would give."""
    ids = parse_ids(request.GET.get("ids", ""))[:MAX_BATCH_SIZE]
    potholes = list(Pothole.objects.filter(pk__in=ids, status__in=LISTED_STATUSES).order_by("pk"))
    ranked_table = get_ranked_table()
    row_indices = ranked_table.get_row_indices([pothole.pk for pothole in potholes])
    context: dict[str, Any] = {
        "rows": build_rows_with_thumbnails(ranked_table, row_indices),
        "units": ranked_table.policy.units,
    }
    try:
        if unlisted_ids := sorted(set(ids) - {pothole.pk for pothole in potholes}):
            raise InputError(
                f"Pothole {unlisted_ids[0]} is no longer on the list. It may have been merged."
            )
        context |= _build_preview_context(potholes, ranked_table)
    except InputError as error:
        context["error"] = str(error)
    return render(request, "potholes/merge.html", context)
