import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inspection.detection.detections import Detection, apply_box_voting
from inspection.detection.detector import Proposal
from inspection.detection.ensemble import (
    WEIGHTINGS,
    EnsembleConfig,
    EnsembleScores,
    ViewScores,
    compute_dynamic_yolo_weight,
)
from inspection.image_ops import get_box_corners
from inspection.modeling.model_spec import CROP_PX

fractions = st.floats(0, 1)
weightings = st.sampled_from(WEIGHTINGS)
seeded = settings(derandomize=True, deadline=None)


def build_detection(confidence, *box):
    return Detection(confidence, np.array(box, float), get_box_corners(np.array(box, float)))


def test_dynamic_yolo_weight_is_proportional_to_confidence_times_depth():
    # 0.8·0.3 = 0.24 against 0.6·0.2 = 0.12
    assert compute_dynamic_yolo_weight(0.8, 0.3, 0.6, 0.2) == pytest.approx(2 / 3)


def test_dynamic_yolo_weight_is_half_when_products_underflow():
    assert compute_dynamic_yolo_weight(0.5, 5e-324, 0.5, 5e-324) == 0.5


@pytest.mark.parametrize(
    ("weighting", "expected"),
    [("dynamic", 11 / 15), ("0.6/0.4", 0.72), ("0.5/0.5", 0.70), ("0.4/0.6", 0.68)],
)
def test_compute_confidence_returns_weighted_sum_for_pair(weighting, expected):
    scores = EnsembleScores(0.8, 0.6, iou=0.7, yolo_shadow_ratio=0.3, mask_rcnn_shadow_ratio=0.2)
    assert EnsembleConfig(weighting=weighting).compute_confidence(scores) == pytest.approx(expected)


@pytest.mark.parametrize("depths", [(0, 0), (0, 0.4), (0.4, 0)])
def test_compute_confidence_weights_by_confidence_when_depth_is_missing(depths):
    fused = EnsembleConfig(weighting="dynamic").compute_confidence(
        EnsembleScores(0.8, 0.3, 0.9, *depths)
    )
    assert fused == pytest.approx((0.64 + 0.09) / 1.1)


def test_compute_confidence_treats_low_iou_as_unpaired():
    scores = EnsembleScores(0.9, 0.8, 0.4, 0.2, 0.2)
    assert EnsembleConfig(pairing_iou=0.3, weighting="0.5/0.5").compute_confidence(
        scores
    ) == pytest.approx(0.85)
    assert EnsembleConfig(pairing_iou=0.5, weighting="0.5/0.5").compute_confidence(
        scores
    ) == pytest.approx(0.225)


def test_is_confirmed_includes_alpha_threshold():
    scores = EnsembleScores(0.5, 0.75, 1, 0, 0)
    assert EnsembleConfig(alpha=0.625, weighting="0.5/0.5").is_confirmed(scores)
    assert not EnsembleConfig(alpha=0.626, weighting="0.5/0.5").is_confirmed(scores)


@pytest.mark.parametrize("weighting", WEIGHTINGS)
def test_is_confirmed_is_false_without_mask_rcnn_detection(weighting):
    assert not EnsembleConfig(weighting=weighting).is_confirmed(EnsembleScores(0.999, 0, 0, 0.5, 0))


@seeded
@given(fractions, fractions, fractions, fractions, weightings)
def test_compute_confidence_never_scores_weak_match_below_no_match(c_y, c_m, d_y, d_m, weighting):
    confidence = EnsembleConfig(weighting=weighting).compute_confidence
    supported = confidence(EnsembleScores(c_y, c_m, 0.9, d_y, d_m))
    assert confidence(EnsembleScores(c_y, 0, 0, d_y, 0)) <= supported <= max(c_y, c_m) + 1e-12


def test_apply_box_voting_weights_by_squared_confidence():
    target = build_detection(0.8, 0, 0, 100, 50)
    voted = apply_box_voting(
        target,
        [target, build_detection(0.4, 10, 0, 120, 50), build_detection(0.7, 300, 0, 400, 50)],
        0.4,
    )
    assert voted.box == pytest.approx([2, 0, 104, 50])
    assert voted.polygon == pytest.approx(get_box_corners(voted.box))


def test_merge_tta_detections_averages_confidence_of_overlapping_match_only():
    full_window, distant = np.array([0, 0, CROP_PX, CROP_PX]), build_detection(0.9, 90, 0, 150, 50)
    first = Proposal(
        build_detection(0.8, 0, 0, 100, 50), full_window, np.zeros((CROP_PX, CROP_PX, 3))
    )
    matched = first.merge_tta_detections([distant, build_detection(0.4, 10, 0, 120, 50)])
    assert (matched.confidence, *matched.box) == pytest.approx((0.6, 2, 0, 104, 50))
    unmatched = first.merge_tta_detections([distant])
    assert (unmatched.confidence, *unmatched.box) == pytest.approx((0.4, 0, 0, 100, 50))


@pytest.mark.parametrize(
    ("confidences", "weights", "expected"),
    [
        ([0.7], [1], 0.7),
        ([0.4, 0.4], [0.3, 0.7], 0.4),
        ([0.1, 0.7], [0.5, 0.5], 0.5),
        ([0.6], [0.25], 0.3),
    ],
)
def test_combine_views_returns_weighted_root_mean_square(confidences, weights, expected):
    views = [
        ViewScores(EnsembleScores(confidence, confidence, 1, 0, 0), weight)
        for confidence, weight in zip(confidences, weights, strict=True)
    ]
    assert EnsembleConfig().combine_views(views) == pytest.approx(expected)
