import json
from datetime import datetime

import av
import gpxpy
import numpy as np
import pytest

from inspection.geometry.camera import Camera, RoadPlane
from inspection.geometry.geodesy import Coordinates, lat_lon_to_east_north_m
from inspection.measurement.sun_position import SunPosition
from inspection.simulation.drive import render_drive
from inspection.simulation.height_field import TEXEL_M, HeightField, generate_height_field
from inspection.simulation.lighting import Lighting, LitHeightField
from inspection.simulation.rendering import Renderer


@pytest.fixture
def box():
    """Return a square depression 0.5 m wide and 0.1 m deep, with vertical walls."""
    depth_map_m = np.zeros((201, 201), np.float32)
    depth_map_m[50:151, 50:151] = 0.1
    tint = np.ones((201, 201, 3), np.float32)
    return HeightField(depth_map_m, tint, 0 * depth_map_m, np.empty((0, 2)), 0.25, 100)


@pytest.mark.parametrize(("elevation", "length_m"), [(45, 0.1), (26.565, 0.2)])
def test_compute_shading_shadow_length_matches_sun_elevation(box, elevation, length_m):
    floor_texels = np.array([[(100, row) for row in range(54, 151)]])
    lit_height_field = LitHeightField(box, Lighting(SunPosition(elevation, 0)))
    shaded = lit_height_field.compute_shading(floor_texels, np.full((1, 97), 0.1))[0, :, 1] < 0.75
    assert shaded[-1]
    assert shaded.sum() * TEXEL_M == pytest.approx(length_m, abs=0.015)


def test_trace_rays_intersects_road_floor_and_far_wall(box):
    plane = RoadPlane(Camera(1.5, 25), 1920, 1080)
    for crossing_m, (ahead_m, depth_map_m) in {
        2.6: (2.6, 0),
        3: (3.2, 0.1),
        3.2: (3.25, 0.023),
    }.items():
        x, y = plane.to_pixels(np.array([0, crossing_m])).astype(int)
        points, below = Renderer(plane, (x, y, x + 1, y + 1)).trace_rays(box, np.array([0, 3]))
        assert (points[0, 0, 1], below[0, 0]) == pytest.approx((ahead_m, depth_map_m), abs=0.007)


@pytest.mark.parametrize("seed", range(3))
def test_generate_height_field_matches_reported_depth_and_area(seed):
    height_field = generate_height_field(np.random.default_rng(seed), 0.6, 50)
    assert height_field.depth_map_m.max() == pytest.approx(0.05, abs=0.002)
    assert (height_field.depth_map_m > 0).sum() * TEXEL_M**2 == pytest.approx(
        height_field.area_m2, rel=0.05
    )


def test_render_drive_writes_consistent_video_track_and_ground_truth(tmp_path):
    drive = render_drive(tmp_path, duration_s=2, width=640, fps=4)
    with av.open(drive.video) as video:
        started = datetime.fromisoformat(video.metadata["creation_time"])
        frames = [frame.to_ndarray(format="gray") for frame in video.decode(video=0)]
    assert len(frames) == 8
    fixes = gpxpy.parse(drive.track.read_text()).tracks[0].segments[0].points
    start, second_fix = (fix for fix in fixes if 0 <= (fix.time - started).total_seconds() <= 1)
    (pothole,) = drive.potholes
    lat_lons = np.array([(point.latitude, point.longitude) for point in (second_fix, pothole)])
    step, pothole_offset = lat_lon_to_east_north_m(
        lat_lons, Coordinates(latitude=start.latitude, longitude=start.longitude)
    )
    ahead = step / np.hypot(*step)
    from_third_frame = pothole_offset - step / 2
    on_road = from_third_frame @ np.array([(ahead[1], -ahead[0]), ahead]).T
    x, y = RoadPlane(drive.camera, 640, 360).to_pixels(on_road).astype(int)
    assert frames[2][y - 6 : y + 6, x - 10 : x + 10].std() > 3 * frames[2][y + 25, x - 20 : x].std()
    assert json.loads(drive.video.with_suffix(".json").read_text())["simulated"]
