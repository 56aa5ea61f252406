"""The detail page, map popup and depth map of a pothole."""

import json

from django.contrib import messages
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from inspection.measurement.severity import SEVERITY_NAMES
from webapp.accounts.authentication import get_authenticated_user
from webapp.core.permissions import OFFICE, allow_roles
from webapp.potholes.ingest.location_checks import find_nearby_potholes
from webapp.potholes.models import LISTED_STATUSES, Pothole, RejectionReason, Sighting
from webapp.potholes.ranked.map_features import compute_extent
from webapp.potholes.ranked.rows import build_rows_with_thumbnails, explain_rank
from webapp.potholes.ranked.table import RankedTable, get_ranked_table
from webapp.potholes.ranked.thumbnails import can_view_thumbnails
from webapp.potholes.views.detail_context import build_detail_contexts
from webapp.potholes.views.evidence_context import build_evidence_items


def _find_nearby_rows(ranked_table: RankedTable, pothole: Pothole) -> list[dict[str, object]]:
    """Return the rows of possible duplicates of `pothole`, nearest first."""
    distance_m_by_id = {
        other.pk: distance_m for other, distance_m in find_nearby_potholes(pothole).items()
    }
    nearest_indices = ranked_table.get_row_indices(list(distance_m_by_id))
    return [
        {**row, "distance_m": distance_m_by_id[row["id"]]}
        for row in build_rows_with_thumbnails(ranked_table, nearest_indices)
    ]


@allow_roles(GET=OFFICE)
def show_pothole(request: HttpRequest, pk: int) -> HttpResponse:
    pothole = get_object_or_404(Pothole, pk=pk)
    ranked_table = get_ranked_table()
    if pothole.merged_into_id:
        messages.info(request, f"{pothole} was merged into pothole {pothole.merged_into_id}.")
        return redirect("potholes:detail", pothole.merged_into_id)
    context = build_detail_contexts(ranked_table, [pk])[0] | {
        "editable": get_authenticated_user(request).can_review
        and pothole.status in LISTED_STATUSES,
        "version_json": json.dumps({"id": pk, "version": pothole.version}),
        "explanation": explain_rank(ranked_table, pk),
        "evidence": build_evidence_items(pothole, ranked_table.policy.units),
        "nearby": _find_nearby_rows(ranked_table, pothole),
        "extent": compute_extent(ranked_table, ranked_table.order)
        if pothole.latitude is None
        else None,
        "severities": list(SEVERITY_NAMES.items())[::-1],
        "is_ranked_as_flat": ranked_table["is_ranked_as_flat"][
            ranked_table.get_row_indices([pk])
        ].any(),
        "reasons": RejectionReason.choices,
        "units": ranked_table.policy.units,
        "weights": ranked_table.weights,
    }
    if not can_view_thumbnails(get_authenticated_user(request), pothole):
        context |= {"views": [], "are_thumbnails_restricted": True}
    return render(request, "potholes/detail.html", context)


@allow_roles(GET=OFFICE)
def show_popup(request: HttpRequest, pk: int) -> HttpResponse:
    ranked_table = get_ranked_table()
    rows = build_rows_with_thumbnails(
        ranked_table, ranked_table.get_row_indices([get_object_or_404(Pothole, pk=pk).pk])
    )
    return render(
        request, "potholes/popup.html", {"row": rows[0], "units": ranked_table.policy.units}
    )


@allow_roles(GET=OFFICE)
def serve_depth_map(request: HttpRequest, pk: int, sighting: int) -> FileResponse:
    if not (image := get_object_or_404(Sighting, pk=sighting, pothole=pk).depth_map):
        raise Http404("This sighting has no depth map.")
    return FileResponse(image.open("rb"), content_type="image/png")
