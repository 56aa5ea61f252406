import numpy as np
import pytest

from inspection.detection.detections import Detection
from inspection.image_ops import get_box_corners
from inspection.training.calibration import fit_platt_scaling
from inspection.training.evaluation.detection import compute_ap_confidence_interval
from inspection.training.evaluation.metrics import ConfusionCounts, GroundTruth, score_detections


def build_square(left, size=30):
    return get_box_corners(np.array([left, 0.0, left + size, size]))


def build_detection(confidence, left, size=30):
    return Detection(confidence, build_square(left, size)[[0, 2]].ravel(), build_square(left, size))


GROUND_TRUTHS = [
    GroundTruth(300, 100, [build_square(0), build_square(100), build_square(200, 10)]),
    GroundTruth(300, 100, []),
]
DETECTIONS = [
    [build_detection(0.9, 0), build_detection(0.6, 100), build_detection(0.5, 200, 10)],
    [build_detection(0.7, 0)],
]


@pytest.mark.parametrize("iou_type", ["bbox", "segm"])
def test_score_detections_computes_interpolated_ap50(iou_type):
    # Ranked TP, FP, TP: precision is 1 at 51 recall levels and 2/3 at the other 50.
    assert score_detections(GROUND_TRUTHS, DETECTIONS, 24, iou_type).ap50 == pytest.approx(
        (51 + 50 * 2 / 3) / 101
    )


def test_compute_counts_ignores_potholes_below_min_width():
    assert score_detections(GROUND_TRUTHS, DETECTIONS, 24).compute_counts(0.65) == ConfusionCounts(
        1, 1, 1, 1, 1
    )
    assert score_detections(GROUND_TRUTHS, DETECTIONS, 0).compute_counts(0.1) == ConfusionCounts(
        3, 1, 0, 1, 1
    )


def test_score_detections_returns_zero_without_detections():
    result = score_detections(GROUND_TRUTHS, [[], []])
    assert (
        result.ap50,
        result.compute_counts(0.5).false_negatives,
        compute_ap_confidence_interval(result, 2),
    ) == (0, 3, (0, 0))


def test_ap_confidence_interval_contains_ap_and_narrows_with_more_images():
    small_result, large_result = (
        score_detections(GROUND_TRUTHS * repeat_count, DETECTIONS * repeat_count, 24)
        for repeat_count in (5, 80)
    )
    (low, high), narrow_interval = (
        compute_ap_confidence_interval(small_result, 10),
        compute_ap_confidence_interval(large_result, 160),
    )
    assert low < narrow_interval[0] < large_result.ap50 < narrow_interval[1] < high


def test_fit_platt_scaling_recovers_true_parameters():
    rng = np.random.default_rng(0)
    logits = rng.normal(0, 3, 20_000)
    labels = rng.random(len(logits)) < 1 / (1 + np.exp(-(0.5 * logits - 1)))
    assert fit_platt_scaling(logits, labels) == pytest.approx((0.5, -1), abs=0.05)
