"""Severity by maximum depth and mean diameter, after ASTM D6433."""

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated

import numpy as np
from numpy.typing import ArrayLike

from inspection.errors import InputError
from inspection.serialization import Key, serializable

SEVERITIES = ("below", "L", "M", "H")
"""Severity codes, in ascending order."""
SEVERITY_NAMES = {"below": "Below threshold", "L": "Low", "M": "Medium", "H": "High"}
SEVERITY_CLASSES = (*SEVERITIES, "inspect")
"""What a pothole is listed as: a severity, or "inspect" for a candidate of unknown depth."""
SEVERITY_CLASS_NAMES = SEVERITY_NAMES | {"inspect": "Inspect first"}
LIMIT_TOLERANCE_MM = 1e-6
"""Keeps a value that equals a limit in its bin after conversion from inches or from an area."""


@serializable
@dataclass(frozen=True)
class SeverityTable:
    """Severity by depth and diameter bin. A bin starts at its limit; the last is unbounded.

    Lists are accepted in place of tuples, so the table can be loaded from JSON.
    """

    diameters_mm: Annotated[tuple[float, ...], Key("diameters_mm")] = (100, 200, 450, 750)
    depths_mm: Annotated[tuple[float, ...], Key("depths_mm")] = (13, 25, 50)
    classes: Annotated[tuple[tuple[str, ...], ...], Key("classes")] = (
        ("L", "L", "M", "M"),
        ("L", "M", "H", "H"),
        ("M", "M", "H", "H"),
    )
    """A row for each depth band, a column for each diameter band."""

    def __post_init__(self) -> None:
        for name, limits in (("diameter", self.diameters_mm), ("depth", self.depths_mm)):
            if not limits or not all(a < b for a, b in pairwise((0, *limits, math.inf))):
                raise InputError(
                    f"The {name} limits must be above 0, each larger than the last, "
                    f"not {list(limits)}."
                )
        if [len(row) for row in self.classes] != [len(self.diameters_mm)] * len(self.depths_mm):
            raise InputError("The table needs one severity for each depth and diameter band.")
        if not all(cell in SEVERITIES for row in self.classes for cell in row):
            raise InputError("Each severity must be L, M, H or below.")

    def compute_levels(
        self, diameter_mm: ArrayLike, depth_mm: ArrayLike
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return each pothole's index into `SEVERITIES`, and whether it is provisional.

        The depth is a tape measurement or the top of the estimated range. One that is unknown
        (None or NaN) takes the worst class for its diameter.
        """
        diameters, depths = np.asarray(diameter_mm, float), np.asarray(depth_mm, float)
        grid = [[SEVERITIES.index(cell) for cell in row] for row in self.classes]
        levels = np.pad(grid, ((1, 0), (1, 0)))
        columns, unknown = _find_bin_indices(diameters, self.diameters_mm), np.isnan(depths)
        known = levels[_find_bin_indices(depths, self.depths_mm), columns]
        return np.where(unknown, levels.max(0)[columns], known), unknown & (columns > 0)

    def classify_candidate(self, diameter_mm: float, depth_mm: float | None) -> tuple[str, bool]:
        """Return an unreviewed candidate's severity class, and whether it is provisional."""
        level, provisional = self.compute_levels(
            diameter_mm, math.nan if depth_mm is None else depth_mm
        )
        class_index = compute_severity_classes(level, provisional, is_candidate=True)
        return SEVERITY_CLASSES[int(class_index)], bool(provisional)


def compute_severity_classes(
    levels: ArrayLike, is_provisional: ArrayLike, is_candidate: ArrayLike
) -> np.ndarray:
    """Return indices into `SEVERITY_CLASSES`. A candidate's provisional level is not listed."""
    return np.where(
        np.logical_and(is_provisional, is_candidate), SEVERITY_CLASSES.index("inspect"), levels
    )


def _find_bin_indices(values: np.ndarray, limits: tuple[float, ...]) -> np.ndarray:
    """Return each value's 1-based bin index, or 0 if it is below the first limit."""
    return np.searchsorted(limits, values + LIMIT_TOLERANCE_MM, side="right")
