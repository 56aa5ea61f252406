from dataclasses import replace

import numpy as np
import pytest

from inspection.capture.frame_types import FrameInfo
from inspection.geometry.camera import Camera, RoadPlane
from inspection.measurement.depth import estimate_depth, is_water_filled
from inspection.measurement.depth_fusion import assess_depth, combine_depths
from inspection.measurement.parallax import ParallaxDepth, measure_parallax
from inspection.measurement.sun_position import SunPosition
from inspection.measurement.types import DepthEstimate
from inspection.simulation.crops import Degradations
from inspection.simulation.height_field import (
    FillType,
    LookalikeType,
    generate_height_field,
    generate_lookalike,
)
from inspection.simulation.lighting import Lighting, LitHeightField
from inspection.simulation.rendering import SimulatedPothole
from inspection.simulation.road import generate_road
from inspection.simulation.sequences import (
    CameraMotion,
    build_road_image,
    render_pothole_sequence,
)
from inspection.simulation.textures import generate_noise

PLANE = RoadPlane(Camera(1.4, 20, 80, calibrated=True), 1280, 720)
MOTION = CameraMotion(14.0, exposure_s=0.001, readout_s=0.02, pitch_amplitude_deg=0.3)


@pytest.fixture(scope="module")
def render_crops():
    road = generate_road(np.random.default_rng(0))

    def render_crops(height_field, reflection=None):
        lit_height_field = LitHeightField(height_field, Lighting(SunPosition(40, 0), 0))
        return render_pothole_sequence(
            np.random.default_rng(0),
            road,
            SimulatedPothole(lit_height_field, (0.3, 4.2), reflection),
            PLANE,
            [FrameInfo("drive.mp4", video_s=index / 30) for index in range(4)],
            MOTION,
            Degradations(1, polygon_dilation=0.08, polygon_error_px=1, quantizer=24),
        )

    return render_crops


@pytest.fixture(scope="module")
def pothole_crops(render_crops):
    return render_crops(generate_height_field(np.random.default_rng(1), 0.6, 60))


def assess_crops(crops, view_index=0):
    view = crops[view_index]
    parallax = measure_parallax([view], list(map(build_road_image, crops)))
    return assess_depth(view, estimate_depth([view]), parallax)


@pytest.mark.parametrize("view_index", [0, 3])
def test_assess_depth_matches_ground_truth_from_any_frames_polygon(pothole_crops, view_index):
    assessment = assess_crops(pothole_crops, view_index)
    assert assessment.depth.method == "parallax"
    assert assessment.depth.estimate_mm == pytest.approx(60, abs=8)
    assert assessment.depth.low_mm < 60 < assessment.depth.high_mm
    assert assessment.shadow_depth.method == "wall"
    assert not assessment.is_flat
    assert not assessment.holds_water


@pytest.mark.parametrize("diameter_m", [0.1, 0.15, 0.2])
def test_assess_depth_does_not_report_small_pothole_as_flat(render_crops, diameter_m):
    crops = render_crops(generate_height_field(np.random.default_rng(1), diameter_m, 45))
    assert not assess_crops(crops).is_flat


def test_measure_parallax_aligns_frames_despite_large_pitch_error(pothole_crops):
    plane = replace(PLANE, camera=Camera(1.4, 26, 80))
    depth = assess_crops([replace(crop, plane=plane) for crop in pothole_crops]).depth
    assert depth.method == "parallax"
    assert depth.low_mm < 60 < depth.high_mm


@pytest.mark.parametrize("lookalike_type", LookalikeType)
def test_assess_depth_reports_flat_for_lookalike(render_crops, lookalike_type):
    crops = render_crops(generate_lookalike(np.random.default_rng(2), 0.6, lookalike_type))
    assessment = assess_crops(crops)
    assert assessment.is_flat
    assert not assessment.holds_water
    assert 0 < assessment.depth.low_mm < assessment.depth.estimate_mm < assessment.depth.high_mm


