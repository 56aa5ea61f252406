"""Pages for supervisors and crews. They modify plans and orders through the API."""

from pathlib import Path
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import get_object_or_404, redirect, render

from inspection.errors import InputError
from inspection.planning.quantities import PatchBounds
from webapp.accounts.authentication import get_authenticated_user
from webapp.core.exceptions import ConflictError
from webapp.core.permissions import ADMINS, CREWS, PUBLIC, REVIEWERS, allow_roles, get_role
from webapp.crews import forms, plans
from webapp.crews.backlog import (
    compute_high_priority_mask,
    filter_located,
    get_backlog_indices,
    get_follow_up_tasks,
)
from webapp.crews.entries import build_decision_preview
from webapp.crews.models import (
    CREW_OUTCOMES,
    EXTRA_OUTCOMES,
    Crew,
    CrewEntry,
    Plan,
    WorkOrder,
    WorkSettings,
)
from webapp.crews.route_sheets import PlanOverview, build_route_sheet
from webapp.jobs.queue import get_live_workers
from webapp.potholes.ranked.table import get_ranked_table
from webapp.potholes.ranked.thumbnails import can_view_thumbnails
from webapp.ranking.selectors import get_active_units
from webapp.roads.selectors import get_map_data
from webapp.roads.views import build_map_context

PAGE_SIZE = 25
MAX_LISTED_FOLLOW_UPS = 20
MAX_UNPLANNED_MARKERS = 2000
SERVICE_WORKER_PATH = Path(__file__).parent / "static/crews/service-worker.js"
ROUTE_COLORS = ("#17599c", "#b3470f", "#1b6a3d", "#7b2d8e", "#8a6100", "#0b6f78", "#a61e5c")


@allow_roles(GET=REVIEWERS)
def list_plans(request: HttpRequest) -> HttpResponse:
    table = get_ranked_table()
    backlog_indices = get_backlog_indices(table)
    all_plans = Plan.objects.select_related("job", "created_by").prefetch_related("crews")
    context = {
        "page": Paginator(all_plans.defer("stored_routes"), PAGE_SIZE).get_page(
            request.GET.get("page")
        ),
        "backlog_count": len(backlog_indices),
        "high_priority_count": int(compute_high_priority_mask(table)[backlog_indices].sum()),
        "unreviewed_count": int(table.waiting.sum()),
        "follow_up_count": get_follow_up_tasks().count(),
        "follow_ups": get_follow_up_tasks().select_related("pothole")[:MAX_LISTED_FOLLOW_UPS],
        "today": table.today,
        "has_crews": Crew.objects.filter(active=True).exists(),
    }
    return render(request, "crews/plans.html", context)


@allow_roles(GET=REVIEWERS, POST=REVIEWERS)
def create_plan(request: HttpRequest) -> HttpResponse:
    form = forms.PlanForm(request.POST or None, Plan.objects.defer("stored_routes").first())
    if form.is_valid():
        try:
            return redirect(
                plans.create_plan(
                    form.instance, form.cleaned_data["crews"], get_authenticated_user(request)
                )
            )
        except InputError as error:
            form.add_error(None, str(error))
    context = build_map_context() | {"form": form, "has_network": bool(get_map_data().network)}
    return render(request, "crews/new_plan.html", context)


def _build_map_data(overview: PlanOverview, colors: list[str]) -> dict[str, Any]:
    table = overview.ranked_table
    unplanned_indices = filter_located(table, overview.unplanned_indices)[:MAX_UNPLANNED_MARKERS]
    routes = [
        {
            "colour": color,
            "legs": [{"path": leg.path, "estimated": leg.estimated} for leg in sheet.route.legs],
            "stops": [
                {"place": stop.coordinates.to_lon_lat(), "pothole": stop.pothole_ids[0]}
                for stop in sheet.stops
            ],
        }
        for sheet, color in zip(overview.sheets, colors, strict=True)
    ]
    columns = [table[key][unplanned_indices].tolist() for key in ("id", "longitude", "latitude")]
    unplanned_markers = list(
        zip(*columns, compute_high_priority_mask(table)[unplanned_indices].tolist(), strict=True)
    )
    return {
        "depot": overview.plan.constraints.depot.to_lon_lat(),
        "routes": routes,
        "leftOut": unplanned_markers,
    }


