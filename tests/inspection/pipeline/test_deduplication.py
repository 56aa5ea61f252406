import numpy as np
import pytest
import shapely

from inspection.geometry.camera import Camera, RoadPlane
from inspection.image_ops import get_box_corners
from inspection.pipeline.deduplication import TrackletGroup, group_tracklets
from inspection.pipeline.merging_stage import join_polygons

PLANE = RoadPlane(Camera(height_m=1, pitch_deg=90, hfov_deg=90), 100, 100)
"""A top view with 2 cm per pixel."""
WHOLE, PART, ADJACENT, NEIGHBOR, AROUND_BOTH = (
    get_box_corners(np.array(box))
    for box in [(0, 0, 40, 20), (2, 1, 22, 19), (43, 0, 60, 20), (50, 0, 90, 20), (0, 0, 90, 20)]
)


@pytest.mark.parametrize(
    ("tracklet_polygons", "confidences", "expected"),
    [
        ([{1: WHOLE, 2: WHOLE}, {2: PART}], (0.8, 0.5), [TrackletGroup([0], [1])]),
        ([{1: WHOLE, 2: WHOLE}, {2: PART}], (0.5, 0.8), [TrackletGroup([1], [0])]),
        ([{1: WHOLE}, {1: ADJACENT}], (0.5, 0.8), [TrackletGroup([1, 0])]),
    ],
)
def test_group_tracklets_groups_overlapping_and_adjacent_tracklets(
    tracklet_polygons, confidences, expected
):
    assert group_tracklets(tracklet_polygons, confidences, [PLANE] * 2) == expected


@pytest.mark.parametrize(
    ("tracklet_polygons", "confidences"),
    [
        pytest.param([{1: WHOLE}, {1: NEIGHBOR}], (0.8, 0.5), id="gap of 20 cm"),
        pytest.param([{1: WHOLE}, {1: ADJACENT}], (0.8, 0.1), id="low confidence"),
        pytest.param([{1: WHOLE}, {2: WHOLE}], (0.5, 0.8), id="different frames"),
        pytest.param(
            [{1: AROUND_BOTH, 2: WHOLE}, {1: NEIGHBOR, 2: NEIGHBOR}], (0.8, 0.5), id="one overlap"
        ),
    ],
)
def test_group_tracklets_keeps_distinct_tracklets_separate(tracklet_polygons, confidences):
    actual = group_tracklets(tracklet_polygons, confidences, [PLANE] * 2)
    assert actual == [TrackletGroup([0]), TrackletGroup([1])]


@pytest.mark.parametrize("shift_px", [-10, -3, 0])
def test_join_polygons_covers_parts_and_gap_once(shift_px):
    joined = shapely.Polygon(join_polygons([WHOLE, ADJACENT + np.array([shift_px, 0])]))
    assert joined.area == pytest.approx((60 + shift_px) * 20)
