import math
from dataclasses import replace
from datetime import UTC, datetime, timedelta, timezone
from itertools import product

import cv2
import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from inspection.capture.frame_types import FrameInfo, Pose
from inspection.geometry.camera import Camera, RoadPlane
from inspection.measurement.appearance import compute_appearance_descriptor, has_similar_appearance
from inspection.measurement.depth import estimate_depth
from inspection.measurement.sun_position import compute_sun_position
from inspection.measurement.types import PotholeCrop
from inspection.simulation.crops import Degradations, render_pothole_crop
from inspection.simulation.height_field import generate_height_field
from inspection.simulation.lighting import Lighting, LitHeightField
from inspection.simulation.road import generate_road

NOON = datetime(2026, 3, 20, 12, 7, tzinfo=UTC)
"""Solar noon at Greenwich on the equinox: the sun's elevation is 90° minus the latitude."""
PLANE = RoadPlane(Camera(calibrated=True), 1920, 1080)
DEGRADATIONS = Degradations(
    pitch_error_deg=1, polygon_dilation=0.1, polygon_error_px=1.5, quantizer=26
)


def build_frame_info(latitude=50, heading=180):
    return FrameInfo("drive.mp4", taken_at=NOON, pose=Pose(latitude, 0, heading))


@pytest.fixture(scope="module")
def render_crops():
    road = generate_road(np.random.default_rng(0))

    def render_crops(
        depth_mm,
        frame_info,
        direct_fraction=0.78,
        fill="gravel",
        plane=PLANE,
        ahead_m=(3.2, 5),
        seed=0,
    ):
        rng = np.random.default_rng(seed)
        lit_height_field = LitHeightField(
            generate_height_field(rng, 0.6, depth_mm, fill),
            Lighting(compute_sun_position(frame_info), direct_fraction),
        )
        return [
            render_pothole_crop(
                rng, road, lit_height_field, plane, (0.4, distance_m), frame_info, DEGRADATIONS
            )
            for distance_m in ahead_m
        ]

    return render_crops


def draw_crop(band_m, band_intensity, floor_intensity, frame_info):
    """Draw a 0.8 m disc 3 m ahead with a crescent along its far rim, without the simulator."""
    angles = np.linspace(0, 2 * math.pi, 60, endpoint=False)
    rim = 0.4 * np.column_stack([np.cos(angles), np.sin(angles)]) + (0, 3)
    polygon = PLANE.to_pixels(rim)
    pothole_mask, floor_mask = (
        cv2.fillPoly(np.zeros((1080, 1920), np.uint8), [points.round().astype(np.int32)], 1) > 0
        for points in (polygon, PLANE.to_pixels(rim - (0, band_m)))
    )
    gray = np.select(
        [pothole_mask & floor_mask, pothole_mask], [floor_intensity, band_intensity], 130
    )[650:950, 700:1220]
    gray = gray * np.random.default_rng(0).normal(1, 0.05, gray.shape)
    return PotholeCrop(
        np.dstack([gray] * 3).astype(np.uint8), (700, 650), polygon, PLANE, frame_info
    )


def test_compute_sun_position_uses_time_position_and_heading():
    local = NOON.astimezone(timezone(timedelta(hours=-11)))
    sun = compute_sun_position(replace(build_frame_info(heading=90), taken_at=local))
    assert (sun.elevation_deg, sun.bearing_deg) == pytest.approx((40, 90), abs=0.3)
    assert compute_sun_position(replace(build_frame_info(), taken_at=None)) is None
    assert compute_sun_position(build_frame_info(heading=None)) is None


def test_estimate_depth_decreases_with_sun_elevation_for_same_shadow():
    high_sun, low_sun = (
        estimate_depth([draw_crop(0.2, 45, 130, build_frame_info(latitude))])
        for latitude in (45, 65)
    )
    for depth, elevation in ((high_sun, 45), (low_sun, 25)):
        edge_mm = 200 / (3 / 1.4 + 1 / math.tan(math.radians(elevation)))
        assert depth.method == "shadow"
        assert depth.low_mm < edge_mm < depth.estimate_mm < 1.5 * edge_mm
    assert low_sun.estimate_mm < 0.9 * high_sun.estimate_mm


def test_estimate_depth_returns_none_for_flat_dark_patch():
    assert estimate_depth([draw_crop(0, 70, 70, build_frame_info())]) is None


