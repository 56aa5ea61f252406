import io

import av
import numpy as np
import pytest
from PIL import Image, ImageOps
from PIL.ExifTags import Base

from inspection.capture.frame_reader import read_frame, read_frames
from inspection.capture.frame_sampling import sample_frames
from inspection.capture.frame_types import FrameInfo
from inspection.capture.video import decoder
from inspection.capture.video.frame_index import read_frame_index
from tests.support.camera_files import (
    build_opener,
    build_photo,
    build_video,
    decode_frame_number,
    get_file_report,
    load_test_footage,
)

B_FRAMES = {"bf": "3", "b_strategy": "0"}
HEVC = {
    "codec": "libx265",
    "options": {"x265-params": "keyint=10:bframes=3:log-level=none:pools=none"},
}
ENCODINGS = {
    "mp4": {},
    "b-frames": {"options": B_FRAMES},
    "open groups": {"options": B_FRAMES | {"x264-params": "open-gop=1"}},
    "fragments": {"options": B_FRAMES, "muxing": {"movflags": "frag_keyframe+empty_moov"}},
    "one group": {"options": {"g": "999"}},
    "mov": {"kind": "mov"},
    "mkv": {"kind": "mkv", "options": B_FRAMES},
    "avi": {"kind": "avi"},
    "avi with b-frames": {"kind": "avi", "options": B_FRAMES},
    "motion jpeg": {
        "kind": "avi",
        "codec": "mjpeg",
        "prepare": lambda s: setattr(s.cctx, "pix_fmt", "yuvj420p"),
    },
    "ts": {"kind": "ts", "options": B_FRAMES},
    "hevc": HEVC,
    "hevc ts": HEVC | {"kind": "ts"},
    "variable rate": {"options": B_FRAMES, "frames": [*range(40), 47, 48, 90, *range(95, 200, 3)]},
}
COLOR_GRID = np.kron(
    np.arange(18, dtype=np.uint8).reshape(2, 3, 3) * 14, np.ones((32, 32, 1), np.uint8)
)


def read_frame_times_s(data):
    return read_frame_index(io.BytesIO(data)).video_s


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_read_frames_returns_exactly_requested_frames(encoding):
    data = build_video(20, **ENCODINGS[encoding])
    numbers = np.array(ENCODINGS[encoding].get("frames", range(200)))
    times_s = read_frame_times_s(data)
    np.testing.assert_allclose(times_s, numbers / 10, atol=1e-6)
    rng = np.random.default_rng(0)
    for count in (1, 2, 2, 3, 3, 8, 25, len(numbers)):
        rows = np.sort(rng.choice(len(numbers), count, replace=False))
        frames = list(
            read_frames([FrameInfo("v", times_s[row]) for row in rows], build_opener({"v": data}))
        )
        assert [frame and decode_frame_number(frame) for _, frame in frames] == numbers[
            rows
        ].tolist()


@pytest.mark.parametrize("encoding", ["b-frames", "mkv", "ts", "open groups"])
def test_read_frame_returns_frame_displayed_at_requested_time(encoding):
    open_file = build_opener({"v": build_video(9, **ENCODINGS[encoding])})
    actual = [
        decode_frame_number(read_frame("v", open_file, time_s))
        for time_s in (-1, 2.96, 3, 5.23, 99)
    ]
    assert actual == [0, 29, 30, 52, 89]


def test_read_frames_decodes_only_required_packets(monkeypatch):
    decoded_packets, decode_packet = [], decoder._Decoder.decode_packet
    monkeypatch.setattr(
        decoder._Decoder,
        "decode_packet",
        lambda *args: (decoded_packets.append(args[1]), decode_packet(*args)),
    )
    frame_infos = [FrameInfo("v", time_s) for time_s in (1.0, 1.2, 3.1, 15.0)]
    frames = read_frames(frame_infos, build_opener({"v": build_video(20)}))
    assert [decode_frame_number(frame) for _, frame in frames] == [10, 12, 31, 150]
    times_s = [float(packet.pts * packet.time_base) for packet in decoded_packets if packet]
    assert times_s == [1.0, 1.1, 1.2, 3.0, 3.1, 15.0]


def build_noise_image(number):
    return np.random.default_rng(number).integers(0, 255, (64, 96, 3), np.uint8)


def test_read_frames_reads_only_required_byte_range():
    class CountingStream(io.BytesIO):
        def read(self, size):
            read_sizes.append(len(data := super().read(size)))
            return data

    read_sizes, data = (
        [],
        build_video(60, image=build_noise_image, options={"qp": "5", "preset": "ultrafast"}),
    )
    [(_, frame)] = read_frames([FrameInfo("v", 40.5)], lambda name: CountingStream(data))
    assert frame is not None
    assert sum(read_sizes) < len(data) / 10


