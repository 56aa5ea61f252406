"""Plan constraints, repairs, stops and routes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Annotated

import numpy as np

from inspection.geometry.geodesy import Coordinates, LonLatArray
from inspection.planning.quantities import Patch, PatchBounds, RepairRates
from inspection.roads.routing import Leg
from inspection.serialization import Key, serializable


@dataclass(frozen=True)
class PlanConstraints:
    depot: Coordinates
    crew_count: int
    shift_minutes: float
    load_kg: float
    budget: float | None = None
    """Total budget of all crews."""
    rates: RepairRates = field(default_factory=RepairRates)
    allows_reloads: bool = True


@serializable
@dataclass(frozen=True)
class Cut:
    """One patch as the crew cuts it, which covers every pothole whose own patch overlaps it."""

    pothole_ids: Annotated[tuple[int, ...], Key("potholes")]
    patch: Annotated[Patch, Key("patch")]
    bounds: Annotated[PatchBounds, Key("bounds")]

    @property
    def asphalt_range_kg(self) -> tuple[float, float]:
        return self.bounds.low.asphalt_kg, self.bounds.high.asphalt_kg


@serializable
@dataclass(frozen=True)
class Repair:
    pothole: Annotated[int, Key("pothole")]
    coordinates: Annotated[Coordinates, Key("place")]
    heading_deg: Annotated[float | None, Key("heading_deg")]
    priority: Annotated[float, Key("priority")]
    """The pothole's MCDM score."""
    patch: Annotated[Patch, Key("patch")]
    """The patch that this pothole would need alone."""
    urgent: Annotated[bool, Key("urgent")] = False
    overdue: Annotated[bool, Key("overdue")] = False
    bounds: Annotated[PatchBounds | None, Key("bounds")] = None
    shared_cut: Annotated[Cut | None, Key("shared_cut")] = None

    @property
    def cut(self) -> Cut:
        bounds = self.bounds or PatchBounds(self.patch, self.patch)
        return self.shared_cut or Cut((self.pothole,), self.patch, bounds)

    @property
    def is_high_priority(self) -> bool:
        return self.urgent or self.overdue


@serializable
@dataclass(frozen=True)
class Stop:
    """Repairs that share one traffic management setup. The truck parks at the first repair."""

    repairs: Annotated[tuple[Repair, ...], Key("repairs")]
    follows_reload: Annotated[bool, Key("follows_reload")] = False
    """Whether the truck reloads at the depot on its way to this stop."""

    @cached_property
    def cuts(self) -> list[Cut]:
        return list(dict.fromkeys(repair.cut for repair in self.repairs))

    @cached_property
    def asphalt_kg(self) -> float:
        return sum(cut.patch.asphalt_kg for cut in self.cuts)

    @cached_property
    def minutes(self) -> float:
        """The repair time, excluding setup."""
        return sum(cut.patch.minutes for cut in self.cuts)


@serializable
@dataclass(frozen=True)
class Route:
    stops: Annotated[tuple[Stop, ...], Key("stops")] = ()
    legs: Annotated[tuple[Leg, ...], Key("legs")] = ()
    """One leg to each stop, through the depot for a reload, then the return leg."""

    @property
    def repairs(self) -> list[Repair]:
        return [repair for stop in self.stops for repair in stop.repairs]

    @property
    def asphalt_kg(self) -> float:
        return sum(stop.asphalt_kg for stop in self.stops)

    @property
    def distance_m(self) -> float:
        return sum(leg.distance_m for leg in self.legs)

    @property
    def driving_minutes(self) -> float:
        return sum(leg.duration_s for leg in self.legs) / 60

    @property
    def trips(self) -> list[Route]:
        """The stops that each load serves, without legs."""
        starts = [index for index, stop in enumerate(self.stops) if stop.follows_reload]
        return [Route(self.stops[start:end]) for start, end in pairwise([0, *starts, None])]

    @property
    def max_load_kg(self) -> float:
        return max(trip.asphalt_kg for trip in self.trips)

    @property
    def asphalt_range_kg(self) -> tuple[float, float]:
        cuts = [cut for stop in self.stops for cut in stop.cuts]
        return (
            sum(cut.bounds.low.asphalt_kg for cut in cuts),
            sum(cut.bounds.high.asphalt_kg for cut in cuts),
        )

    def compute_duration_minutes(self, rates: RepairRates) -> float:
        return self.driving_minutes + sum(
            rates.reload_minutes * stop.follows_reload + rates.setup_minutes + stop.minutes
            for stop in self.stops
        )

    def compute_cost(self, rates: RepairRates) -> float:
        return rates.compute_cost(self.asphalt_kg, self.compute_duration_minutes(rates))

    def compute_cost_range(self, rates: RepairRates) -> tuple[float, float]:
        """Return the cost of this route if every patch is at its lower, or upper, bound."""
        cuts = [cut for stop in self.stops for cut in stop.cuts]
        fixed_minutes = self.compute_duration_minutes(rates) - sum(
            cut.patch.minutes for cut in cuts
        )
        low_kg, high_kg = self.asphalt_range_kg
        return (
            rates.compute_cost(low_kg, fixed_minutes + sum(cut.bounds.low.minutes for cut in cuts)),
            rates.compute_cost(
                high_kg, fixed_minutes + sum(cut.bounds.high.minutes for cut in cuts)
            ),
        )


def sort_by_priority(repairs: Sequence[Repair]) -> list[Repair]:
    return sorted(
        repairs, key=lambda repair: (not repair.is_high_priority, -repair.priority, repair.pothole)
    )


def get_lon_lats_and_headings(repairs: Sequence[Repair]) -> tuple[LonLatArray, np.ndarray]:
    """Return the coordinates and the headings (NaN if unknown) of `repairs`."""
    lon_lats = np.array([repair.coordinates.to_lon_lat() for repair in repairs], float)
    headings_deg = np.array([repair.heading_deg for repair in repairs], float)
    return LonLatArray(lon_lats.reshape(-1, 2)), headings_deg
