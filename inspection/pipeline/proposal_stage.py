"""The proposal stage: YOLOv9 on every sampled frame, with decoding prefetched on a thread."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import chain, islice, pairwise

import numpy as np
import shapely

from inspection.capture.frame_reader import read_frames
from inspection.capture.frame_types import Frame, FrameInfo, FrameQuality, OpenFile
from inspection.capture.image_quality import assess_image_quality
from inspection.capture.video.color_conversion import DecodedFrame
from inspection.detection.detections import Detection
from inspection.detection.detector import MIN_YOLO_CONFIDENCE, Detector
from inspection.geometry.camera import RoadPlane
from inspection.geometry.ego_motion import FlowImage, build_flow_image, compute_texture_descriptor
from inspection.geometry.road_roi import (
    ROI_HEIGHT_PX,
    ROI_WIDTH_PX,
    RoadRoi,
    build_road_roi,
    has_near_road_at_zero_pitch,
)
from inspection.geometry.self_calibration import MountSource
from inspection.image_ops import compute_bounding_box, get_box_corners, resize_image
from inspection.measurement.types import RoadImage
from inspection.modeling.runtime import has_cuda, map_parallel
from inspection.pipeline.road_images import build_road_images
from inspection.pipeline.segments import Segment
from inspection.sightings import FrameResult
from inspection.tracking.tracker import Observation

WORKING_WIDTH_PX = 1920
"""Larger frames are downsampled to this size, since no stage benefits from more pixels."""
MIN_VIDEO_CONFIDENCE = 0.12
"""Weaker proposals double the Mask R-CNN crops, and add no recall at 6 false positives a km."""
CPU_BATCH_SIZE = 6
CUDA_BATCH_SIZE = 24
EDGE_MARGIN_PX = 3
MAX_NESTED_FRACTION = 0.6
"""Maximum intersection of two full-frame boxes, as a fraction of the smaller box."""
MIN_DEPRESSION_DEG = 6.0
"""The angle below the horizon from which a full-frame detection has a usable road position."""


@dataclass(frozen=True, eq=False)
class LoadedFrame:
    """A decoded frame and its metadata."""

    frame_info: FrameInfo
    rgb: np.ndarray
    plane: RoadPlane
    """The road plane in the pixel coordinates of `rgb`."""
    frame_size: tuple[int, int]
    """Width and height before downsampling."""
    road_images: tuple[RoadImage, ...] = ()
    """This video frame and the decoded ones around it, in time order, for measuring parallax."""


type FrameDetection = tuple[LoadedFrame, Detection]


@dataclass(frozen=True, eq=False)
class FrameProposals:
    frame_result: FrameResult
    frame: LoadedFrame | None = None
    roi: RoadRoi | None = None
    warped_image: np.ndarray | None = None
    texture: np.ndarray | None = None
    flow_image: FlowImage | None = None
    """Present if the frame is tracked by image motion."""
    observations: tuple[Observation[FrameDetection], ...] = ()


def load_frame(frame_info: FrameInfo, frame: Frame, segment: Segment) -> LoadedFrame:
    scale = WORKING_WIDTH_PX / max(frame.width, frame.height, WORKING_WIDTH_PX)
    rgb = frame.to_rgb(round(frame.width * scale))
    plane = RoadPlane(
        segment.camera.apply_exif_hfov(frame_info.hfov_deg), rgb.shape[1], rgb.shape[0]
    )
    road_images: tuple[RoadImage, ...] = ()
    if isinstance(frame, DecodedFrame) and frame_info.video_s is not None:
        frames_by_time = {**frame.preceding_frames, frame_info.video_s: frame}
        road_images = build_road_images(frames_by_time.items(), plane)
    return LoadedFrame(frame_info, rgb, plane, (frame.width, frame.height), road_images)


def _append_following_images(frames: Iterable[FrameProposals]) -> Iterator[FrameProposals]:
    """Extend each frame's `road_images` up to the next sampled frame of its file."""
    for current, following in pairwise(chain(frames, [None])):
        assert current is not None
        frame, next_frame = current.frame, following and following.frame
        if frame and next_frame and frame.frame_info.file == next_frame.frame_info.file:
            road_images = frame.road_images + next_frame.road_images
            current = replace(current, frame=replace(frame, road_images=road_images))
        yield current


