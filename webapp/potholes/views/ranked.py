"""The ranked list page, and the data of its map."""

from typing import Any

import numpy as np
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from inspection.errors import InputError
from webapp.core.bounding_box import BoundingBoxField
from webapp.core.permissions import OFFICE, allow_roles
from webapp.potholes.filters import PotholeFilterForm
from webapp.potholes.models import Pothole, RejectionReason
from webapp.potholes.ranked.map_features import build_map_features, compute_extent
from webapp.potholes.ranked.rows import build_rows_with_thumbnails
from webapp.potholes.ranked.table import RankedTable, get_ranked_table
from webapp.surveys.models import Survey

PAGE_SIZE = 50
MAX_RECENT_TRACKS = 10
MAX_RECENT_SURVEYS = 200


def _parse_integer(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) < 16 else None


def _get_page_number(
    request: HttpRequest, ranked_table: RankedTable, row_indices: np.ndarray
) -> Any:
    """Return the requested page number, or else that of the selected pothole."""
    selected_id = _parse_integer(request.GET.get("selected", ""))
    matching_indices = np.flatnonzero(ranked_table["id"][row_indices] == (selected_id or 0))
    return request.GET.get("page") or (
        int(matching_indices[0]) // PAGE_SIZE + 1 if len(matching_indices) else 1
    )


def _get_distinct_values(field: str) -> list[str]:
    potholes = Pothole.objects.filter(**{f"{field}__gt": ""}).order_by(field)
    return list(potholes.values_list(field, flat=True).distinct())


@allow_roles(GET=OFFICE)
def list_potholes(request: HttpRequest) -> HttpResponse:
    ranked_table = get_ranked_table()
    filters = PotholeFilterForm(request.GET)
    row_indices = (
        filters.select_row_indices(ranked_table) if filters.is_valid() else np.empty(0, int)
    )
    page = Paginator(row_indices, PAGE_SIZE).get_page(
        _get_page_number(request, ranked_table, row_indices)
    )
    context = {
        "filters": filters,
        "page": page,
        "rows": build_rows_with_thumbnails(ranked_table, page.object_list),
        "units": ranked_table.policy.units,
        "extent": compute_extent(ranked_table, row_indices),
        "counts": {
            key: int(ranked_table[key][row_indices].sum())
            for key in ("overdue", "urgent", "waiting")
        },
        "unlocated_count": int(np.isnan(ranked_table["latitude"][row_indices]).sum()),
        "is_empty": not len(ranked_table["id"]),
        "reasons": RejectionReason.choices,
    }
    surveys = Survey.objects.only("name", "state")
    survey_id = filters.cleaned_data.get("survey")
    selected_surveys = surveys.none() if survey_id is None else surveys.filter(pk=survey_id)
    context["is_processing"] = any(survey.is_busy for survey in selected_surveys)
    if "part" in request.GET:
        return render(request, "potholes/results.html", context)
    context |= {"surveys": dict.fromkeys([*surveys[:MAX_RECENT_SURVEYS], *selected_surveys])}
    context |= {
        "wards": _get_distinct_values("ward"),
        "road_classes": _get_distinct_values("road_class"),
    }
    return render(request, "potholes/list.html", context)


@allow_roles(GET=OFFICE)
def get_pins(request: HttpRequest) -> HttpResponse:
    """Return the filtered potholes inside the `box` parameter as GeoJSON pins or clusters."""
    ranked_table = get_ranked_table()
    try:
        box = BoundingBoxField().clean(request.GET.get("box"))
        row_indices = PotholeFilterForm(request.GET).select_row_indices(ranked_table)
    except ValidationError as error:
        return JsonResponse({"detail": f"Box: {error.messages[0]}"}, status=400)
    except InputError as error:
        return JsonResponse({"detail": str(error)}, status=400)
    return JsonResponse(build_map_features(ranked_table, row_indices, box))


@allow_roles(GET=OFFICE)
def get_tracks(request: HttpRequest) -> HttpResponse:
    """Return the GPS track of the selected survey, or those of the latest surveys."""
    survey_id = _parse_integer(request.GET.get("survey", ""))
    surveys = Survey.objects.filter(pk=survey_id) if survey_id else Survey.objects.all()
    tracks = surveys.values_list("track", flat=True)[:MAX_RECENT_TRACKS]
    lines = [line for track in tracks for line in track]
    return JsonResponse({"type": "MultiLineString", "coordinates": lines})
