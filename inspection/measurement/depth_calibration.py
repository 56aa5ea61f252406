"""Calibration of depth estimates against tape measurements, and selection of new samples."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

import numpy as np
from numpy.typing import ArrayLike

from inspection.measurement.severity import SeverityTable
from inspection.measurement.types import DepthEstimate
from inspection.serialization import Key, serializable

PRIOR_SAMPLE_WEIGHT = 3
"""The prior's weight, in samples. It limits the effect of one incorrect measurement."""
TARGET_COVERAGE = 0.8
FOLD_COUNT = 10
MIN_LOG_HALF_WIDTH = 0.05


@dataclass(frozen=True)
class DepthSample:
    """A pothole's uncorrected depth estimate and its tape measurement."""

    estimate: DepthEstimate
    tape_mm: float


@serializable
@dataclass(frozen=True)
class DepthCorrection:
    factor: Annotated[float, Key("factor")] = 1.0
    range_scale: Annotated[float, Key("widening")] = 1.0
    """The factor by which a range is scaled about its estimate, in log space."""
    sample_count: Annotated[int, Key("count")] = 0

    def correct_arrays(
        self, low_mm: ArrayLike, estimate_mm: ArrayLike, high_mm: ArrayLike
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Return the corrected low, estimate and high arrays; NaN propagates."""
        low, estimate, high = (np.asarray(mm, float) for mm in (low_mm, estimate_mm, high_mm))
        corrected = self.factor * estimate
        return (
            corrected * (low / estimate) ** self.range_scale,
            corrected,
            corrected * (high / estimate) ** self.range_scale,
        )

    def correct_estimate(self, depth: DepthEstimate) -> DepthEstimate:
        low, estimate, high = map(float, self.correct_arrays(*_get_depth_values(depth)))
        return replace(depth, low_mm=low, estimate_mm=estimate, high_mm=high)


@dataclass(frozen=True)
class DepthAccuracy:
    sample_count: int
    median_error_mm: float
    bias_mm: float
    """The median of estimate minus tape: positive when depth is overestimated."""
    coverage_fraction: float
    """The fraction of measurements inside their estimate's range."""


def fit_corrections(samples: Sequence[DepthSample]) -> dict[str, DepthCorrection]:
    """Fit one correction per depth method with samples, since each method has its own bias."""
    valid_samples = _filter_valid_samples(samples)
    return {
        method: _fit_correction(
            [sample for sample in valid_samples if sample.estimate.method == method]
        )
        for method in {sample.estimate.method for sample in valid_samples}
    }


def correct_depth(depth: DepthEstimate, corrections: dict[str, DepthCorrection]) -> DepthEstimate:
    return corrections.get(depth.method, DepthCorrection()).correct_estimate(depth)


def _fit_correction(samples: Sequence[DepthSample]) -> DepthCorrection:
    low, estimate, high, tape = np.log(_build_sample_matrix(samples))
    weight = len(samples) / (len(samples) + PRIOR_SAMPLE_WEIGHT)
    # Pad to three samples, the minimum for which the median rejects one outlier.
    errors = np.pad(tape - estimate, (0, max(0, 3 - len(samples))))
    shift = weight * np.median(errors) if len(samples) > 1 else 0.0
    residuals = tape - estimate - shift
    half_widths = np.where(residuals > 0, high - estimate, estimate - low).clip(MIN_LOG_HALF_WIDTH)
    required_scale = np.quantile(np.abs(residuals) / half_widths, TARGET_COVERAGE, method="lower")
    # Ranges are only widened: a small sample is not sufficient evidence to narrow them.
    range_scale = 1 + weight * (np.clip(required_scale, 1, 3) - 1) if len(samples) > 2 else 1.0
    return DepthCorrection(float(np.exp(shift)), float(range_scale), len(samples))


def compute_depth_accuracy(
    samples: Sequence[DepthSample], *, corrected: bool = False
) -> DepthAccuracy | None:
    """Compute the error statistics, cross-validated if `corrected`; None without valid samples."""
    samples = _filter_valid_samples(samples)
    if not samples:
        return None
    if corrected:
        folds = [
            fit_corrections(
                [sample for index, sample in enumerate(samples) if index % FOLD_COUNT != fold]
            )
            for fold in range(FOLD_COUNT)
        ]
        samples = [
            DepthSample(correct_depth(sample.estimate, folds[index % FOLD_COUNT]), sample.tape_mm)
            for index, sample in enumerate(samples)
        ]
    low, estimate, high, tape = _build_sample_matrix(samples)
    return DepthAccuracy(
        sample_count=len(samples),
        median_error_mm=float(np.median(np.abs(estimate - tape))),
        bias_mm=float(np.median(estimate - tape)),
        coverage_fraction=float(((low <= tape) & (tape <= high)).mean()),
    )


def suggest_tape_measurements(
    low_mm: ArrayLike,
    high_mm: ArrayLike,
    diameter_mm: ArrayLike,
    score: ArrayLike,
    table: SeverityTable,
    count: int = 10,
) -> list[tuple[int, str]]:
    """Return the (index, reason) of the potholes to measure next, by descending utility.

    Utility is highest for a high score with an uncertain severity. Unknown depths are NaN. They do
    not contribute to the correction, so they are interleaved with potholes that have an estimate.
    """
    low, high = np.asarray(low_mm, float), np.asarray(high_mm, float)
    max_levels, provisional = table.compute_levels(diameter_mm, high)
    level_span = max_levels - table.compute_levels(diameter_mm, low)[0]
    priority = 0.1 + np.nan_to_num(np.asarray(score, float))
    utility = priority * np.where(provisional, max_levels, 2 * level_span + (high - low) / high)
    ranked_indices = np.argsort(-utility, kind="stable")
    queues = (
        ranked_indices[~np.isnan(high[ranked_indices])],
        ranked_indices[provisional[ranked_indices]],
    )
    schedule = [
        (2 * rank if queue_index else rank, queue_index, int(index))
        for queue_index, queue in enumerate(queues)
        for rank, index in enumerate(queue[:count], start=queue_index)
    ]

    def get_reason(index: int) -> str:
        if provisional[index]:
            return "Its depth is unknown, so its severity is provisional."
        if level_span[index]:
            return "Its range spans more than one severity."
        return "It would help to correct later estimates."

    return [(index, get_reason(index)) for _, _, index in sorted(schedule)[:count]]


def _filter_valid_samples(samples: Sequence[DepthSample]) -> list[DepthSample]:
    return [sample for sample in samples if sample.tape_mm > 0 and sample.estimate.estimate_mm > 0]


def _get_depth_values(depth: DepthEstimate) -> tuple[float, float, float]:
    return depth.low_mm, depth.estimate_mm, depth.high_mm


def _build_sample_matrix(samples: Sequence[DepthSample]) -> np.ndarray:
    """Return a (4, samples) matrix with the rows low, estimate, high and tape."""
    return np.array(
        [(*_get_depth_values(sample.estimate), sample.tape_mm) for sample in samples]
    ).T.clip(0.01)
