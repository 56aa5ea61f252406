import numpy as np
import pytest

from inspection.measurement.depth_calibration import (
    DepthAccuracy,
    DepthSample,
    compute_depth_accuracy,
    correct_depth,
    fit_corrections,
    suggest_tape_measurements,
)
from inspection.measurement.severity import SeverityTable
from inspection.measurement.types import DepthEstimate

WALL = DepthEstimate(30, 40, 50, "wall")


def correct_with_samples(*tapes_mm):
    return correct_depth(WALL, fit_corrections([DepthSample(WALL, tape) for tape in tapes_mm]))


def test_fit_corrections_increases_weight_with_sample_count():
    assert correct_with_samples() == WALL
    assert correct_with_samples(*[80] * 3).estimate_mm == pytest.approx(40 * 2**0.5)
    assert correct_with_samples(*[80] * 27).estimate_mm == pytest.approx(40 * 2**0.9)


@pytest.mark.parametrize("tapes_mm", [(400,), (40, 400), (40, 40, 400), (40, 0)])
def test_fit_corrections_ignores_single_outlier(tapes_mm):
    assert correct_with_samples(*tapes_mm) == WALL


def test_correct_depth_applies_only_correction_of_same_method():
    stereo = DepthEstimate(38, 40, 42, "stereo")
    assert correct_depth(stereo, fit_corrections([DepthSample(WALL, 80)] * 9)) == stereo


def test_fit_corrections_widens_range_with_low_coverage():
    depth = correct_with_samples(*[25, 40, 60] * 10)
    assert (depth.low_mm < 27, depth.estimate_mm, depth.high_mm > 55) == (True, 40, True)


def test_compute_depth_accuracy_returns_error_bias_and_coverage():
    assert compute_depth_accuracy([]) is None
    assert compute_depth_accuracy(
        [DepthSample(WALL, tape) for tape in (35, 50, 60, 70)]
    ) == DepthAccuracy(4, 15, -15, 0.5)


def test_compute_depth_accuracy_cross_validates_corrected_error():
    assert compute_depth_accuracy([DepthSample(WALL, 80)] * 2, corrected=True).median_error_mm == 40
    assert compute_depth_accuracy([DepthSample(WALL, 80)] * 50, corrected=True).median_error_mm < 5


def test_suggest_tape_measurements_ranks_uncertain_severity_first_and_includes_unknown_depth():
    low = [60, 20, 20, np.nan, np.nan]
    high = [70, 40, 40, np.nan, np.nan]
    diameter, score = [300, 300, 300, 600, 50], [0.9, 0.2, 0.6, 0.5, 0.9]
    suggestions = suggest_tape_measurements(low, high, diameter, score, SeverityTable())
    assert [index for index, _ in suggestions] == [2, 1, 0, 3]
    assert "more than one severity" in suggestions[0][1]
    assert "unknown" in suggestions[3][1]
    assert suggest_tape_measurements([], [], [], [], SeverityTable()) == []
