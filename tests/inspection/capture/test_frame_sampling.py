from itertools import combinations, pairwise

import numpy as np
import pytest

from inspection.capture.frame_sampling import (
    FRAME_PROCESSING_COST,
    find_min_cost_cover,
    sample_frames,
)
from tests.support.camera_files import (
    build_gpx,
    build_opener,
    build_video,
    load_test_footage,
    lon_lat_to_offset,
    to_datetime,
)


def sample_test_frames(files, spacing_m=4.5, **settings):
    return sample_frames(
        load_test_footage(files, **settings),
        build_opener(files),
        spacing_m=spacing_m,
        spacing_s=0.5,
    )


@pytest.mark.parametrize("seed", range(60))
def test_find_min_cost_cover_matches_brute_force_minimum(seed):
    rng = np.random.default_rng(seed)
    progress = np.r_[0, rng.choice([0, 0.2, 0.3, 0.45, 1.5], 9).cumsum()]
    group = np.r_[0, (rng.random(9) < 0.3).cumsum()]
    depth = np.arange(10) - np.searchsorted(group, group) + 1

    def is_valid_cover(indices):
        steps = pairwise(indices)
        is_within_spacing = all(
            b == a + 1 or progress[b] - progress[a] <= 1 + 1e-9 for a, b in steps
        )
        return indices[0] == 0 and is_within_spacing and progress[indices[-1]] >= progress[-1] - 0.5

    def compute_cost(indices):
        return FRAME_PROCESSING_COST * len(indices) + sum(
            {group[index]: depth[index] for index in indices}.values()
        )

    all_subsets = (indices for count in range(1, 11) for indices in combinations(range(10), count))
    indices = find_min_cost_cover(progress, depth)
    assert is_valid_cover(indices)
    assert compute_cost(indices) == min(map(compute_cost, filter(is_valid_cover, all_subsets)))


@pytest.mark.parametrize("spacing_m", [1, 4.5])
def test_sample_frames_respects_max_spacing(spacing_m):
    frame_infos = sample_test_frames(
        {"v": build_video(10, fps=30), "t": build_gpx(range(-1, 12))}, spacing_m
    )
    along_m = np.array([lon_lat_to_offset(frame_info.pose)[1] for frame_info in frame_infos])
    np.testing.assert_allclose(
        along_m, [10 * frame_info.video_s for frame_info in frame_infos], atol=0.05
    )
    assert np.diff([0, *along_m, 100]).max() < spacing_m + 0.05
    assert len(frame_infos) < 1.6 * 100 / spacing_m


def test_sample_frames_prefers_keyframes_at_low_speed():
    frame_infos = sample_test_frames(
        {"v": build_video(20), "t": build_gpx(range(-1, 22), lambda second: (0, 1.4 * second))}
    )
    assert len(frame_infos) == 7
    # The video has 200 frames.
    assert sum(round(frame_info.video_s % 1 * 10) + 1 for frame_info in frame_infos) < 15


def test_sample_frames_skips_stationary_interval():
    drift = np.random.default_rng(0).normal(0, 0.3, (60, 2)).cumsum(0)

    def compute_position_m(second):
        waited_s = np.clip(second - 5, 0, 30)
        return np.array([0, 10 * (second - waited_s)]) + drift[waited_s]

    frame_infos = sample_test_frames(
        {"v": build_video(40), "t": build_gpx(range(-1, 42), compute_position_m)}
    )
    assert [frame_info for frame_info in frame_infos if 6.5 < frame_info.video_s < 33.5] == []
    assert len(frame_infos) > 20


def test_sample_frames_uses_time_spacing_without_pose_during_gps_outage():
    frame_infos = sample_test_frames(
        {"v": build_video(40), "t": build_gpx([*range(-1, 10), *range(30, 42)])}
    )
    outage_frame_infos = [frame_info for frame_info in frame_infos if 11 < frame_info.video_s < 28]
    assert {frame_info.pose for frame_info in outage_frame_infos} == {None}
    assert np.diff(
        [frame_info.video_s for frame_info in outage_frame_infos]
    ).max() == pytest.approx(0.5)
    assert all(frame_info.pose for frame_info in frame_infos if not 10 < frame_info.video_s < 29)


def test_sample_frames_samples_overlap_between_files_once():
    files = {
        f"{index}.mp4": build_video(11, created=to_datetime(10 * index), first=100 * index)
        for index in range(3)
    }
    frame_infos = sample_test_frames(files | {"t": build_gpx(range(-1, 33))})
    steps_m = np.diff([frame_info.pose.odometer_m for frame_info in frame_infos])
    assert 0 < steps_m.min() <= steps_m.max() <= 4.5
    assert lon_lat_to_offset(frame_infos[-1].pose)[1] == pytest.approx(309, abs=2.3)


def test_sample_frames_shifts_stationary_interval_by_clock_offset():
    files = {
        "v": build_video(30),
        "t": build_gpx(
            range(-1, 45), lambda second: (0, 10 * (second - np.clip(second - 10, 0, 10)))
        ),
    }
    assert not [
        frame_info for frame_info in sample_test_frames(files) if 12 < frame_info.video_s < 18
    ]
    assert (
        len(
            [
                frame_info
                for frame_info in sample_test_frames(files, clock_offset_s=8)
                if 12 < frame_info.video_s < 18
            ]
        )
        >= 13
    )
