"""The likelihood of each depth, given the wall, shadow and floor intervals in one view.

A ray that clears the far rim by t strikes the wall if the pothole is deeper than t·tan(view angle),
and the sun reaches the floor only d / tan(elevation) in from the rim that faces it. So a depth
determines where the lit floor starts and ends along each chord. The colors and the true rim
position inside the detected polygon are unknown: both are marginalized, per strip.
"""

import math

import numpy as np

from inspection.measurement.sun_position import SunPosition
from inspection.measurement.top_view import (
    CHORD_COUNT,
    SAMPLES_PER_CHORD,
    TopView,
    compute_chord_endpoints,
)

DEPTH_GRID_M = np.geomspace(0.008, 0.2, 28)
STRIP_COUNT = 8
WALL_RUN_PER_DEPTH = 0.4
"""The horizontal distance from a wall's top to its base, per unit of depth."""

# The prior on the true rim's inset from the polygon, as a fraction of the pothole's length.
RIM_INSET_FRACTION = 0.035
RIM_INSET_STD = 0.025
RIM_STD_PX = 1.5
RIM_OFFSETS_STD = np.array([-2, -1.3, -0.65, 0, 0.65, 1.3, 2, 2.8, 3.7, 4.7, 5.8])
RIM_PENALTIES = 2 * np.log1p(RIM_OFFSETS_STD**2 / 3)
"""Negative log density of Student's t, which is heavy-tailed: some polygons are far too large."""
FLAT_MARGIN_FRACTIONS = np.array([0, 0.08, 0.16, 0.25, 0.4])
MARGIN_PENALTY = 60

# The mean and standard deviation of brightness, then of warmth, relative to the road.
SHADED_WALL_PRIOR = np.array([(-0.7, 0.27), (-0.04, 0.05)])
OVERCAST_WALL_PRIOR = np.array([(-0.35, 0.17), (0.0, 0.03)])
SUNLIT_WALL_PRIOR = np.array([(-0.1, 0.25), (0.0, 0.04)])
SHADOW_PRIOR_OFFSET = np.array([(-0.6, 0.05), (-0.05, 0.01)])
"""The offset that a shadow adds to the floor's prior."""
FLOOR_STD = np.array([0.15, 0.04])
ROAD_PRIOR = np.array([(0.0, 0.05), (0.0, 0.02)])
NOISE_FLOOR = np.array([0.04, 0.015])
MODEL_ERROR_FACTOR = 0.5
"""Model error grows with contrast, since real intervals are neither uniform nor sharp-edged."""
COMPLEXITY_PENALTY = 0.5
"""Strip colors are correlated, so each strip incurs only this fraction of the Occam penalty."""
TEMPERING_FACTOR = 0.6
"""Adjacent samples are correlated, so each has this effective weight."""


