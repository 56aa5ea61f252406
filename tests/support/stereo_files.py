"""A rendered stereo pair of one known pothole, with its image and calibration files."""

from functools import cache

import numpy as np

from inspection.geometry.camera import Camera, RoadPlane
from inspection.measurement.sun_position import SunPosition
from inspection.simulation.height_field import generate_height_field
from inspection.simulation.lighting import Lighting, LitHeightField
from inspection.simulation.rendering import Renderer, SimulatedPothole
from inspection.simulation.road import generate_road
from inspection.simulation.stereo import CAMERA_POSITION_M, StereoRig
from tests.support.camera_files import build_photo

RIG = StereoRig(Camera(height_m=0.8, pitch_deg=55, hfov_deg=70), (640, 400))
CALIBRATION_TEXT = f"focal_px: {RIG.focal_px:.2f}\nbaseline_mm: 120\n".encode()
POSITION_M = RIG.to_road_position_m(0.56, 0.55)


@cache
def build_road():
    return generate_road(np.random.default_rng(5))


@cache
def build_height_field(depth_mm=50, fill="gravel"):
    return generate_height_field(np.random.default_rng(6), 0.25, depth_mm, fill)


def build_pothole(depth_mm=50, position_m=POSITION_M, fill="gravel"):
    return SimulatedPothole(
        LitHeightField(build_height_field(depth_mm, fill), Lighting(SunPosition(50, 120))),
        position_m,
    )


def render_stereo_pair(potholes, rig=RIG):
    return rig.render_pair(np.random.default_rng(7), build_road(), potholes)


@cache
def get_stereo_pair():
    return render_stereo_pair([build_pothole()])


def encode_png(image, **exif):
    return build_photo(kind="PNG", image=image, **exif)


@cache
def build_pair_files():
    left, right = get_stereo_pair()
    return {
        "left.png": encode_png(left),
        "right.png": encode_png(right),
        "rig.txt": CALIBRATION_TEXT,
    }


@cache
def compute_depth_image_m():
    """Return the depth of each pixel of the left image, along the optical axis."""
    renderer = Renderer(RoadPlane(RIG.camera, *RIG.size), (0, 0, *RIG.size))
    ground_m, below_m = renderer.trace_rays(
        build_height_field(), np.subtract(POSITION_M, (0, CAMERA_POSITION_M))
    )
    pitch = np.radians(RIG.camera.pitch_deg)
    return ground_m[..., 1] * np.cos(pitch) + (RIG.camera.height_m + below_m) * np.sin(pitch)