def _preprocess_frame(
    frame_info: FrameInfo, frame: Frame | None, segment: Segment
) -> FrameProposals:
    if frame is None:
        return FrameProposals(FrameResult(frame_info, FrameQuality.CORRUPT))
    loaded_frame = load_frame(frame_info, frame, segment)
    rgb, plane = loaded_frame.rgb, loaded_frame.plane
    if frame_info.video_s is None:
        quality = assess_image_quality(resize_image(rgb[len(rgb) // 3 :], 480, 240))
        return FrameProposals(FrameResult(frame_info, quality), loaded_frame)
    roi = build_road_roi(plane, segment.roi_length_m)
    warped_image = roi.warp_image(rgb)
    # The assumed pitch would project distant road above the hood line to a short range.
    is_near_road_occluded = (
        segment.mount_source is MountSource.UNKNOWN
        and plane.camera.hood_line < 1
        and not has_near_road_at_zero_pitch(plane)
    )
    quality = (
        FrameQuality.NO_NEAR_ROAD if is_near_road_occluded else roi.assess_quality(warped_image)
    )
    frame_result = FrameResult(frame_info, quality, roi.range_m)
    has_odometer = frame_info.pose is not None and frame_info.pose.odometer_m is not None
    needs_flow = segment.searches_full_frame or not (segment.tracks_by_gps and has_odometer)
    return FrameProposals(
        frame_result=frame_result,
        frame=loaded_frame,
        roi=roi,
        warped_image=warped_image,
        texture=compute_texture_descriptor(warped_image),
        flow_image=build_flow_image(frame_info, rgb, plane) if needs_flow else None,
    )


def _build_observation(
    loaded_frame: LoadedFrame, detection: Detection, is_truncated: bool, min_row_px: float = 0
) -> Observation[FrameDetection]:
    """Build an observation. A box above `min_row_px` is projected as if it started at that row."""
    left, top, right, bottom = detection.box
    center = (left + right) / 2, (top + bottom) / 2
    sides = [(left, center[1]), (right, center[1]), (center[0], bottom), (center[0], top), center]
    # With uncalibrated extrinsics, a pothole in a photo can lie above the assumed horizon.
    pixels = np.add(sides, (0, max(0, min_row_px - top)))
    road_points_m = np.nan_to_num(loaded_frame.plane.to_road(pixels), nan=1e3)
    size_m = abs(road_points_m[[1, 3], [0, 1]] - road_points_m[[0, 2], [0, 1]]) + 0.01
    rows_per_m = (bottom - top) / size_m[1]
    quality_score = rows_per_m * detection.confidence**0.3 * (0.05 if is_truncated else 1)
    return Observation(
        box=detection.box,
        position_m=road_points_m[4],
        size_m=size_m,
        quality_score=quality_score,
        payload=(loaded_frame, detection),
    )


def _is_truncated(detection: Detection, width: int, height: int) -> bool:
    return bool((abs(detection.box - (0, 0, width, height)) < EDGE_MARGIN_PX).any())


def _build_roi_observation(
    loaded_frame: LoadedFrame, roi: RoadRoi, detection: Detection
) -> Observation[FrameDetection]:
    polygon = roi.to_frame_pixels(detection.polygon)
    side_midpoints = np.tile(get_box_corners(detection.box).mean(0), (4, 1))
    side_midpoints[[0, 1, 2, 3], [0, 1, 0, 1]] = detection.box
    box = compute_bounding_box(np.concatenate([polygon, roi.to_frame_pixels(side_midpoints)]))
    is_truncated = _is_truncated(detection, ROI_WIDTH_PX, ROI_HEIGHT_PX)
    return _build_observation(
        loaded_frame, Detection(detection.confidence, box, polygon), is_truncated
    )


def _detect_in_rois(batch: list[FrameProposals], detector: Detector) -> Iterator[FrameProposals]:
    """Run YOLOv9 on each ROI, including low-quality frames, whose detections are still valid."""
    roi_images = {
        proposals: proposals.warped_image
        for proposals in batch
        if proposals.warped_image is not None
        and detector.is_accepted_by_classifier(proposals.warped_image)
    }
    batch_detections = detector.yolo.detect_batch(list(roi_images.values()), MIN_VIDEO_CONFIDENCE)
    detections_by_frame = dict(zip(roi_images, batch_detections, strict=True))
    for proposals in batch:
        if proposals.frame and proposals.roi:
            observations = [
                _build_roi_observation(proposals.frame, proposals.roi, detection)
                for detection in detections_by_frame.get(proposals, ())
            ]
            proposals = replace(proposals, observations=tuple(observations))
        yield proposals


def _detect_in_photos(batch: list[FrameProposals], detector: Detector) -> Iterator[FrameProposals]:
    def detect_in_photo(proposals: FrameProposals) -> FrameProposals:
        if not proposals.frame or not detector.is_accepted_by_classifier(proposals.frame.rgb):
            return proposals
        detections = detector.yolo.detect_multiscale(proposals.frame.rgb, MIN_YOLO_CONFIDENCE)
        return replace(
            proposals,
            observations=tuple(
                _build_observation(proposals.frame, detection, False) for detection in detections
            ),
        )

    return map_parallel(detect_in_photo, batch)


def _suppress_nested_detections(detections: list[Detection]) -> list[Detection]:
    """Keep the first of nested `detections`, since a pothole's part would start a second track."""
    kept: dict[shapely.Polygon, Detection] = {}
    for detection in detections:
        box = shapely.box(*detection.box)
        if all(
            (box & other).area <= MAX_NESTED_FRACTION * min(box.area, other.area) for other in kept
        ):
            kept[box] = detection
    return list(kept.values())


def _detect_in_full_frames(
    batch: list[FrameProposals], detector: Detector
) -> Iterator[FrameProposals]:
    """Search each video frame above its hood line, at the scales of a photo."""

    def detect_in_frame(proposals: FrameProposals) -> FrameProposals:
        if not (frame := proposals.frame) or not detector.is_accepted_by_classifier(frame.rgb):
            return proposals
        camera = frame.plane.camera
        image = frame.rgb[: round(frame.plane.height * camera.hood_line)]
        max_range_m = camera.height_m / np.tan(np.radians(MIN_DEPRESSION_DEG))
        min_row_px = frame.plane.to_pixels(np.array([0, max_range_m]))[1]
        observations = [
            _build_observation(
                frame, detection, _is_truncated(detection, *image.shape[1::-1]), min_row_px
            )
            for detection in _suppress_nested_detections(
                detector.yolo.detect_potholes(image, MIN_VIDEO_CONFIDENCE)
            )
        ]
        return replace(proposals, observations=tuple(observations))

    return map_parallel(detect_in_frame, batch)


def generate_proposals(
    segment: Segment, open_file: OpenFile, detector: Detector
) -> Iterator[FrameProposals]:
    frames = read_frames(segment.frame_infos, open_file, cuda=has_cuda(), keep_preceding=True)
    preprocessed_frames = _append_following_images(
        _preprocess_frame(frame_info, frame, segment) for frame_info, frame in frames
    )
    detect_in_video = _detect_in_full_frames if segment.searches_full_frame else _detect_in_rois
    detect_in_batch = (
        _detect_in_photos if segment.frame_infos[0].video_s is None else detect_in_video
    )

    def read_next_batch() -> list[FrameProposals]:
        return list(islice(preprocessed_frames, CUDA_BATCH_SIZE if has_cuda() else CPU_BATCH_SIZE))

    with ThreadPoolExecutor(1) as decoder:
        next_batch = decoder.submit(read_next_batch)
        while batch := next_batch.result():
            next_batch = decoder.submit(read_next_batch)
            yield from detect_in_batch(batch, detector)
