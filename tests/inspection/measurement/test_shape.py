import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inspection.geometry.camera import Camera, RoadPlane
from inspection.measurement.shape import (
    compute_mean_diameter_mm,
    compute_road_centroid,
    estimate_shape,
    measure_shape,
)

ANGLES = np.linspace(0, 2 * math.pi, 200, endpoint=False)
CIRCLE = np.column_stack([np.cos(ANGLES), np.sin(ANGLES)])
PLANE = RoadPlane(Camera(1.5, 0, 90, road_center_m=-1.75, calibrated=True), 1000, 600)


def test_measure_shape_returns_dimensions_of_road_rectangle():
    # 0.5 to 1.5 m right and 3 to 5 m ahead, by x = 500 + 500·right/ahead, y = 300 + 750/ahead.
    polygon = np.array([(500 + 250 / 3, 550), (750, 550), (650, 450), (550, 450)])
    shape = measure_shape(polygon, PLANE)
    assert (shape.area_m2, shape.length_m, shape.width_m) == pytest.approx((2, 2, 1))
    assert shape.circularity == pytest.approx(4 * math.pi * 2 / 36)
    assert (shape.right_m, shape.center_offset_m, shape.approximate) == pytest.approx(
        (1, 2.75, False)
    )
    assert compute_road_centroid(polygon, PLANE) == pytest.approx((1, 4))


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.floats(-2, 2), st.floats(3, 15), st.floats(0.1, 0.6), st.floats(0, 0.4))
def test_measure_shape_is_independent_of_range_and_distortion(right_m, ahead_m, radius_m, barrel):
    plane = RoadPlane(Camera(barrel=barrel), 1920, 1080)
    shape = measure_shape(plane.to_pixels(radius_m * CIRCLE + (right_m, ahead_m)), plane)
    assert compute_mean_diameter_mm(shape.area_m2) == pytest.approx(2000 * radius_m, rel=0.001)
    assert shape.approximate


def test_measure_shape_preserves_circularity_of_quantized_circle():
    plane = RoadPlane(Camera(2, 35), 1920, 1080)
    polygon = plane.to_pixels(0.3 * CIRCLE + (0, 3)).round()
    assert measure_shape(polygon, plane).circularity > 0.95


@pytest.mark.parametrize("top", [100, 299, 301, 320])
def test_measure_shape_returns_bounded_approximate_area_near_horizon(top):
    shape = measure_shape(np.array([(400, top), (600, top), (600, 450), (400, 450)]), PLANE)
    assert shape.approximate
    assert 0.1 < shape.area_m2 < 3


def test_only_estimate_shape_measures_polygon_above_horizon():
    polygon = 60 * CIRCLE + (500, 150)
    assert measure_shape(polygon, PLANE) is None
    assert compute_road_centroid(polygon, PLANE) is None
    assert 0.05 < estimate_shape(polygon, PLANE).area_m2 < 3


@pytest.mark.parametrize("points", [[], [(500, 500)], [(400, 500), (500, 500), (600, 500)]])
def test_measure_shape_returns_none_for_degenerate_polygon(points):
    assert measure_shape(np.array(points), PLANE) is None


def test_measure_shape_uses_larger_loop_of_self_intersecting_polygon():
    plane = RoadPlane(Camera(5, 90, 90), 1000, 600)
    polygon = np.array([(400, 200), (700, 350), (700, 250), (400, 400)])
    assert measure_shape(polygon, plane).area_m2 == pytest.approx(2)


@settings(derandomize=True, deadline=None, max_examples=100)
@given(
    st.builds(Camera, st.floats(1, 2), st.floats(-20, 90), st.floats(30, 100)),
    st.tuples(st.integers(0, 900), st.integers(0, 500)),
    st.tuples(st.integers(1, 100), st.integers(1, 500)),
)
def test_estimate_shape_returns_valid_shape_for_any_box(camera, corner, size):
    polygon = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * size + corner
    shape = estimate_shape(polygon, RoadPlane(camera, 1000, 1000))
    assert shape.area_m2 > 0
    assert shape.length_m <= 5
    assert 0 < shape.circularity <= 1
