"""Multi-object tracking on the road plane, so that each pothole is counted once."""

__lazy_modules__ = ["scipy.optimize"]

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import linear_sum_assignment

from inspection.geometry.camera import Camera
from inspection.geometry.ego_motion import MAX_UNMEASURED_INTERVAL_S, EgoMotion
from inspection.image_ops import compute_box_ious

PITCH_UNCERTAINTY_DEG = 1.2
UNCALIBRATED_PITCH_UNCERTAINTY_DEG = 4.0
STATIC_WINDOW_RADIUS_FRAMES = 4
"""A box is camera-fixed if it recurs in several frames within this radius."""
MIN_STATIC_IOU = 0.55
MIN_STATIC_FRAME_COUNT = 3
MIN_RECURRENCE_FRACTION = 0.12
"""A box is also camera-fixed if it recurs in this fraction of the frames with measured motion."""
MIN_RECURRENCE_FRAME_COUNT = 6
MIN_APPROACH_DISTANCE_M = 1.0
MAX_UNMEASURED_TURN_RAD = 0.12
"""The maximum heading change between two frames that is assumed without a GPS track."""
STALE_COST = 0.5
STALE_FRAME_COUNT = 5
"""A tracklet's gate widens while it is undetected, so a recently detected one is preferred."""
GATED_COST = 1e6

StaticBox = np.ndarray
"""The last box of a tracklet whose range did not decrease."""


@dataclass(frozen=True, eq=False)
class Footprint:
    """An `Observation`'s extent on the road, without the payload that keeps its frame in memory."""

    position_m: np.ndarray
    size_m: np.ndarray


@dataclass(frozen=True, eq=False)
class Observation[Payload]:
    """One detection in one frame."""

    box: np.ndarray
    position_m: np.ndarray
    """Its center: right of and ahead of the camera."""
    size_m: np.ndarray
    """Across and along the road."""
    quality_score: float
    """Higher for a view that is better for measurement."""
    payload: Payload

    @property
    def footprint(self) -> Footprint:
        return Footprint(self.position_m, self.size_m)


@dataclass(eq=False)
class Tracklet[Payload]:
    """One tracked object. Only its best observations are kept, which bounds memory use."""

    best_observations_by_frame: dict[int, Observation[Payload]]
    """By descending quality score."""
    footprints_by_frame: dict[int, Footprint]
    initial_range_m: float
    last_observation: Observation[Payload]
    last_frame_index: int
    predicted_position_m: np.ndarray
    uncertainty_m: float = 0.0
    unmeasured_duration_s: float = 0.0

    def add_observation(
        self, observation: Observation[Payload], frame_index: int, max_observations: int
    ) -> None:
        items = [*self.best_observations_by_frame.items(), (frame_index, observation)]
        items.sort(key=lambda item: -item[1].quality_score)
        self.best_observations_by_frame = dict(items[:max_observations])
        self.footprints_by_frame[frame_index] = observation.footprint
        self.last_observation = observation
        self.last_frame_index = frame_index
        self.predicted_position_m = observation.position_m
        self.uncertainty_m = 0.0
        self.unmeasured_duration_s = 0.0

    def predict_position(self, motion: EgoMotion) -> None:
        self.predicted_position_m = motion.transform_points(self.predicted_position_m)
        if motion.is_measured:
            self.uncertainty_m = math.hypot(self.uncertainty_m, motion.uncertainty_m)
        else:
            self.uncertainty_m += motion.uncertainty_m
            self.unmeasured_duration_s += motion.elapsed_s

    @property
    def best_observations(self) -> list[Observation[Payload]]:
        return list(self.best_observations_by_frame.values())

    @property
    def static_box(self) -> StaticBox | None:
        has_approached = (
            self.initial_range_m - self.last_observation.position_m[1] > MIN_APPROACH_DISTANCE_M
        )
        return None if has_approached else self.last_observation.box

    @property
    def is_expired(self) -> bool:
        return (
            self.predicted_position_m[1] + self.uncertainty_m < -1
            or self.unmeasured_duration_s > MAX_UNMEASURED_INTERVAL_S
        )


def compute_lateral_uncertainty_m(range_m: float) -> float:
    """Return the maximum lateral error of a predicted road position at `range_m`."""
    return 0.25 + 0.04 * range_m


def compute_range_uncertainty_m(camera: Camera, range_m: float) -> float:
    """Return the maximum error of `range_m` that is due to the uncertain pitch."""
    uncertainty_deg = (
        PITCH_UNCERTAINTY_DEG if camera.calibrated else UNCALIBRATED_PITCH_UNCERTAINTY_DEG
    )
    return min(math.radians(uncertainty_deg) / camera.height_m * range_m**2, 0.6 * abs(range_m))


def _count_frames_with_box(box: StaticBox, boxes_by_frame: Sequence[np.ndarray]) -> int:
    return sum(
        bool((compute_box_ious(box, boxes) > MIN_STATIC_IOU).any()) for boxes in boxes_by_frame
    )


