"""Decode the requested frames of a video, and as few others as the codec allows."""

from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from itertools import chain

import av
from av.container import InputContainer
from av.video.stream import VideoStream

from inspection.capture.video.container import is_missing_pts, iter_packets
from inspection.capture.video.intra_refresh import is_recovery_point

MIN_SEEK_DISTANCE_S = 5.0
"""Distance below which sequential reading is faster than seeking."""
MAX_BUFFERED_BYTES = 32 * 2**20
MAX_INTERMEDIATE_FRAMES = 8
"""The number of frames that are kept of those decoded between two requested frames."""
FIRST_INTERVAL_S = 0.5
"""How long before the first requested frame intermediate frames are kept."""
MAX_REORDER_PACKETS = 40
"""Upper bound on any codec's frame reordering plus its decoder thread delay."""
PREROLL_KEYFRAME_COUNT = 2
"""Keyframe intervals to decode before a recovery point: a refresh can outlast one interval."""


class IntermediateFrames:
    """An evenly spaced subset of the frames that are decoded only to reach the requested ones."""

    def __init__(self, video: VideoStream, requested_pts: Sequence[int]) -> None:
        self._requested_pts = requested_pts
        self._first_interval = FIRST_INTERVAL_S / float(video.time_base or 1)
        self._frames_by_index: dict[int, deque[av.VideoFrame]] = defaultdict(
            lambda: deque(maxlen=MAX_INTERMEDIATE_FRAMES)
        )

    def add_frame(self, frame: av.VideoFrame) -> None:
        pts = frame.pts or 0
        index = bisect_left(self._requested_pts, pts)
        if index == len(self._requested_pts):
            return
        end_pts, frames = self._requested_pts[index], self._frames_by_index[index]
        start_pts = self._requested_pts[index - 1] if index else end_pts - self._first_interval
        previous_pts = (frames[-1].pts or 0) if frames else start_pts
        if (pts - previous_pts) * (MAX_INTERMEDIATE_FRAMES + 1) >= end_pts - start_pts:
            frames.append(frame)

    def pop_frames(self, index: int) -> list[av.VideoFrame]:
        """Remove and return the frames between requested frame `index` and the one before it."""
        return list(self._frames_by_index.pop(index, ()))


def decode_frames(
    container: InputContainer,
    video: VideoStream,
    requested_pts: Sequence[int],
    on_intermediate_frame: Callable[[av.VideoFrame], object] = lambda frame: None,
) -> Iterator[av.VideoFrame | None]:
    """Yield the frame at each ascending `requested_pts`; None if it is missing or corrupt.

    `on_intermediate_frame` gets every other valid frame that had to be decoded.
    """
    uses_packet_pts = is_missing_pts(container, video) and video.cctx.has_b_frames
    decoder, required_pts = _Decoder(video, set(requested_pts), uses_packet_pts), requested_pts
    if uses_packet_pts:
        frame_duration = max(
            1, round(1 / float((video.average_rate or 1) * (video.time_base or 1)))
        )
        delays = range(video.cctx.reorder_depth + 1)
        required_pts = sorted(
            {pts + delay * frame_duration for pts in requested_pts for delay in delays}
        )
    pending_pts = deque(requested_pts)
    for packet in chain(_iter_required_packets(container, video, required_pts), [None]):
        decoder.decode_packet(packet, on_intermediate_frame)
        while pending_pts and (
            pending_pts[0] in decoder.decoded_frames or len(decoder.decoded_frames) > 4
        ):
            yield decoder.decoded_frames.pop(pending_pts[0], None)
            decoder.requested_pts.discard(pending_pts.popleft())
    for pts in pending_pts:
        yield decoder.decoded_frames.pop(pts, None)


def find_displayed_pts(container: InputContainer, video: VideoStream, pts: int) -> int:
    """Return the PTS of the last frame at or before `pts`, or else of the first frame."""
    earlier_pts: list[int] = []
    later_pts: list[int] = []
    for packet in _seek_to_keyframe(container, video, pts):
        (earlier_pts if (packet.pts or 0) <= pts else later_pts).append(packet.pts or 0)
        if len(later_pts) > MAX_REORDER_PACKETS:
            break
    return max(earlier_pts, default=min(later_pts, default=pts))


class _Decoder:
    def __init__(self, video: VideoStream, requested_pts: set[int], uses_packet_pts: bool) -> None:
        """Configure the codec. With `uses_packet_pts`, frames get the packets' PTS in order."""
        self._uses_packet_pts = uses_packet_pts
        self._pending_pts: deque[int | None] = deque()
        self._video = video
        self._codec = video.cctx
        # libdav1d reads `skip_frame` only when it opens, and would then skip requested frames.
        self._can_skip_frames = self._codec.name != "libdav1d"
        self._codec.thread_type = "AUTO"
        self.requested_pts = requested_pts
        self.decoded_frames: dict[int, av.VideoFrame | None] = {}
        self._is_corrupt = False
        self._recovery_pts: set[int | None] = set()
        self._recovery_count = 0
        """Number of recovery points since the last decoding error."""

    def decode_packet(
        self, packet: av.Packet | None, on_intermediate_frame: Callable[[av.VideoFrame], object]
    ) -> None:
        """Decode `packet`, or flush the decoder if it is None."""
        if packet is not None and is_recovery_point(self._video, packet):
            self._recovery_pts.add(packet.pts)
        if packet is not None and self._uses_packet_pts:
            self._pending_pts.append(packet.pts)
        elif packet is not None and self._can_skip_frames:
            self._codec.skip_frame = "DEFAULT" if packet.pts in self.requested_pts else "NONREF"
        try:
            frames = self._codec.decode(packet)
        except av.FFmpegError:
            frames, self._is_corrupt, self._recovery_count = [], True, 0
        for frame in frames:
            while (
                frame.key_frame
                and frame.pts in self._pending_pts
                and self._pending_pts[0] != frame.pts
            ):
                # Resynchronize after lost frames.
                self._pending_pts.popleft()
            if self._pending_pts:
                frame.pts = self._pending_pts.popleft()
            # Corruption propagates to the next keyframe, and its artifacts can resemble potholes.
            self._recovery_count = (
                0 if frame.is_corrupt else self._recovery_count + (frame.pts in self._recovery_pts)
            )
            is_refreshed = frame.key_frame or self._recovery_count > PREROLL_KEYFRAME_COUNT
            self._is_corrupt = frame.is_corrupt or (self._is_corrupt and not is_refreshed)
            if frame.pts in self.requested_pts:
                self.decoded_frames[frame.pts] = None if self._is_corrupt else frame
            elif not self._is_corrupt:
                on_intermediate_frame(frame)
        if packet is None and self._codec.is_open:
            self._codec.flush_buffers()
            self._pending_pts.clear()
            self._is_corrupt = False


