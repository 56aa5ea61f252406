"""Routes joined with their pothole rows and tasks, for the pages, the API, the PDF and the GPX."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from inspection.geometry.geodesy import Coordinates
from inspection.planning.planner import get_exclusion_reason
from inspection.planning.quantities import RepairRates
from inspection.planning.types import Repair, Route, Stop
from inspection.roads.routing import Leg
from webapp.crews.backlog import (
    ORDERABLE_STATUSES,
    build_backlog_rows,
    build_repair,
    compute_high_priority_mask,
    compute_row_bounds,
    get_backlog_indices,
)
from webapp.crews.models import Crew, Plan, Task, WorkOrder, WorkSettings
from webapp.potholes.ranked.rows import build_rows_by_ids
from webapp.potholes.ranked.table import get_ranked_table
from webapp.potholes.ranked.thumbnails import get_main_thumbnail_ids
from webapp.potholes.ranked.types import RankedRow
from webapp.potholes.templatetags.office import format_compass_point

MAX_UNPLANNED_ROWS = 100


class UnplannedRow(RankedRow):
    """The ranked row of a backlog pothole that a plan omits."""

    asphalt_range_kg: tuple[float, float]
    exclusion_reason: str
    """Empty if the pothole violates no constraint but other repairs had more priority."""


@dataclass(frozen=True)
class RouteSheetEntry:
    repair: Repair
    row: RankedRow | None
    """The pothole's ranked row, or None if a draft's pothole has been deleted."""
    task: Task | None

    @property
    def other_pothole_ids(self) -> list[int]:
        """The other potholes that this one's patch covers."""
        return [pk for pk in self.repair.cut.pothole_ids if pk != self.repair.pothole]

    @property
    def is_first_of_cut(self) -> bool:
        """Whether this entry shows the quantities of its patch, which must be counted once."""
        return self.repair.cut.pothole_ids[0] == self.repair.pothole

    @property
    def is_orderable(self) -> bool:
        return bool(self.row and self.row["status"] in ORDERABLE_STATUSES)

    @property
    def coordinates(self) -> Coordinates:
        """The pothole's current coordinates, or the planned ones if it is no longer located."""
        if self.row is None or self.row["latitude"] is None or self.row["longitude"] is None:
            return self.repair.coordinates
        return Coordinates(latitude=self.row["latitude"], longitude=self.row["longitude"])

    @property
    def side(self) -> str:
        """The side of the road, with a compass point since crews may approach from either end."""
        if not self.row or not self.row["side"] or self.row["heading_deg"] is None:
            return ""
        side = self.row["side"]
        heading_deg = self.row["heading_deg"]
        compass_point = format_compass_point(heading_deg + (90 if side == "right" else -90))
        direction = format_compass_point(heading_deg)
        return f"{compass_point.capitalize()} side: on the {side}, going {direction}"


class StopTimes(NamedTuple):
    """The whole minutes of a stop. Work includes setting up."""

    drive: int
    reload: int
    work: int


def compute_stop_times(route: Route, rates: RepairRates) -> list[StopTimes]:
    """Return the times of each stop and then of the return leg, which add up to the route's.

    The running total is rounded, so that rounding errors do not accumulate.
    """
    minutes = np.zeros((len(route.legs), 3))
    minutes[:, 0] = [leg.duration_s / 60 for leg in route.legs]
    for row, stop in zip(minutes, route.stops, strict=False):
        row[1:] = rates.reload_minutes * stop.follows_reload, rates.setup_minutes + stop.minutes
    whole_minutes = np.diff(np.cumsum(minutes).round(), prepend=0).astype(int)
    return [StopTimes(*row) for row in whole_minutes.reshape(-1, 3).tolist()]


@dataclass(frozen=True)
class RouteSheetStop:
    """One stop of a route sheet."""

    number: int
    stop: Stop
    leg: Leg
    """The leg that ends at this stop."""
    times: StopTimes
    reload: Route | None
    """The trip that the truck is reloaded for, on its way to this stop."""
    entries: list[RouteSheetEntry]
    settings: WorkSettings

    @property
    def street(self) -> str:
        row = self.entries[0].row
        return str(
            (row and row["street"])
            or f"{self.coordinates.latitude:.5f}, {self.coordinates.longitude:.5f}"
        )

    @property
    def coordinates(self) -> Coordinates:
        return self.entries[0].coordinates

    @property
    def navigation_link(self) -> str:
        return self.settings.build_navigation_link(self.coordinates)

    @property
    def pothole_ids(self) -> list[int]:
        return [repair.pothole for repair in self.stop.repairs]


