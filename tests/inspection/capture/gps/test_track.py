import numpy as np
import pytest

from inspection.capture.gps.fixes import Fix, filter_valid_fixes
from inspection.capture.gps.track import Track, row_to_pose
from tests.support.camera_files import START, lon_lat_to_offset, offset_to_lon_lat, to_datetime


def build_track(seconds, points):
    fixes = (
        Fix(*np.round(offset_to_lon_lat(*point)[::-1], 7), to_datetime(second))
        for second, point in zip(seconds, points, strict=True)
    )
    return Track(filter_valid_fixes(fixes))


def interpolate_track(track, seconds):
    """Return the positions, headings and odometer values of `track` at `seconds`."""
    rows = track.interpolate_poses(START.timestamp() + np.asarray(seconds, float))
    positions_m = [
        lon_lat_to_offset(pose) if (pose := row_to_pose(row)) else (np.nan, np.nan) for row in rows
    ]
    return np.array(positions_m), rows[:, 2], rows[:, 3]


def compute_distance_m(seconds, speed_m_s=11.1, stop_s=4):
    """Return the distance driven, with 4 s of braking and acceleration around a stop at 30 s."""
    times_s = np.arange(-10, 200, 0.01)
    speed = speed_m_s * np.clip((abs(times_s - 30) - stop_s / 2) / 4, 0, 1)
    return np.interp(seconds, times_s, speed.cumsum() * 0.01)


def compute_arc_poses(along_m, radius_m):
    angle_rad = along_m / radius_m
    return radius_m * np.stack([1 - np.cos(angle_rad), np.sin(angle_rad)], -1), np.degrees(
        angle_rad
    )


def generate_gps_drift(count, seed):
    """Generate a slowly varying GPS error with a standard deviation of 3 m per axis."""
    rng = np.random.default_rng(seed)
    errors = [rng.normal(0, 3, 2)]
    while len(errors) < count:
        errors.append(0.98 * errors[-1] + rng.normal(0, 0.6, 2))
    return np.array(errors)


def project_ahead(positions_m, headings_deg):
    return positions_m + 7 * np.stack(
        [np.sin(np.radians(headings_deg)), np.cos(np.radians(headings_deg))], -1
    )


def compute_heading_error_deg(headings, expected):
    return (headings - expected + 180) % 360 - 180


@pytest.mark.parametrize(
    ("speed_m_s", "radius_m"), [(11.1, 400), (22.2, 400), (11.1, 50), (5, 15), (1.4, 30)]
)
@pytest.mark.parametrize("phase_s", [0, 0.4])
def test_track_locates_point_7_m_ahead_within_25_cm_without_noise(speed_m_s, radius_m, phase_s):
    seconds, query_times_s = np.arange(61) + phase_s, np.arange(0, 60, 0.1) + phase_s
    track = build_track(
        seconds, compute_arc_poses(compute_distance_m(seconds, speed_m_s), radius_m)[0]
    )
    positions_m, headings, _ = interpolate_track(track, query_times_s)
    expected = project_ahead(
        *compute_arc_poses(compute_distance_m(query_times_s, speed_m_s), radius_m)
    )
    assert np.hypot(*(project_ahead(positions_m, headings) - expected).T).max() < 0.25