def _iter_required_packets(
    container: InputContainer, video: VideoStream, requested_pts: Sequence[int]
) -> Iterator[av.Packet | None]:
    """Yield each requested packet with its predecessors back to the keyframe.

    None is yielded wherever packets are skipped. Packets are buffered until a requested packet
    depends on them.
    """
    min_seek_distance = MIN_SEEK_DISTANCE_S / float(video.time_base or 1)
    unseen_pts, pending_pts = set(requested_pts), deque(requested_pts)
    seek_target = pending_pts[0]
    packets = _seek_with_preroll(container, video, seek_target)
    buffered_packets: list[av.Packet] = []
    buffered_bytes = overshoot_count = 0
    while pending_pts and (packet := next(packets, None)) is not None:
        pts = packet.pts or 0
        # In an open GOP, frames displayed before a keyframe follow it and reference the previous
        # GOP.
        if pts <= pending_pts[0] and is_recovery_point(video, packet):
            if skipped_count := _count_packets_before_preroll(buffered_packets):
                del buffered_packets[:skipped_count]
                buffered_bytes = sum(buffered.size for buffered in buffered_packets)
                yield None
        elif packet.is_keyframe and pts <= pending_pts[0]:
            if pending_pts[0] - pts > min_seek_distance and seek_target != pending_pts[0]:
                seek_target, buffered_packets, buffered_bytes = pending_pts[0], [], 0
                # Flush first, since seeking discards the decoder's buffered frames.
                yield None
                packets = _seek_with_preroll(container, video, seek_target)
                continue
            if buffered_packets:
                buffered_packets, buffered_bytes = [], 0
                yield None
        buffered_packets.append(packet)
        buffered_bytes += packet.size
        if pts in unseen_pts or buffered_bytes > MAX_BUFFERED_BYTES:
            unseen_pts.discard(pts)
            yield from buffered_packets
            buffered_packets, buffered_bytes = [], 0
        overshoot_count = overshoot_count + 1 if pts > pending_pts[0] else 0
        while pending_pts and (
            pending_pts[0] not in unseen_pts or overshoot_count > MAX_REORDER_PACKETS
        ):
            unseen_pts.discard(pending_pts.popleft())
            overshoot_count = 0


def _count_packets_before_preroll(packets: list[av.Packet]) -> int:
    keyframe_indices = [index for index, packet in enumerate(packets) if packet.is_keyframe]
    has_preroll = len(keyframe_indices) >= PREROLL_KEYFRAME_COUNT
    return keyframe_indices[-PREROLL_KEYFRAME_COUNT] if has_preroll else 0


def _seek_with_preroll(
    container: InputContainer, video: VideoStream, pts: int
) -> Iterator[av.Packet]:
    """Return the packets from a keyframe that is early enough to reconstruct `pts` exactly."""
    packets = _seek_to_keyframe(container, video, pts)
    for _ in range(PREROLL_KEYFRAME_COUNT):
        if (keyframe := next(packets, None)) is None:
            break
        if not is_recovery_point(video, keyframe):
            return chain([keyframe], packets)
        packets = _seek_to_keyframe(container, video, (keyframe.pts or 0) - 1)
    return packets


def _seek_to_keyframe(
    container: InputContainer, video: VideoStream, pts: int
) -> Iterator[av.Packet]:
    """Return the packets from a keyframe at or before `pts`.

    A seek can end after its target or between keyframes, so it is retried from earlier targets.
    """
    ticks_per_second = round(1 / float(video.time_base or 1))
    for backoff_s in (0, 1, 4, 16, 64, 1024, 2**17):
        target = pts - backoff_s * ticks_per_second
        is_at_start = target < (video.start_time or 0)
        if is_at_start:
            # MPEG-TS seeks by DTS, and the first keyframe's DTS can precede `start_time`.
            target = (video.start_time or 0) - ticks_per_second
        try:
            container.seek(target, stream=video)
        except av.FFmpegError:
            try:
                container.seek(0, stream=video)
            except av.FFmpegError:
                continue
        packets = iter_packets(container, video)
        keyframe = next((packet for packet in packets if packet.is_keyframe), None)
        if keyframe is not None and ((keyframe.pts or 0) <= pts or is_at_start):
            return chain([keyframe], packets)
        if is_at_start:
            break
    return iter(())
