import numpy as np
import pytest

from inspection.geometry.camera import Camera
from inspection.measurement.shadow import (
    build_paper_depth_estimate,
    compute_paper_depth_mm,
    compute_paper_depth_ranges,
    compute_shadow_ratio,
    fill_largest_contour,
)

SQUARE = np.array([(50, 50), (150, 50), (150, 150), (50, 150)])


@pytest.mark.parametrize(
    ("camera", "depth_mm"), [(Camera(1.4, 12), 89.3), (Camera(1.9, 35), 399.1)]
)
def test_compute_paper_depth_mm_matches_formula(camera, depth_mm):
    assert compute_paper_depth_mm(camera, 0.3) == pytest.approx(depth_mm, abs=0.05)


@pytest.mark.parametrize("road", [60, 120, 220])
def test_compute_shadow_ratio_is_exposure_invariant(road):
    image = np.full((200, 200, 3), road, np.uint8)
    assert compute_shadow_ratio(image, SQUARE) == 0
    image[50:80, 50:150] = road // 2
    assert compute_shadow_ratio(image, SQUARE) == pytest.approx(0.3, abs=0.01)


@pytest.mark.parametrize("polygon", [SQUARE + 500, SQUARE - 500, SQUARE[:2], SQUARE - 100])
def test_compute_shadow_ratio_returns_zero_for_polygon_outside_image(polygon):
    assert compute_shadow_ratio(np.full((200, 200, 3), 100, np.uint8), polygon) == 0


def test_fill_largest_contour_ignores_smaller_regions():
    mask = np.zeros((30, 30), np.uint8)
    mask[1:4, 1:4] = mask[10:20, 10:20] = 1
    mask[14, 14] = 0
    assert fill_largest_contour(mask).sum() == 100


def test_compute_paper_depth_ranges_returns_nan_without_shadow():
    ranges = compute_paper_depth_ranges(np.array([90, 0, np.nan]))
    assert ranges[:, 0] == pytest.approx([30, 90, 270])
    assert np.isnan(ranges[:, 1:]).all()


def test_build_paper_depth_estimate_returns_none_for_zero_depth():
    assert build_paper_depth_estimate(compute_paper_depth_mm(Camera(pitch_deg=-3), 0.3)) is None
    depth = build_paper_depth_estimate(90)
    assert depth.low_mm < depth.estimate_mm == 90 < depth.high_mm