class DepthLikelihoodModel:
    """Cumulative sums along strips of chords, which make each interval's fit constant-time."""

    def __init__(self, view: TopView, camera_height_m: float) -> None:
        self.view = view
        self.view_cotangent = view.range_m / camera_height_m
        self.step_m = view.inward_m[1] - view.inward_m[0]
        strip_shape = (STRIP_COUNT, CHORD_COUNT // STRIP_COUNT, SAMPLES_PER_CHORD)
        valid_mask = view.valid_mask.reshape(strip_shape).min(1)
        features = view.color_features.reshape(*strip_shape, 2).mean(1) * valid_mask[..., None]
        self.across_m = view.across_m.reshape(STRIP_COUNT, -1).mean(1)
        sums = np.dstack([valid_mask, features]).cumsum(1)
        self._cumulative_sums = np.pad(sums, ((0, 0), (1, 0), (0, 0)))

        # Floor color varies, so estimate its prior from the near side, where most floor is visible.
        self._floor_prior = np.column_stack(
            [np.median(view.color_features[view.near_side_mask], axis=0), FLOOR_STD]
        )

        lag = max(2, round(2 * view.pixel_size_m / self.step_m))
        differences = (features[:, lag:] - features[:, :-lag])[
            valid_mask[:, lag:] & valid_mask[:, :-lag]
        ]
        noise = 1.05 * np.median(np.abs(differences), axis=0) if len(differences) else 1.0
        oversampling = max(1, view.pixel_size_m / self.step_m)
        model_error = MODEL_ERROR_FACTOR * view.color_features[view.valid_mask].std(0)
        self._variance = (
            (noise**2 + NOISE_FLOOR**2) * oversampling + model_error**2
        ) / TEMPERING_FACTOR

        rim_std_m = math.hypot(RIM_INSET_STD * view.length_m, RIM_STD_PX * view.pixel_size_m)
        self._rim_offsets_m = (RIM_INSET_FRACTION * view.length_m + rim_std_m * RIM_OFFSETS_STD)[
            :, None
        ]
        self._wall_widths_m = DEPTH_GRID_M[:, None] * np.full(
            STRIP_COUNT, self.view_cotangent + WALL_RUN_PER_DEPTH
        )

    def compute_flat_log_evidence(self) -> float:
        """Return the log evidence for a stain or patch with zero depth, maximized over margins."""
        margins_m = FLAT_MARGIN_FRACTIONS[:, None] * np.full(STRIP_COUNT, self.view.length_m)
        return float(
            (
                self._compute_log_evidence(margins_m, ROAD_PRIOR)
                - MARGIN_PENALTY * FLAT_MARGIN_FRACTIONS
            ).max()
        )

    def compute_overcast_log_evidence(self) -> np.ndarray:
        """Return the log evidence for each depth of `DEPTH_GRID_M` under overcast lighting."""
        return self._compute_log_evidence(self._wall_widths_m, OVERCAST_WALL_PRIOR)

    def compute_sunlit_log_evidence(self, sun: SunPosition) -> np.ndarray:
        start_m, end_m = self.compute_lit_floor_range(sun)
        # A wall faces away from the sun if its shadow extends past the rim's projection on the
        # floor.
        faces_away = start_m > DEPTH_GRID_M[:, None] * self.view_cotangent
        wall_prior = np.where(
            faces_away[:, None, :, None, None], SHADED_WALL_PRIOR, SUNLIT_WALL_PRIOR
        )
        return self._compute_log_evidence(self._wall_widths_m, wall_prior, (start_m, end_m))

    def compute_lit_floor_range(self, sun: SunPosition) -> tuple[np.ndarray, np.ndarray]:
        """Return the (depths, strips) start and end of the sunlit floor, from the far rim."""
        bearing = math.radians(sun.bearing_deg - self.view.bearing_deg)
        elevation_cotangent = 1 / math.tan(math.radians(sun.elevation_deg))
        rim = self.view.rim_m
        lines = np.linspace(rim[:, 0].min() + 1e-6, rim[:, 0].max() - 1e-6, 24)
        near, far = compute_chord_endpoints(rim, lines)
        # The lateral position at which the sun ray that reaches a chord crosses the road plane.
        entry = self.across_m + DEPTH_GRID_M[:, None] * elevation_cotangent * math.sin(bearing)
        shift_m = DEPTH_GRID_M[:, None] * (
            self.view_cotangent + elevation_cotangent * math.cos(bearing)
        )
        strip_far_m, out_of_range_m = np.interp(self.across_m, lines, far), 10 * self.view.length_m
        start = (
            strip_far_m - np.interp(entry, lines, far, -out_of_range_m, -out_of_range_m) + shift_m
        )
        return start, strip_far_m - np.interp(entry, lines, near) + shift_m

    def _compute_log_evidence(
        self,
        wall_m: np.ndarray,
        wall_prior: np.ndarray,
        lit_m: tuple[np.ndarray, np.ndarray] | None = None,
    ) -> np.ndarray:
        """Return the log evidence against plain road. Arrays are (depths, rims, strips, ...)."""
        wall_base_m = wall_m[:, None] + self._rim_offsets_m
        base_sums = self._interpolate_cumulative_sums(wall_base_m)
        log_factor = (
            self._compute_log_bayes_factor(
                base_sums - self._interpolate_cumulative_sums(self._rim_offsets_m), wall_prior
            )
            - RIM_PENALTIES[:, None]
        )
        floor = self._cumulative_sums[:, -1] - base_sums
        if lit_m is not None:
            start_m = np.maximum(lit_m[0][:, None] + self._rim_offsets_m, wall_base_m)
            end_m = np.maximum(lit_m[1][:, None] - RIM_INSET_FRACTION * self.view.length_m, start_m)
            lit = self._interpolate_cumulative_sums(end_m) - self._interpolate_cumulative_sums(
                start_m
            )
            log_factor += self._compute_log_bayes_factor(
                floor - lit, self._floor_prior + SHADOW_PRIOR_OFFSET
            )
            floor = lit
        log_factor += self._compute_log_bayes_factor(floor, self._floor_prior)
        best = log_factor.max(1)
        return np.asarray((best + np.log(np.exp(log_factor - best[:, None]).sum(1))).sum(1))

    def _interpolate_cumulative_sums(self, inward_m: np.ndarray) -> np.ndarray:
        """Return the sample count and feature sums from each strip's start to `inward_m`."""
        position = ((inward_m - self.view.inward_m[0]) / self.step_m + 0.5).clip(
            0, SAMPLES_PER_CHORD - 1e-6
        )
        index = position.astype(int)
        rows = index + (SAMPLES_PER_CHORD + 1) * np.arange(STRIP_COUNT)
        sums = self._cumulative_sums.reshape(-1, 3)
        lower_sums = sums.take(rows, 0)
        return np.asarray(
            lower_sums + (position - index)[..., None] * (sums.take(rows + 1, 0) - lower_sums)
        )

    def _compute_log_bayes_factor(self, sums: np.ndarray, prior: np.ndarray) -> np.ndarray:
        """Return the log Bayes factor of a uniform color with the normal `prior`, against zero."""
        log_factor = np.zeros(())
        for channel, variance in enumerate(self._variance):
            mean, std = prior[..., channel, 0], prior[..., channel, 1]
            precision = 1 + sums[..., 0] * (std**2 / variance)
            weighted_mean = sums[..., 1 + channel] * (std / variance) + mean / std
            occam_penalty = COMPLEXITY_PENALTY * np.log(precision)
            log_factor = (
                log_factor + (weighted_mean**2 / precision - (mean / std) ** 2 - occam_penalty) / 2
            )
        return log_factor
