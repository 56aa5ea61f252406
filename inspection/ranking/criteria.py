"""The ranking criteria and their weights."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from inspection.errors import InputError


@dataclass(frozen=True)
class Criterion:
    key: str
    label: str
    column: str
    """The column of the ranked list that holds its value."""
    unit: str
    default_weight: float
    lower_is_worse: bool = False
    fallback_criterion: str | None = None
    """Key of an earlier criterion whose normalized value is the minimum if water hides this one."""
    measures_cavity: bool = False
    """If so, a flat candidate has the minimum normalized value."""


CRITERIA = (
    Criterion("size", "Size", "area_m2", "m²", 0.35, measures_cavity=True),
    Criterion(
        "depth", "Depth", "depth_mm", "mm", 0.35, fallback_criterion="size", measures_cavity=True
    ),
    Criterion("centre", "Near the road centre", "centre_offset_m", "m", 0.20, lower_is_worse=True),
    Criterion("confidence", "Confidence", "confidence", "", 0.10),
    Criterion("road_class", "Road class", "road_importance", "", 0.0),
    Criterion("traffic", "Traffic", "traffic", "vehicles a day", 0.0),
)
DEFAULT_WEIGHTS = {criterion.key: criterion.default_weight for criterion in CRITERIA}


@dataclass(frozen=True)
class Weighting:
    weights: Mapping[str, float] = field(default_factory=DEFAULT_WEIGHTS.copy)
    """Unnormalized weights by criterion key. An absent criterion has weight 0."""
    bounds: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    """Fixed normalization bounds by criterion key, which override the data's range."""

    def __post_init__(self) -> None:
        if unknown_keys := sorted({*self.weights, *self.bounds} - set(DEFAULT_WEIGHTS)):
            raise InputError(f"'{unknown_keys[0]}' is not one of {', '.join(DEFAULT_WEIGHTS)}.")
        weights = self.weights.values()
        if not 0 < sum(weights) < math.inf or min(weights) < 0:
            raise InputError("Weights must be zero or more, and at least one must be above zero.")
        for key, (low, high) in self.bounds.items():
            if not -math.inf < low < high < math.inf:
                raise InputError(f"The lower bound of {key} must be below its upper bound.")

    @property
    def normalized_weights(self) -> dict[str, float]:
        """Every criterion's weight, scaled to sum to 1."""
        total = sum(self.weights.values())
        return {key: self.weights.get(key, 0) / total for key in DEFAULT_WEIGHTS}

    def __str__(self) -> str:
        weight_labels = [
            f"{key} {weight:.3g}" for key, weight in self.normalized_weights.items() if weight
        ]
        units = {criterion.key: criterion.unit for criterion in CRITERIA}
        bounds = [
            f"{key} fixed at {low:g} to {high:g} {units[key]}".strip()
            for key, (low, high) in self.bounds.items()
        ]
        return ", ".join(weight_labels + bounds)