def test_estimate_depth_matches_ground_truth_when_sunlit_and_overcast(render_crops):
    lightings = [(180, 0.78), (90, 0.78), (0, 0.78), (180, 0)]
    cases = list(product([25, 60, 110], lightings, ["gravel", "dark"]))
    estimates = [
        (truth_mm, depth)
        for seed, (truth_mm, (heading, direct_fraction), fill) in enumerate(cases)
        if (
            depth := estimate_depth(
                render_crops(
                    truth_mm, build_frame_info(50, heading), direct_fraction, fill, seed=seed
                )
            )
        )
    ]
    assert len(estimates) >= 0.75 * len(cases)
    assert np.median([abs(depth.estimate_mm / truth - 1) for truth, depth in estimates]) < 0.25
    assert np.mean([depth.low_mm < truth < depth.high_mm for truth, depth in estimates]) >= 0.75


def test_estimate_depth_is_independent_of_extrinsics(render_crops):
    van = RoadPlane(Camera(1.9, 35, 82, calibrated=True), 1920, 1080)
    from_car, from_van = (
        estimate_depth(render_crops(50, build_frame_info(), plane=plane)) for plane in (PLANE, van)
    )
    assert from_van.estimate_mm == pytest.approx(from_car.estimate_mm, rel=0.25)


def test_estimate_depth_uses_wall_method_without_timestamp(render_crops):
    crops = [
        replace(crop, frame_info=FrameInfo("photo.jpg"))
        for crop in render_crops(60, build_frame_info(), direct_fraction=0)
    ]
    depth = estimate_depth(crops)
    assert depth.method == "wall"
    assert depth.low_mm < 60 < depth.high_mm


def test_estimate_depth_widens_range_for_uncalibrated_camera(render_crops):
    calibrated = render_crops(50, build_frame_info())
    uncalibrated = [
        replace(crop, plane=RoadPlane(Camera(pitch_deg=13), 1920, 1080)) for crop in calibrated
    ]
    assert estimate_depth(uncalibrated).high_mm > 1.1 * estimate_depth(calibrated).high_mm


def test_estimate_depth_returns_none_for_water_shade_and_long_range(render_crops):
    assert estimate_depth(render_crops(60, build_frame_info(), fill="water")) is None
    assert estimate_depth(render_crops(90, build_frame_info(latitude=84))) is None
    assert estimate_depth(render_crops(60, build_frame_info(), ahead_m=[16])) is None


def test_estimate_depth_returns_none_when_pothole_is_not_visible(render_crops):
    crop = render_crops(60, build_frame_info())[0]
    occluded_plane = replace(PLANE, camera=Camera(hood_line=0.5))
    assert estimate_depth([]) is None
    for invalid_crop in (
        replace(crop, polygon=crop.polygon - (0, 600)),
        replace(crop, polygon=crop.polygon[:2]),
        replace(crop, image=crop.image[:3, :3]),
        replace(crop, plane=occluded_plane),
    ):
        assert estimate_depth([invalid_crop]) is None
        assert compute_appearance_descriptor(invalid_crop) == ()


def test_appearance_descriptor_ignores_range_and_exposure_but_detects_damage(render_crops):
    near, far = render_crops(60, build_frame_info())
    assert has_similar_appearance(
        compute_appearance_descriptor(near),
        compute_appearance_descriptor(replace(far, image=far.image // 2)),
    )
    patch, broken = (
        draw_crop(0, 115, 115, build_frame_info()),
        draw_crop(0.25, 45, 115, build_frame_info()),
    )
    assert not has_similar_appearance(
        compute_appearance_descriptor(patch), compute_appearance_descriptor(broken)
    )
    assert has_similar_appearance((), compute_appearance_descriptor(near))


@pytest.mark.filterwarnings("error")
def test_estimate_depth_returns_valid_range_or_none_for_any_polygon():
    accepted = []

    @settings(derandomize=True, deadline=None, max_examples=150)
    @given(
        st.builds(Camera, st.floats(0.3, 5), st.floats(-20, 90), st.floats(20, 170)),
        st.lists(st.tuples(st.integers(-20, 340), st.integers(-20, 260)), min_size=3, max_size=6),
        st.sampled_from([1, 40, 256]),
        st.floats(0, 90),
    )
    @example(Camera(1.4, 35, 60), [(156, 117), (246, 117), (246, 160), (156, 160)], 256, 50)
    def check_polygon(camera, points, contrast, latitude):
        noise = np.random.default_rng(0).integers(0, contrast, (24, 32, 3), np.uint8)
        image, plane = cv2.resize(noise, (320, 240)), RoadPlane(camera, 320, 240)
        crop = PotholeCrop(
            image, (0, 0), np.array(points, float), plane, build_frame_info(latitude)
        )
        depth = estimate_depth([crop])
        assert depth is None or 0 < depth.low_mm < depth.estimate_mm < depth.high_mm < 500
        assert np.isfinite(compute_appearance_descriptor(crop)).all()
        if depth is not None:
            accepted.append(depth)

    check_polygon()
    assert accepted, "Every generated input was rejected."
