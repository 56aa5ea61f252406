from dataclasses import replace

import pytest

from inspection.capture import camera_selection
from inspection.capture.view_direction import ViewDirection
from tests.support.camera_files import build_gpx, build_video, load_test_footage


@pytest.mark.parametrize(
    ("best_duration_s", "has_date", "expected_names"),
    [(599, True, ["copy"]), (595, True, []), (500, True, []), (600, False, [])],
)
def test_find_secondary_clips_skips_forward_clip_only_if_dated_and_covered(
    monkeypatch, best_duration_s, has_date, expected_names
):
    monkeypatch.setattr(
        camera_selection, "estimate_view_direction", lambda *_: ViewDirection.FORWARD
    )
    [clip] = load_test_footage({"v": build_video(1), "t": build_gpx(range(-5, 610))}).clips
    video = replace(clip.video, name="copy", duration_s=600, timestamp=None)
    best_video = replace(video, name="best", duration_s=best_duration_s, width=2 * video.width)
    clips = [replace(clip, video=item, has_date=has_date) for item in (video, best_video)]
    reports = camera_selection.find_secondary_clips(clips, open_file=None)
    assert [report.file for report in reports] == expected_names