def test_assess_depth_returns_no_depth_for_water_with_textured_reflection(render_crops):
    rng = np.random.default_rng(3)
    foliage = (0.6 + 0.4 * generate_noise(rng, (360, 360), 2)).clip(0, 1)
    crops = render_crops(generate_height_field(rng, 0.6, 80, FillType.WATER), foliage)
    assert not is_water_filled(crops[0]), "One frame alone must not reveal this water."
    assessment = assess_crops(crops)
    assert assessment.holds_water
    assert (assessment.depth, assessment.shadow_depth, assessment.is_flat) == (None, None, False)


def test_is_water_filled_detects_sky_reflection_as_rough_as_the_road(pothole_crops):
    crop = pothole_crops[-1]
    image = np.random.default_rng(0).normal(130, 3, crop.image.shape[:2])[..., None] * np.ones(3)
    (left, top), (right, bottom) = np.percentile(crop.polygon - crop.origin_px, [0, 100], axis=0)
    for tint, expected in (((0.95, 1.05, 1.15), True), ((0.8, 0.85, 0.92), False)):
        tinted = image.copy()
        tinted[int(top) : int(bottom), int(left) : int(right)] *= tint
        assert is_water_filled(replace(crop, image=tinted.astype(np.uint8))) == expected


def test_is_water_filled_detects_puddle_but_not_shadow_on_part_of_rough_floor(pothole_crops):
    crop, rng = pothole_crops[-1], np.random.default_rng(0)
    (left, top), (right, bottom) = np.percentile(crop.polygon - crop.origin_px, [0, 100], axis=0)
    rows, middle = slice(int(top), int(bottom)), int(left + right) // 2
    for intensity, expected in ((130, True), (40, False)):
        height, width = crop.image.shape[:2]
        # Part of the road is as smooth as the puddle, as wet asphalt is.
        gray = rng.normal(130, np.where(np.arange(width) < 0.4 * width, 1, 12), (height, width))
        gray[rows, int(left) : middle] = rng.normal(intensity, 1, (height, middle - int(left)))[
            rows
        ]
        gray[rows, middle : int(right)] += rng.normal(0, 25, gray[rows, middle : int(right)].shape)
        image = np.dstack([gray.clip(0, 255).astype(np.uint8)] * 3)
        assert is_water_filled(replace(crop, image=image)) == expected


def test_measure_parallax_returns_none_without_texture_or_motion(pothole_crops):
    rng, images = np.random.default_rng(0), list(map(build_road_image, pothole_crops))
    noisy = [
        replace(image, gray=rng.normal(60, 4, image.gray.shape).astype(np.uint8))
        for image in images
    ]
    stationary = [replace(images[0], video_s=image.video_s) for image in images]
    black = [replace(image, gray=0 * image.gray) for image in images]
    for invalid_images in (noisy, stationary, black, images[:1], []):
        assert measure_parallax(pothole_crops[:1], invalid_images) is None


@pytest.mark.filterwarnings("error")
def test_assess_depth_returns_valid_range_or_none_for_any_polygon(pothole_crops):
    rng, images = np.random.default_rng(0), list(map(build_road_image, pothole_crops))
    depths = []
    for _ in range(30):
        crop = pothole_crops[rng.integers(4)]
        center = crop.polygon.mean(0) + rng.normal(0, 40, 2)
        polygon = center + rng.normal(0, rng.choice([0, 2, 30, 400]), (rng.integers(3, 7), 2))
        crop = replace(crop, polygon=polygon)
        depths.append(assess_depth(crop, None, measure_parallax([crop], images)).depth)
    assert any(depths)
    for depth in filter(None, depths):
        assert 0 < depth.low_mm < depth.estimate_mm < depth.high_mm < 500


def test_combine_depths_weights_by_inverse_variance_unless_ranges_conflict():
    shadow = DepthEstimate(60 - 15.55, 60, 60 + 15.55, "shadow")
    combined = combine_depths(ParallaxDepth(50, 5), shadow)
    assert combined.estimate_mm == pytest.approx((50 / 25 + 60 / 100) / (1 / 25 + 1 / 100))
    assert combined.high_mm - combined.estimate_mm == pytest.approx(1.555 * 20**0.5)
    assert combine_depths(ParallaxDepth(3, 2), shadow).estimate_mm == 3
