import cv2
import numpy as np
import pytest

from inspection.capture.frame_types import FrameQuality
from inspection.errors import InputError
from inspection.geometry.camera import Camera, RoadPlane
from inspection.geometry.road_roi import ROI_HEIGHT_PX, ROI_WIDTH_PX, build_road_roi


def test_build_road_roi_starts_at_bottom_row_for_dashcam():
    # The bottom row is 12° + atan(540 / 1144) = 37.3° below the horizon, at a height of 1.4 m.
    assert build_road_roi(RoadPlane(Camera(), 1920, 1080)).range_m == pytest.approx(
        (1.84, 9.34), abs=0.05
    )


def test_build_road_roi_excludes_hood_and_verge():
    camera = Camera(hood_line=0.8, right_edge_m=1.5)
    roi = build_road_roi(RoadPlane(camera, 1920, 1080))
    assert roi.to_frame_pixels(np.array([320.0, ROI_HEIGHT_PX]))[1] == pytest.approx(864, abs=8)
    assert roi.right_m.max() == pytest.approx(2.5, abs=0.06)


def test_build_road_roi_rejects_camera_without_visible_road():
    with pytest.raises(InputError, match="shows no road"):
        build_road_roi(RoadPlane(Camera(pitch_deg=-30), 1920, 1080))


def test_to_frame_pixels_inverts_warp_image():
    rng = np.random.default_rng(0)
    for _ in range(25):
        height_m, pitch_deg, hfov_deg = rng.uniform((0.9, 0, 60), (3, 88, 120))
        camera = Camera(
            height_m, pitch_deg, hfov_deg, rng.uniform(-4, 4), barrel=rng.uniform(0, 0.2)
        )
        width, height = [(1920, 1080), (1080, 1920), (1024, 640)][rng.integers(3)]
        roi = build_road_roi(RoadPlane(camera, width, height))
        roi_point = rng.uniform(0.2, 0.8, 2) * (ROI_WIDTH_PX, ROI_HEIGHT_PX)
        frame = np.zeros((height, width, 3), np.uint8)
        center = roi.to_frame_pixels(roi_point).astype(int)
        cv2.circle(frame, center.tolist(), 6, (255, 255, 255), -1)
        moments = cv2.moments(roi.warp_image(frame)[..., 0])
        centroid = np.array([moments["m10"], moments["m01"]]) / moments["m00"] + 0.5
        assert roi.to_frame_pixels(centroid) == pytest.approx(center + 0.5, abs=1)


def render_road(plane, smear_px):
    """Render a road with 1 cm texels, box-blurred by `smear_px` (across, along)."""
    noise = np.random.default_rng(0).normal(120, 25, (400, 250)).astype(np.float32)
    texture = cv2.blur(cv2.resize(noise, (1000, 1600)), smear_px)
    pixels = np.indices((plane.height, plane.width))[::-1].transpose(1, 2, 0)
    texels = np.nan_to_num(plane.to_road(pixels) * 100 + (500, 0)).astype(np.float32)
    return np.dstack([cv2.remap(texture, texels, None, cv2.INTER_LINEAR).astype(np.uint8)] * 3)


@pytest.mark.parametrize(
    ("camera", "smear_px", "expected"),
    [
        (Camera(), (1, 1), FrameQuality.USABLE),
        (Camera(), (1, 8), FrameQuality.USABLE),
        (Camera(), (1, 50), FrameQuality.MOTION_BLURRED),
        (Camera(), (50, 1), FrameQuality.MOTION_BLURRED),
        (Camera(pitch_deg=3, hood_line=0.75), (1, 1), FrameQuality.USABLE),
        (Camera(pitch_deg=3, hood_line=0.6), (1, 1), FrameQuality.NO_NEAR_ROAD),
    ],
)
def test_assess_quality_flags_motion_blur_and_distant_road(camera, smear_px, expected):
    roi = build_road_roi(RoadPlane(camera, 1280, 720))
    assert roi.assess_quality(roi.warp_image(render_road(roi.plane, smear_px))) == expected