@dataclass(frozen=True)
class RouteSheet:
    plan: Plan
    crew: Crew
    route: Route
    stops: list[RouteSheetStop]
    order: WorkOrder | None

    @property
    def entries(self) -> list[RouteSheetEntry]:
        return [entry for stop in self.stops for entry in stop.entries]

    @property
    def minutes(self) -> float:
        return self.route.compute_duration_minutes(self.plan.constraints.rates)

    @cached_property
    def times(self) -> list[StopTimes]:
        return compute_stop_times(self.route, self.plan.constraints.rates)

    @property
    def driving_minutes(self) -> int:
        return sum(times.drive for times in self.times)

    @property
    def return_minutes(self) -> int:
        return self.times[-1].drive

    @property
    def cost_range(self) -> tuple[float, float]:
        return self.route.compute_cost_range(self.plan.constraints.rates)

    @property
    def cost(self) -> float:
        return self.route.compute_cost(self.plan.constraints.rates)

    @property
    def exceeds_shift(self) -> bool:
        return self.minutes > self.plan.constraints.shift_minutes

    @property
    def exceeds_load(self) -> bool:
        return self.route.max_load_kg > self.plan.load_kg

    @property
    def travel_time_source(self) -> str:
        """Display text for the source of the route's travel times."""
        estimated_count = sum(leg.estimated for leg in self.route.legs)
        if estimated_count == len(self.route.legs):
            return "straight-line estimates"
        return (
            f"by road, but {estimated_count} by straight-line estimate"
            if estimated_count
            else "by road"
        )


def build_route_sheets(plan: Plan, crews: list[Crew]) -> list[RouteSheet]:
    routes = [plan.routes.get(crew.pk, Route()) for crew in crews]
    pothole_ids = [repair.pothole for route in routes for repair in route.repairs]
    thumbnail_ids = get_main_thumbnail_ids(pothole_ids)
    settings = WorkSettings.get_current()
    rows_by_id = {
        row["id"]: row | {"picture": thumbnail_ids.get(row["id"])}
        for row in build_rows_by_ids(get_ranked_table(), pothole_ids)
    }
    tasks = Task.objects.filter(order__plan=plan).select_related(
        "done_by", "follows", "pothole", "repair"
    )
    tasks_by_pothole_id = {task.pothole_id: task for task in tasks}
    orders_by_crew_id = {order.crew_id: order for order in plan.orders.all()}

    def build_entry(repair: Repair) -> RouteSheetEntry:
        return RouteSheetEntry(
            repair=repair,
            row=rows_by_id.get(repair.pothole),
            task=tasks_by_pothole_id.get(repair.pothole),
        )

    def build_stops(route: Route) -> list[RouteSheetStop]:
        times = compute_stop_times(route, plan.constraints.rates)
        later_trips = iter(route.trips[1:])
        return [
            RouteSheetStop(
                number=index + 1,
                stop=stop,
                leg=route.legs[index],
                times=times[index],
                reload=next(later_trips) if stop.follows_reload else None,
                entries=list(map(build_entry, stop.repairs)),
                settings=settings,
            )
            for index, stop in enumerate(route.stops)
        ]

    return [
        RouteSheet(
            plan=plan,
            crew=crew,
            route=route,
            stops=build_stops(route),
            order=orders_by_crew_id.get(crew.pk),
        )
        for crew, route in zip(crews, routes, strict=True)
    ]


def build_route_sheet(order: WorkOrder) -> RouteSheet:
    return build_route_sheets(order.plan, [order.crew])[0]


class PlanOverview:
    """A plan's route sheets and totals, and the backlog potholes that it omits."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.ranked_table = get_ranked_table()
        self.sheets = build_route_sheets(plan, list(plan.crews.all()))
        self.cost = sum(sheet.cost for sheet in self.sheets)
        self.asphalt_kg = sum(sheet.route.asphalt_kg for sheet in self.sheets)
        self.cost_range = np.sum([sheet.cost_range for sheet in self.sheets], axis=0).tolist()
        self.asphalt_range_kg = np.sum(
            [sheet.route.asphalt_range_kg for sheet in self.sheets], axis=0
        ).tolist()
        self.currency = plan.currency or WorkSettings.get_current().currency
        self.exceeds_budget = bool(plan.budget and self.cost > plan.budget)
        backlog_indices = get_backlog_indices(self.ranked_table, plan.ward)
        self.unplanned_indices = backlog_indices[
            ~np.isin(self.ranked_table["id"][backlog_indices], plan.pothole_ids)
        ]

    @property
    def outdated_pothole_ids(self) -> list[int]:
        """IDs of a draft's potholes that were ordered, repaired or rejected after planning."""
        if self.plan.issued_at:
            return []
        entries = [entry for sheet in self.sheets for entry in sheet.entries]
        return [entry.repair.pothole for entry in entries if not entry.is_orderable]

    @cached_property
    def unplanned_high_priority_count(self) -> int:
        return int(compute_high_priority_mask(self.ranked_table)[self.unplanned_indices].sum())

    @cached_property
    def unplanned_rows(self) -> list[UnplannedRow]:
        """The highest-priority unplanned rows, each with its asphalt and exclusion reason."""
        rows = build_backlog_rows(self.ranked_table, self.unplanned_indices[:MAX_UNPLANNED_ROWS])
        constraints = self.plan.constraints
        thumbnail_ids = get_main_thumbnail_ids([row["id"] for row in rows])
        unplanned_rows: list[UnplannedRow] = []
        for row in rows:
            if row["latitude"] is None:
                reason = "Not located"
            else:
                reason = get_exclusion_reason(build_repair(row, constraints.rates), constraints)
            row["picture"] = thumbnail_ids.get(row["id"])
            bounds = compute_row_bounds(row, constraints.rates)
            range_kg = (bounds.low.asphalt_kg, bounds.high.asphalt_kg)
            unplanned_rows.append({**row, "asphalt_range_kg": range_kg, "exclusion_reason": reason})
        return unplanned_rows
