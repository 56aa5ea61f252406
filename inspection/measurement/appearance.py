"""An appearance descriptor that is robust to changes of viewing direction and exposure."""

from collections.abc import Sequence

import numpy as np

from inspection.measurement.top_view import build_top_view
from inspection.measurement.types import PotholeCrop

DESCRIPTOR_TOLERANCES = (0.45, 0.3, 0.3, 0.15)
"""The maximum difference in each descriptor component between two similar appearances."""


def compute_appearance_descriptor(crop: PotholeCrop) -> tuple[float, ...]:
    """Return three brightness percentiles and the median warmth, relative to the road.

    Return an empty tuple if `crop` has no top view.
    """
    view = build_top_view(crop)
    if view is None:
        return ()
    brightness, warmth = view.color_features[view.pothole_mask].T
    components = (*np.percentile(brightness, [15, 50, 85]), np.median(warmth))
    return tuple(round(float(component), 3) for component in components)


def compute_appearance_distance(first: Sequence[float], second: Sequence[float]) -> float:
    """Return the largest component difference in tolerances; 0 if a descriptor is missing."""
    if not len(first) == len(second) == len(DESCRIPTOR_TOLERANCES):
        return 0.0
    return max(
        abs(a - b) / limit for a, b, limit in zip(first, second, DESCRIPTOR_TOLERANCES, strict=True)
    )


def has_similar_appearance(first: Sequence[float], second: Sequence[float]) -> bool:
    return compute_appearance_distance(first, second) <= 1
