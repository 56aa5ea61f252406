"""One depth from the parallax and shadow estimates, with the flatness and water verdicts."""

from dataclasses import dataclass

from inspection.measurement.depth import is_water_filled
from inspection.measurement.parallax import ParallaxDepth, ParallaxResult
from inspection.measurement.types import DepthEstimate, DepthMethod, PotholeCrop

RANGE_STD_COUNT = 1.555
"""A range spans the 6% to 94% quantiles, as the shadow estimate's does."""
MIN_DEPTH_MM = 0.5
"""Ranges stay positive, since tape corrections scale them in log space."""
FLAT_DEPTH_MM = 13.0
"""A surface is flat if its whole range is below this, ASTM D6433's least pothole depth."""


@dataclass(frozen=True)
class DepthAssessment:
    depth: DepthEstimate | None
    shadow_depth: DepthEstimate | None = None
    holds_water: bool = False

    @property
    def is_flat(self) -> bool:
        return (
            self.depth is not None
            and self.depth.method == DepthMethod.PARALLAX
            and self.depth.high_mm < FLAT_DEPTH_MM
        )


def assess_depth(
    crop: PotholeCrop, depth: DepthEstimate | None, parallax: ParallaxResult | None
) -> DepthAssessment:
    """Combine `parallax` with `depth`, the shadow or stereo estimate of the pothole in `crop`."""
    if parallax and parallax.is_reflecting:
        return DepthAssessment(None, holds_water=True)
    shadow_depth = depth if depth and depth.method != DepthMethod.STEREO else None
    # A floor that matches between frames is solid, however smooth it looks in one of them.
    if parallax and parallax.depth:
        return DepthAssessment(combine_depths(parallax.depth, shadow_depth), shadow_depth)
    return DepthAssessment(depth, shadow_depth, holds_water=not depth and is_water_filled(crop))


def combine_depths(parallax: ParallaxDepth, shadow: DepthEstimate | None) -> DepthEstimate:
    """Return the inverse-variance mean, or `parallax` alone if the two ranges do not overlap.

    Such a conflict means that the shadow estimate has taken a stain for a wall.
    """
    depth = _build_estimate(parallax.depth_mm, parallax.std_mm)
    if shadow is None or shadow.low_mm > depth.high_mm or shadow.high_mm < depth.low_mm:
        return depth
    # The shadow's error is relative, so scaling it by an underestimate would overweight it.
    relative_std = (shadow.high_mm - shadow.low_mm) / (2 * RANGE_STD_COUNT * shadow.estimate_mm)
    shadow_weight = (relative_std * max(shadow.estimate_mm, parallax.depth_mm)) ** -2
    total_weight = shadow_weight + parallax.std_mm**-2
    shift_mm = shadow_weight / total_weight * (shadow.estimate_mm - parallax.depth_mm)
    return _build_estimate(parallax.depth_mm + shift_mm, total_weight**-0.5)


def _build_estimate(depth_mm: float, std_mm: float) -> DepthEstimate:
    return DepthEstimate(
        low_mm=max(depth_mm - RANGE_STD_COUNT * std_mm, MIN_DEPTH_MM),
        estimate_mm=max(depth_mm, 2 * MIN_DEPTH_MM),
        high_mm=depth_mm + RANGE_STD_COUNT * std_mm,
        method=DepthMethod.PARALLAX,
    )