@pytest.mark.parametrize("seed", range(5))
def test_track_heading_and_odometer_are_stable_with_gps_drift(seed):
    seconds, query_times_s = np.arange(-5, 65), np.arange(0, 60, 0.5)
    track = build_track(
        seconds,
        compute_arc_poses(compute_distance_m(seconds), 400)[0] + generate_gps_drift(70, seed),
    )
    _, headings, odometer = interpolate_track(track, query_times_s)
    errors = compute_heading_error_deg(
        headings, compute_arc_poses(compute_distance_m(query_times_s), 400)[1]
    )
    assert np.sqrt(np.mean(errors**2)) < 3
    assert abs(errors).max() < 9
    assert np.std(np.diff(odometer - compute_distance_m(query_times_s))) < 0.3


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("drift", ["random_walk", "jitter", "sinusoid"])
def test_track_keeps_odometer_and_heading_constant_during_stop(drift, seed):
    seconds = np.arange(-5, 66)
    is_stopped = (abs(seconds - 30) < 20)[:, None]
    errors = {
        "random_walk": generate_gps_drift(71, seed),
        "jitter": np.random.default_rng(seed).normal(0, 1.5, (71, 2)) * is_stopped,
        "sinusoid": 2 * np.sin(np.pi * (seconds[:, None] - 10) / 40 * (1, seed + 1)) * is_stopped,
    }[drift]
    track = build_track(seconds, np.outer(compute_distance_m(seconds, stop_s=40), (1, 0)) + errors)
    _, headings, odometer = interpolate_track(track, np.arange(12, 48.0))
    assert np.ptp(odometer) < 2
    assert abs(compute_heading_error_deg(headings, 90)).max() < 10


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(("speed_m_s", "error"), [(1.39, 1), (0.7, 0), (0.3, 0)])
def test_track_detects_no_stop_during_slow_driving(speed_m_s, error, seed):
    seconds = np.arange(180)
    points = np.outer(speed_m_s * seconds, (0, 1)) + error * generate_gps_drift(180, seed)
    odometer = interpolate_track(build_track(seconds, points), seconds)[2]
    assert odometer[-1] == pytest.approx(speed_m_s * 179, rel=0.08)
    assert (odometer[6:] - odometer[:-6]).min() > speed_m_s


@pytest.mark.parametrize("frozen", [False, True])
def test_track_returns_nan_during_gps_outage(frozen):
    seconds = np.arange(90) if frozen else np.r_[0:20, 60:90]
    along_m = np.where((seconds >= 20) & (seconds < 60), 19, seconds) * 12.0
    positions_m = interpolate_track(
        build_track(seconds, np.outer(along_m, (0, 1))), [10, 25, 40, 55, 70]
    )[0]
    np.testing.assert_allclose(positions_m[:, 1], [120, np.nan, np.nan, np.nan, 840], atol=0.1)


def test_track_has_no_gap_when_logger_pauses_during_stop():
    seconds = np.r_[0:11, 50:61]
    track = build_track(seconds, np.outer(compute_distance_m(seconds, stop_s=40), (0, 1)))
    assert interpolate_track(track, [30])[0][0, 1] == pytest.approx(
        compute_distance_m(30, stop_s=40), abs=0.1
    )


def test_track_drops_pre_lock_fixes_and_isolated_spikes():
    points = np.outer(np.arange(40) * 10.0, (0, 1))
    points[:3] += 400_000
    points[20] += (45, 0)
    positions_m = interpolate_track(build_track(range(40), points), [0, 5, 20])[0]
    np.testing.assert_allclose(positions_m, [[np.nan, np.nan], [0, 50], [0, 200]], atol=0.1)


def test_track_returns_position_without_heading_when_stationary():
    pose = row_to_pose(
        build_track(range(9), np.ones((9, 2))).interpolate_poses(np.array([START.timestamp() + 4]))[
            0
        ]
    )
    assert (pose.heading_deg, pose.odometer_m) == (None, 0)
    assert lon_lat_to_offset(pose) == pytest.approx((1, 1), abs=0.02)


def test_track_interpolates_across_antimeridian():
    fixes = (
        Fix(-16.8, (179.9995 + second * 1e-4 + 180) % 360 - 180, to_datetime(second))
        for second in range(11)
    )
    pose = row_to_pose(
        Track(filter_valid_fixes(fixes)).interpolate_poses(np.array([START.timestamp() + 5.5]))[0]
    )
    assert (pose.longitude, pose.heading_deg) == pytest.approx((-179.99995, 90), abs=1e-6)


@pytest.mark.parametrize("seed", range(40))
def test_track_returns_finite_poses_and_monotonic_odometer_for_random_fixes(seed):
    rng = np.random.default_rng(seed)
    count = rng.integers(2, 60)
    seconds = rng.choice([0.1, 1, 1, 1, 3, 40], count).cumsum()
    steps = rng.normal(0, 1, (count, 2)) * rng.choice([0, 0.1, 3, 20], (count, 1))
    query_times_s = START.timestamp() + np.arange(0, seconds[-1], 0.25)
    rows = build_track(seconds, steps.cumsum(0)).interpolate_poses(query_times_s)
    rows = rows[~np.isnan(rows[:, 0])]
    assert np.isfinite(rows[:, [0, 1, 3]]).all()
    assert (np.diff(rows[:, 3]) > -1e-6).all()
