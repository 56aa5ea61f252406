"""Creating, solving and manually adjusting plans, for both the pages and the API."""

from collections.abc import Sequence
from enum import StrEnum

from django.db import transaction
from django.db.models import F, QuerySet

from inspection.errors import InputError
from inspection.planning import planner
from inspection.planning.clustering import cluster_stops
from inspection.planning.types import Route
from inspection.serialization import to_dict
from webapp.accounts.models import User
from webapp.core.exceptions import ConflictError
from webapp.crews.backlog import (
    ORDERABLE_STATUSES,
    build_backlog_rows,
    build_repair,
    filter_located,
    get_backlog_indices,
    select_candidates,
)
from webapp.crews.models import ROUTES_ADAPTER, Crew, Plan, WorkSettings
from webapp.jobs.leases import JobAttempt
from webapp.jobs.queue import enqueue_job
from webapp.jobs.registry import JobName
from webapp.potholes.ranked.table import get_ranked_table
from webapp.roads.selectors import build_routing_network

MAX_CREWS = 50
MAX_REPAIRS_PER_ROUTE = 300


class AdjustmentType(StrEnum):
    ASSIGN = "assign"
    LEAVE_OUT = "leave_out"
    EARLIER = "earlier"
    LATER = "later"


def check_crew_count(crew_count: int) -> None:
    if crew_count > MAX_CREWS:
        raise InputError(f"Crew count {crew_count} exceeds the limit of {MAX_CREWS} per plan.")


@transaction.atomic
def create_plan(plan: Plan, crews: Sequence[Crew], user: User | None) -> Plan:
    """Save the unsaved `plan`, which holds the constraints, and queue its planning job."""
    table = get_ranked_table()
    check_crew_count(len(crews))
    if not len(filter_located(table, get_backlog_indices(table, plan.ward))):
        ward_suffix = f" in {plan.ward}" if plan.ward else ""
        raise InputError(
            f"No confirmed pothole{ward_suffix} is waiting for a crew. Review some first."
        )
    plan.created_by = user
    settings = WorkSettings.get_current()
    plan.rates, plan.currency = to_dict(settings.rates), settings.currency
    plan.save()
    plan.crews.set(crews)
    plan.job = enqueue_job(JobName.PLAN_ROUTES, str(plan), arguments={"plan_id": plan.pk})
    plan.save()
    return plan


def run_planning_job(attempt: JobAttempt, plan_id: int) -> None:
    plan = Plan.objects.get(pk=plan_id)
    table = get_ranked_table()
    indices = select_candidates(table, plan.ward, plan.constraints.rates.stop_radius_m)
    repairs = [
        build_repair(row, plan.constraints.rates) for row in build_backlog_rows(table, indices)
    ]
    routes = planner.plan_day(
        repairs,
        plan.constraints,
        build_routing_network(),
        lambda fraction: attempt.report_progress(int(100 * fraction), 100),
    )
    routes_by_crew_id = {
        crew.pk: route for crew, route in zip(plan.crews.all(), routes, strict=True)
    }
    with attempt.commit_result():
        plan.stored_routes = ROUTES_ADAPTER.dump_python(routes_by_crew_id, mode="json")
        plan.ranked_by = f"{table.weights.name}: {table.weights.weighting}"
        plan.save(update_fields=["stored_routes", "ranked_by"])


def filter_draft_version(plan: Plan, version: int) -> QuerySet[Plan]:
    """Return a queryset that matches `plan` only while it is a draft at `version`."""
    if plan.state != Plan.State.DRAFT:
        raise ConflictError(f"This plan is {plan.state}, so it can't be changed.")
    return Plan.objects.filter(pk=plan.pk, version=version, issued_at=None)


def update_draft(plan: Plan, version: int, **values: object) -> None:
    if plan.version != version or not filter_draft_version(plan, version).update(
        version=F("version") + 1, **values
    ):
        raise ConflictError("Someone changed this plan while you had it open.")


def _assign_potholes(plan: Plan, route: Route, pothole_ids: Sequence[int]) -> Route:
    table = get_ranked_table()
    routing_network = build_routing_network()
    constraints = plan.constraints
    indices = filter_located(table, table.get_row_indices(list(set(pothole_ids))))
    rows = build_backlog_rows(table, indices)
    rows = [row for row in rows if row["status"] in ORDERABLE_STATUSES]
    if invalid_ids := set(pothole_ids) - {row["id"] for row in rows}:
        raise InputError(
            f"Pothole {min(invalid_ids)} is not confirmed, not located or already ordered."
        )
    if (repair_count := len(route.repairs) + len(rows)) > MAX_REPAIRS_PER_ROUTE:
        raise InputError(
            f"Pothole count {repair_count} exceeds the limit of {MAX_REPAIRS_PER_ROUTE} per route."
        )
    repairs = [build_repair(row, constraints.rates) for row in rows]
    for stop in cluster_stops(
        repairs, constraints, routing_network.network if routing_network else None
    ):
        route = planner.insert_stop(route, stop, constraints, routing_network)
    return route


def _shift_stop(plan: Plan, pothole_id: int, offset: int) -> dict[int, Route]:
    for crew_id, route in plan.routes.items():
        stops = list(route.stops)
        for index, stop in enumerate(stops):
            if any(repair.pothole == pothole_id for repair in stop.repairs):
                stops.insert(max(0, index + offset), stops.pop(index))
                return plan.routes | {
                    crew_id: planner.build_ordered_route(
                        stops, plan.constraints, build_routing_network()
                    )
                }
    raise InputError(f"Pothole {pothole_id} is not in this plan.")


def adjust_plan(
    plan: Plan,
    version: int,
    adjustment: AdjustmentType,
    pothole_ids: Sequence[int],
    crew_id: int | None = None,
) -> None:
    """Apply a manual adjustment. A route may then exceed its shift or load, and is flagged."""
    filter_draft_version(plan, version)
    if adjustment in (AdjustmentType.EARLIER, AdjustmentType.LATER):
        offset = -1 if adjustment is AdjustmentType.EARLIER else 1
        routes = _shift_stop(plan, pothole_ids[0], offset)
    else:
        routing_network = build_routing_network()
        routes = {
            route_crew_id: planner.remove_repairs(
                route, set(pothole_ids), plan.constraints, routing_network
            )
            for route_crew_id, route in plan.routes.items()
        }
    if adjustment is AdjustmentType.ASSIGN:
        if crew_id not in routes:
            raise InputError(
                f"crew is {crew_id}; it must be one of this plan's crews: {list(routes)}."
            )
        routes[crew_id] = _assign_potholes(plan, routes[crew_id], pothole_ids)
    update_draft(plan, version, stored_routes=ROUTES_ADAPTER.dump_python(routes, mode="json"))


@transaction.atomic
def discard_plan(plan: Plan) -> None:
    if not Plan.objects.filter(pk=plan.pk, issued_at=None).update(job=None):
        raise ConflictError("This plan has been issued. Close its work orders instead.")
    plan.planning_job.delete()
    plan.delete()