class Tracker[Payload]:
    """A tracker that takes each frame's observations in order and returns finished tracklets."""

    def __init__(self, camera: Camera, max_observations: int, hand_held: bool = False) -> None:
        self._max_observations = max_observations
        self._hand_held = hand_held
        self._camera = camera
        self._active_tracklets: list[Tracklet[Payload]] = []
        self._expired_tracklets: list[Tracklet[Payload]] = []
        self._boxes_by_moving_frame: dict[int, np.ndarray] = {}
        self._measured_motion_boxes: list[np.ndarray] = []

    def update_tracklets(
        self,
        frame_index: int,
        motion: EgoMotion | None,
        observations: Sequence[Observation[Payload]],
    ) -> list[Tracklet[Payload]]:
        for tracklet in self._active_tracklets:
            if motion:
                tracklet.predict_position(motion)
        self._expired_tracklets += [
            tracklet for tracklet in self._active_tracklets if not motion or tracklet.is_expired
        ]
        self._active_tracklets = [
            tracklet for tracklet in self._active_tracklets if motion and not tracklet.is_expired
        ]
        if motion and not motion.is_stationary and not self._hand_held:
            self._boxes_by_moving_frame[frame_index] = np.array(
                [observation.box for observation in observations]
            )
            if motion.is_measured:
                self._measured_motion_boxes.append(self._boxes_by_moving_frame[frame_index])

        costs = np.reshape(
            [
                self._compute_association_cost(tracklet, observation)
                + STALE_COST
                * min(1, (frame_index - tracklet.last_frame_index - 1) / STALE_FRAME_COUNT)
                for tracklet in self._active_tracklets
                for observation in observations
            ],
            (len(self._active_tracklets), len(observations)),
        )
        pairs = zip(*linear_sum_assignment(costs.clip(max=2 + STALE_COST)), strict=True)
        matches = {
            int(column): self._active_tracklets[row]
            for row, column in pairs
            if costs[row, column] < GATED_COST
        }
        for index, observation in enumerate(observations):
            if index in matches:
                matches[index].add_observation(observation, frame_index, self._max_observations)
            else:
                self._active_tracklets.append(
                    Tracklet(
                        best_observations_by_frame={frame_index: observation},
                        footprints_by_frame={frame_index: observation.footprint},
                        initial_range_m=observation.position_m[1],
                        last_observation=observation,
                        last_frame_index=frame_index,
                        predicted_position_m=observation.position_m,
                    )
                )
        return self._pop_finished_tracklets(frame_index - STATIC_WINDOW_RADIUS_FRAMES)

    def flush_tracklets(self) -> list[Tracklet[Payload]]:
        self._expired_tracklets += self._active_tracklets
        self._active_tracklets = []
        return self._pop_finished_tracklets(math.inf)

    def is_static_artifact(self, box: StaticBox | None) -> bool:
        """Return whether `box` is an intermittent camera-fixed artifact; call after flushing."""
        min_frame_count = max(
            MIN_RECURRENCE_FRAME_COUNT, MIN_RECURRENCE_FRACTION * len(self._measured_motion_boxes)
        )
        return (
            box is not None
            and _count_frames_with_box(box, self._measured_motion_boxes) >= min_frame_count
        )

    def _pop_finished_tracklets(self, max_frame_index: float) -> list[Tracklet[Payload]]:
        finished = [
            tracklet
            for tracklet in self._expired_tracklets
            if tracklet.last_frame_index <= max_frame_index
        ]
        self._expired_tracklets = [
            tracklet
            for tracklet in self._expired_tracklets
            if tracklet.last_frame_index > max_frame_index
        ]
        return [tracklet for tracklet in finished if not self._is_camera_fixed(tracklet)]

    def _is_camera_fixed(self, tracklet: Tracklet[Payload]) -> bool:
        """Return whether `tracklet` is static during vehicle motion: lens dirt, hood or caption."""
        window_indices = range(
            tracklet.last_frame_index - STATIC_WINDOW_RADIUS_FRAMES,
            tracklet.last_frame_index + STATIC_WINDOW_RADIUS_FRAMES + 1,
        )
        window_boxes = [
            self._boxes_by_moving_frame[index]
            for index in window_indices
            if index != tracklet.last_frame_index and index in self._boxes_by_moving_frame
        ]
        return (
            tracklet.static_box is not None
            and _count_frames_with_box(tracklet.static_box, window_boxes) >= MIN_STATIC_FRAME_COUNT
        )

    def _compute_association_cost(
        self, tracklet: Tracklet[Payload], observation: Observation[Payload]
    ) -> float:
        """Return a cost below 2 inside the gate, and `GATED_COST` outside it.

        The gate grows with range, since a small pitch error displaces a distant point greatly.
        """
        range_m = max(tracklet.last_observation.position_m[1], observation.position_m[1])
        size_m = np.maximum(tracklet.last_observation.size_m, observation.size_m)
        range_uncertainty_m = compute_range_uncertainty_m(self._camera, range_m)
        across_gate_m = compute_lateral_uncertainty_m(range_m) + range_uncertainty_m * abs(
            observation.position_m[0]
        ) / max(range_m, 1)
        across_gate_m += MAX_UNMEASURED_TURN_RAD * range_m if tracklet.unmeasured_duration_s else 0
        gate_m = (
            np.array([across_gate_m, tracklet.uncertainty_m + range_uncertainty_m + 0.2])
            + 0.3 * size_m
        )
        residuals = abs(observation.position_m - tracklet.predicted_position_m) / gate_m
        # A constant pitch error cannot make a pothole recede; only the vehicle's pitching can.
        recession_m = observation.position_m[1] - max(
            tracklet.last_observation.position_m[1], tracklet.predicted_position_m[1]
        )
        pitching_m = math.radians(PITCH_UNCERTAINTY_DEG) / self._camera.height_m * range_m**2
        has_receded = recession_m > pitching_m + tracklet.uncertainty_m + 0.3 * size_m[1] + 0.2
        if residuals.max() > 1 or (has_receded and not self._hand_held):
            return GATED_COST
        size_difference = (
            1 - min(tracklet.last_observation.size_m[0], observation.size_m[0]) / size_m[0]
        )
        # Without measured motion, the longitudinal residual carries little information.
        return float(
            0.7 * residuals[0]
            + (0.1 if tracklet.unmeasured_duration_s else 0.7) * residuals[1]
            + 0.5 * size_difference
        )