@allow_roles(GET=REVIEWERS, POST=REVIEWERS)
def show_plan(request: HttpRequest, pk: int) -> HttpResponse:
    plan = get_object_or_404(Plan, pk=pk)
    if request.method == "POST":
        try:
            plans.discard_plan(plan)
            return redirect("crews:plans")
        except ConflictError as error:
            messages.error(request, str(error))
            return redirect(plan)
    if plan.state in (Plan.State.PLANNING, Plan.State.FAILED):
        no_worker = not get_live_workers().filter(queue=plan.planning_job.queue).exists()
        return render(request, "crews/planning.html", {"plan": plan, "no_worker": no_worker})
    if "HX-Request" in request.headers:
        return HttpResponse(headers={"HX-Refresh": "true"})
    overview = PlanOverview(plan)
    colors = [ROUTE_COLORS[index % len(ROUTE_COLORS)] for index in range(len(overview.sheets))]
    context = {
        "plan": plan,
        "overview": overview,
        "sheets": list(zip(overview.sheets, colors, strict=True)),
        "map_data": _build_map_data(overview, colors),
        "booked_crews": [] if plan.issued_at else plan.find_crews_with_other_order(),
        "is_draft": plan.state == Plan.State.DRAFT,
        "units": get_active_units(),
        "currency": overview.currency,
    }
    return render(request, "crews/plan.html", context)


@allow_roles(GET=CREWS)
def list_orders(request: HttpRequest) -> HttpResponse:
    orders = (
        WorkOrder.objects.filter_visible_to(get_authenticated_user(request))
        .annotate_task_counts()
        .select_related("crew", "plan")
    )
    orders = orders.defer("plan__stored_routes")
    finished_orders = orders.filter(to_do=0).order_by("-pk")
    context = {
        "open_orders": orders.filter(to_do__gt=0).order_by("plan__day", "pk"),
        "page": Paginator(finished_orders, PAGE_SIZE).get_page(request.GET.get("page")),
    }
    return render(request, "crews/orders.html", context)


@allow_roles(GET=CREWS)
def show_order(request: HttpRequest, pk: int) -> HttpResponse:
    user = get_authenticated_user(request)
    order = get_object_or_404(
        WorkOrder.objects.filter_visible_to(user).annotate_task_counts(), pk=pk
    )
    sheet = build_route_sheet(order)
    context = {
        "order": order,
        "sheet": sheet,
        "crew_entries": order.entries.select_related("sender", "decided_by", "repair"),
        "pictured_task_ids": {
            entry.task.pk
            for entry in sheet.entries
            if entry.task and can_view_thumbnails(user, entry.task.pothole)
        },
        "outcomes": CREW_OUTCOMES,
        "extra_outcomes": EXTRA_OUTCOMES,
        "units": get_active_units(),
    }
    return render(request, "crews/order.html", context)


@allow_roles(GET=REVIEWERS)
def list_pending_entries(request: HttpRequest) -> HttpResponse:
    entries = CrewEntry.objects.select_related(
        "sender", "decided_by", "repair", "pothole", "task", "order__crew"
    )
    page = Paginator(entries.filter_pending(), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "page": page,
        "previews": [build_decision_preview(entry) for entry in page],
        "decided_entries": entries.exclude(decided_at=None).order_by("-decided_at")[:PAGE_SIZE],
        "units": get_active_units(),
    }
    return render(request, "crews/entries.html", context)


@allow_roles(GET=PUBLIC)
def get_outbox_session(request: HttpRequest) -> JsonResponse:
    """Return the current user and CSRF token, which an open or cached page may no longer have."""
    return JsonResponse(
        {
            "user_id": request.user.pk,
            "can_send": get_role(request.user) in CREWS,
            "csrf_token": get_token(request),
            "tape_factor": get_active_units().get_conversion_factor("mm"),
        }
    )


@allow_roles(GET=PUBLIC)
def get_service_worker(request: HttpRequest) -> HttpResponse:
    """Serve the script from the root, since its URL limits the pages that it can control."""
    return HttpResponse(SERVICE_WORKER_PATH.read_bytes(), "text/javascript")


@allow_roles(GET=REVIEWERS, POST=REVIEWERS)
def edit_crews(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    crew = get_object_or_404(Crew, pk=pk) if pk else None
    form = forms.CrewForm(request.POST or None, instance=crew)
    if form.is_valid():
        messages.success(request, f"Saved {form.save()}.")
        return redirect("crews:crews")
    crews = Crew.objects.prefetch_related("members")
    return render(request, "crews/crews.html", {"form": form, "crew": crew, "crews": crews})


@allow_roles(GET=ADMINS, POST=ADMINS)
def edit_rates(request: HttpRequest) -> HttpResponse:
    form = forms.WorkSettingsForm(request.POST or None, instance=WorkSettings.get_current())
    if form.is_valid():
        form.save()
        messages.success(request, "Saved. It applies to new plans.")
        return redirect("crews:rates")
    work_settings = WorkSettings.get_current()
    patch = work_settings.rates.compute_patch(0.4, 0.3, None)
    context = {
        "form": form,
        "example_patch": patch,
        "example_bounds": PatchBounds(low=patch, high=patch),
        "cost": work_settings.rates.compute_cost(patch.asphalt_kg, patch.minutes),
        "currency": work_settings.currency,
        "units": form.units,
    }
    return render(request, "crews/rates.html", context)
