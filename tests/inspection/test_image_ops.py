import cv2
import numpy as np
import pytest

from inspection.detection.crops import MAX_ASPECT_RATIO, compute_crop_window
from inspection.detection.detections import Candidate, Detection, non_max_suppression
from inspection.detection.ensemble import EnsembleConfig, EnsembleScores
from inspection.image_ops import (
    blend_polygons,
    compute_bounding_box,
    compute_box_ious,
    get_box_corners,
    mask_to_polygon,
    rasterize_polygon,
)


def build_circle(radius, center=(100, 100)):
    angles = np.linspace(0, 2 * np.pi, 90, endpoint=False)
    return center + radius * np.column_stack([np.cos(angles), np.sin(angles)])


def compute_area(polygon):
    return cv2.contourArea(polygon.astype(np.float32))


def build_detection(confidence, polygon):
    return Detection(confidence, compute_bounding_box(polygon), polygon)


def test_compute_box_ious_returns_iou_for_each_box():
    others = np.array([[5, 0, 15, 10], [0, 0, 10, 10], [10, 10, 20, 20], [3, 3, 3, 3]])
    assert compute_box_ious(np.array([0, 0, 10, 10]), others)[0] == pytest.approx([1 / 3, 1, 0, 0])


def test_non_max_suppression_keeps_box_that_overlaps_only_suppressed_box():
    boxes = np.array([[0, 0, 10, 10], [3, 0, 13, 10], [6, 0, 16, 10]])
    assert non_max_suppression(boxes, [0.9, 0.8, 0.7], max_iou=0.5) == [0, 2]


@pytest.mark.parametrize("radius", [12, 25, 60])
def test_rasterize_polygon_and_mask_to_polygon_preserve_area(radius):
    mask = rasterize_polygon(build_circle(radius), 200, 200)
    assert mask.sum() == pytest.approx(np.pi * radius**2, rel=0.04)
    assert compute_area(mask_to_polygon(mask, np.array([0, 0, 200, 200]))) == pytest.approx(
        mask.sum(), rel=0.05
    )


def test_mask_to_polygon_selects_largest_region():
    mask = np.zeros((10, 10))
    mask[0, 0] = mask[4:8, 2:9] = 1
    assert compute_bounding_box(mask_to_polygon(mask, np.array([100, 0, 200, 50]))).tolist() == [
        120,
        20,
        190,
        40,
    ]


def test_mask_to_polygon_returns_diamond_for_empty_mask():
    assert compute_area(mask_to_polygon(np.zeros((8, 8)), np.array([0.0, 0, 10, 10]))) == 50


@pytest.mark.parametrize(("weight", "radius"), [(1, 20), (0.75, 25), (0.5, 30), (0, 40)])
def test_blend_polygons_interpolates_radius_by_weight(weight, radius):
    fused = blend_polygons(build_circle(20), build_circle(40), weight)
    assert np.sqrt(compute_area(fused) / np.pi) == pytest.approx(radius, abs=0.8)


def test_fuse_detections_blends_pair_and_keeps_unpaired_polygon():
    small, large = build_detection(0.5, build_circle(30)), build_detection(0.9, build_circle(40))
    candidate = Candidate(small, large, EnsembleScores(0.5, 0.9, 0.5625, 0, 0))
    assert candidate.fuse_detections(EnsembleConfig(weighting="0.4/0.6")).box == pytest.approx(
        [64, 64, 136, 136], abs=0.1
    )
    assert candidate.fuse_detections(EnsembleConfig(pairing_iou=0.7)).polygon is large.polygon


def test_compute_crop_window_contains_box_within_image_bounds():
    rng = np.random.default_rng(0)
    for _ in range(300):
        size = rng.integers(400, 2000, 2)
        box = np.sort(rng.random((2, 2)) * size, axis=0).ravel()
        window = compute_crop_window(box, *size)
        assert np.all(window[:2] >= 0)
        assert np.all(window[2:] <= size)
        assert np.all(
            (get_box_corners(box) > window[:2] - 1) & (get_box_corners(box) < window[2:] + 1)
        )
        sides = window[2:] - window[:2]
        assert sides.max() / sides.min() < MAX_ASPECT_RATIO + 0.1 or np.any(sides == size)