@pytest.mark.parametrize("kind", ["mp4", "mkv", "ts"])
def test_read_frames_returns_none_only_within_corrupt_interval(kind):
    valid_data = build_video(20, kind=kind, image=build_noise_image, options={"qp": "35"})
    corrupt_data = bytearray(valid_data)
    start_offset, end_offset = int(len(valid_data) * 0.42), int(len(valid_data) * 0.53)
    corrupt_data[start_offset:end_offset] = bytes(end_offset - start_offset)
    files = {"v": bytes(corrupt_data)}
    frame_infos = sample_frames(
        load_test_footage(files), build_opener(files), spacing_m=4, spacing_s=0.3
    )
    frames = dict(read_frames(frame_infos, build_opener(files)))
    lost_s = [frame_info.video_s for frame_info, frame in frames.items() if frame is None]
    assert 7.9 < min(lost_s) < 9
    assert 10.3 < max(lost_s) < 12
    assert frame_infos[-1].video_s > 19.5
    decoded_frame_infos = [frame_info for frame_info, frame in frames.items() if frame]
    for frame_info, expected in read_frames(decoded_frame_infos, build_opener({"v": valid_data})):
        np.testing.assert_array_equal(frames[frame_info].to_rgb(), expected.to_rgb())


def test_read_frames_decodes_truncated_video_up_to_truncation(tmp_path):
    with (
        av.open(io.BytesIO(build_video(10, image=build_noise_image))) as source,
        av.open(tmp_path / "v.mp4", "w", options={"movflags": "faststart"}) as copy,
    ):
        stream = copy.add_stream_from_template(source.streams.video[0])
        for packet in filter(lambda packet: packet.size, source.demux()):
            packet.stream = stream
            copy.mux(packet)
    data = (tmp_path / "v.mp4").read_bytes()
    files = {"v": data[: len(data) // 2]}
    assert "everything after 5 s is lost" in get_file_report(load_test_footage(files), "v").message
    frames = read_frames(
        [FrameInfo("v", time_s) for time_s in (1.0, 3.5, 8.0)], build_opener(files)
    )
    assert [frame is not None for _, frame in frames] == [True, True, False]


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
def test_read_frame_applies_video_display_matrix(degrees, mirrored):
    def configure_stream(stream):
        stream.set_display_rotation(degrees, hflip=mirrored)

    data = build_video(0.2, image=lambda number: COLOR_GRID, prepare=configure_stream)
    frame = read_frame("v", build_opener({"v": data}), 0.15)
    upright = np.rot90(COLOR_GRID, degrees // 90)[:, :: -1 if mirrored else 1]
    [clip] = load_test_footage({"v": data}).clips
    assert (frame.height, frame.width) == (clip.video.height, clip.video.width) == upright.shape[:2]
    assert abs(frame.to_rgb().astype(int) - upright).mean() < 5
    assert abs(frame.to_rgb(frame.width // 2).astype(int) - upright[::2, ::2]).mean() < 8


def test_read_frame_corrects_non_square_pixels():
    def configure_stream(stream):
        stream.cctx.sample_aspect_ratio = 2

    frame = read_frame("v", build_opener({"v": build_video(0.2, prepare=configure_stream)}), 0)
    assert (frame.width, frame.height, frame.to_rgb(96).shape) == (192, 64, (32, 96, 3))


@pytest.mark.parametrize(("transfer", "gray", "white"), [(18, 0.38, 0.75), (16, 0.38, 0.58)])
def test_read_frame_tone_maps_hdr_video(transfer, gray, white):
    """Use the ITU-R BT.2408 signal levels of an 18% gray card and of diffuse white."""

    def configure_stream(stream):
        stream.cctx.pix_fmt, stream.cctx.color_trc = "yuv420p10le", transfer

    cards = np.kron(np.array([[[gray], [white]]]) * 255, np.ones((64, 48, 3))).astype(np.uint8)
    data = build_video(0.2, image=lambda number: cards, prepare=configure_stream)
    image = read_frame("v", build_opener({"v": data}), 0).to_rgb()
    assert image[32, 20] == pytest.approx([255 * (26 / 203) ** (1 / 2.4)] * 3, abs=4)
    assert image[32, 70] == pytest.approx([226] * 3, abs=4)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "HEIF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_read_frame_applies_exif_orientation(orientation, kind):
    tags = {Base.Orientation: orientation}
    upright = ImageOps.exif_transpose(
        Image.open(io.BytesIO(build_photo(kind="PNG", main=tags, image=COLOR_GRID)))
    )
    frame = read_frame(
        "p", build_opener({"p": build_photo(kind=kind, main=tags, image=COLOR_GRID)}), None
    )
    assert (frame.width, frame.height) == upright.size
    assert abs(frame.to_rgb().astype(int) - upright).mean() < 5
    assert frame.to_rgb(frame.width // 4).shape == (frame.height // 4, frame.width // 4, 3)


def test_read_frames_returns_none_for_truncated_photo():
    data = build_photo(image=build_noise_image(0))
    assert list(read_frames([FrameInfo("p")], build_opener({"p": data[:-900]}))) == [
        (FrameInfo("p"), None)
    ]


def test_read_frames_returns_same_frame_when_cuda_is_requested():
    [(_, frame)] = read_frames(
        [FrameInfo("v", 1.2)], build_opener({"v": build_video(3)}), cuda=True
    )
    assert decode_frame_number(frame) == 12
