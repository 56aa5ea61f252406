"""The review queue."""

import re

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from webapp.accounts.authentication import get_authenticated_user
from webapp.core.permissions import REVIEWERS, allow_roles
from webapp.potholes.filters import PotholeFilterForm
from webapp.potholes.models import RejectionReason, Status
from webapp.potholes.ranked.table import get_ranked_table
from webapp.potholes.review.queue import claim_candidates
from webapp.potholes.views.detail_context import build_detail_contexts

PREFETCH_COUNT = 3


def parse_ids(text: str) -> list[int]:
    return [int(pk) for pk in re.findall("[0-9]{1,15}", text)]


def _build_filter_form(request: HttpRequest) -> PotholeFilterForm:
    query = request.GET.copy()
    query["status"] = Status.CANDIDATE
    return PotholeFilterForm(query)


@allow_roles(GET=REVIEWERS)
def show_review_queue(request: HttpRequest) -> HttpResponse:
    filters = _build_filter_form(request)
    context = {
        "filters": filters,
        "reasons": RejectionReason.choices,
        "is_filtered": len(filters.data) > 1,
    }
    return render(request, "potholes/review.html", context)


@allow_roles(GET=REVIEWERS)
def get_review_cards(request: HttpRequest) -> HttpResponse:
    """Render the next cards, excluding the ids in the `held` parameter.

    If the `again` parameter has ids, render those cards instead.
    """
    ranked_table = get_ranked_table()
    filters = _build_filter_form(request)
    if not filters.is_valid():
        return JsonResponse({"detail": filters.error_message}, status=400)
    excluded_ids = parse_ids(request.GET.get("held", ""))
    reload_ids = parse_ids(request.GET.get("again", ""))
    candidate_ids = ranked_table["id"][filters.select_row_indices(ranked_table)]
    if reload_ids:
        ids = [pk for pk in reload_ids[:PREFETCH_COUNT] if pk in candidate_ids]
    else:
        ids = claim_candidates(
            get_authenticated_user(request), candidate_ids, excluded_ids, PREFETCH_COUNT
        )
    cards = [
        render_to_string(
            "potholes/card.html", context | {"units": ranked_table.policy.units}, request
        )
        for context in build_detail_contexts(ranked_table, ids)
    ]
    return JsonResponse({"waiting": len(candidate_ids), "cards": cards})
