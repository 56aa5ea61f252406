"""Compute the patch size, asphalt mass, duration and cost of a repair."""

from dataclasses import dataclass
from typing import Annotated

from inspection.serialization import Key, serializable

ROUGH_LENGTH_FACTOR = 1.5
"""The assumed error of a length or width from an uncalibrated camera, in either direction."""
MAX_UNKNOWN_DEPTH_MM = 100
"""The assumed upper bound of a depth that was not measured."""


@serializable
@dataclass(frozen=True)
class Patch:
    length_m: Annotated[float, Key("length_m")]
    width_m: Annotated[float, Key("width_m")]
    depth_mm: Annotated[float, Key("depth_mm")]
    asphalt_kg: Annotated[float, Key("asphalt_kg")]
    """Asphalt mass, including waste."""
    minutes: Annotated[float, Key("minutes")]


@serializable
@dataclass(frozen=True)
class PatchBounds:
    """The smallest and the largest patch that an uncertain measurement allows."""

    low: Annotated[Patch, Key("low")]
    high: Annotated[Patch, Key("high")]


@serializable
@dataclass(frozen=True)
class RepairRates:
    """Repair dimensions, prices and durations. Each authority overrides the defaults."""

    margin_m: Annotated[float, Key("margin_m")] = 0.3
    """Width of intact surface that is cut away on each side."""
    cut_depth_mm: Annotated[float, Key("cut_depth_mm")] = 50
    density_kg_m3: Annotated[float, Key("density_kg_m3")] = 2322
    waste_percent: Annotated[float, Key("waste_percent")] = 10
    price_per_tonne: Annotated[float, Key("price_per_tonne")] = 110
    crew_cost_per_hour: Annotated[float, Key("crew_cost_per_hour")] = 120
    setup_minutes: Annotated[float, Key("set_up_minutes")] = 10
    """Time per stop to set out signs and cones."""
    minutes_per_pothole: Annotated[float, Key("minutes_per_pothole")] = 6
    minutes_per_m2: Annotated[float, Key("minutes_per_m2")] = 6
    stop_radius_m: Annotated[float, Key("one_stop_within_m")] = 25
    reload_minutes: Annotated[float, Key("reload_minutes")] = 20
    """Time at the depot to load the truck again."""

    def compute_patch(self, length_m: float, width_m: float, depth_mm: float | None) -> Patch:
        """Compute a rectangular patch with the larger depth of `cut_depth_mm` and `depth_mm`."""
        return self.build_patch(
            length_m + 2 * self.margin_m,
            width_m + 2 * self.margin_m,
            max(self.cut_depth_mm, depth_mm or 0),
        )

    def compute_bounds(
        self,
        length_m: float,
        width_m: float,
        is_rough: bool,
        depth_low_mm: float | None,
        depth_high_mm: float | None,
    ) -> PatchBounds:
        """Compute the range of a pothole's patch. The depths are None if unknown."""
        factor = ROUGH_LENGTH_FACTOR if is_rough else 1
        return PatchBounds(
            low=self.compute_patch(length_m / factor, width_m / factor, depth_low_mm),
            high=self.compute_patch(
                length_m * factor, width_m * factor, depth_high_mm or MAX_UNKNOWN_DEPTH_MM
            ),
        )

    def build_patch(self, length_m: float, width_m: float, depth_mm: float) -> Patch:
        """Build the patch that is cut to exactly these dimensions."""
        net_kg = length_m * width_m * depth_mm / 1000 * self.density_kg_m3
        minutes = self.minutes_per_pothole + self.minutes_per_m2 * length_m * width_m
        return Patch(length_m, width_m, depth_mm, net_kg * (1 + self.waste_percent / 100), minutes)

    def compute_cost(self, asphalt_kg: float, minutes: float) -> float:
        return asphalt_kg / 1000 * self.price_per_tonne + minutes / 60 * self.crew_cost_per_hour
