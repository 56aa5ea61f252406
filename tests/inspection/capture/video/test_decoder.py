import io

import av
import numpy as np
import pytest

from inspection.capture.video.container import open_video
from inspection.capture.video.decoder import decode_frames
from tests.support.camera_files import build_video

TEXTURE = np.random.default_rng(0).integers(0, 256, (16, 40, 3), np.uint8).repeat(4, 0).repeat(4, 1)
INTRA_REFRESH_OPTIONS = {"intra-refresh": "1", "bf": "2"}


@pytest.mark.parametrize(
    ("codec", "kind", "options"),
    [
        ("libsvtav1", "mp4", {"preset": "12", "g": "30"}),
        ("libvpx-vp9", "mkv", {"deadline": "realtime"}),
        ("libx264", "mp4", INTRA_REFRESH_OPTIONS),
        ("libx264", "mkv", INTRA_REFRESH_OPTIONS | {"bf": "0"}),
        ("libx264", "ts", INTRA_REFRESH_OPTIONS),
        ("libx264", "mp4", {"x264-params": "open-gop=1", "bf": "3"}),
        ("libx265", "mp4", {"x265-params": "intra-refresh=1:log-level=none"}),
    ],
)
def test_decode_frames_matches_full_decode(codec, kind, options):
    data = build_video(
        12, codec=codec, kind=kind, options=options, image=lambda n: np.roll(TEXTURE, 3 * n, 1)
    )
    with av.open(io.BytesIO(data)) as container:
        expected_images = {frame.pts: frame.to_ndarray() for frame in container.decode(video=0)}
    all_pts = sorted(expected_images)
    assert len(all_pts) == 120
    for requested_pts in (all_pts[3::7], all_pts[10::50], all_pts[41::37], all_pts[1::100]):
        with open_video(io.BytesIO(data)) as (container, video):
            frames = decode_frames(container, video, requested_pts)
            for pts, frame in zip(requested_pts, frames, strict=True):
                assert frame is not None, all_pts.index(pts)
                assert np.array_equal(frame.to_ndarray(), expected_images[pts]), all_pts.index(pts)
