"""Single-model detections, two-model candidates, non-maximum suppression and box voting."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from inspection.detection.ensemble import EnsembleConfig, EnsembleScores
from inspection.image_ops import blend_polygons, compute_box_ious


@dataclass(frozen=True, eq=False)
class Detection:
    confidence: float
    box: np.ndarray
    """Left, top, right, bottom, in pixels."""
    polygon: np.ndarray
    """The mask's contour, (points, 2)."""

    def apply_transform(self, scale: np.ndarray, shift: np.ndarray | float = 0.0) -> "Detection":
        box = (self.box.reshape(2, 2) * scale + shift).ravel()
        return Detection(self.confidence, box, self.polygon * scale + shift)

    def flip_horizontally(self, width: float) -> "Detection":
        flipped = self.apply_transform(np.array([-1, 1]), np.array([width, 0]))
        return Detection(self.confidence, flipped.box[[2, 1, 0, 3]], flipped.polygon)

    def to_coco(self) -> dict[str, Any]:
        left, top, right, bottom = self.box.tolist()
        return {
            "bbox": [round(value, 2) for value in (left, top, right - left, bottom - top)],
            "score": round(self.confidence, 5),
            "segmentation": [self.polygon.round(2).ravel().tolist()],
        }


@dataclass(frozen=True, eq=False)
class Candidate:
    """A YOLOv9 detection and the matching Mask R-CNN detection, if any."""

    yolo: Detection
    mask_rcnn: Detection | None
    ensemble_scores: EnsembleScores

    def fuse_detections(self, ensemble_config: EnsembleConfig) -> Detection:
        confidence = ensemble_config.compute_confidence(self.ensemble_scores)
        yolo, mask_rcnn = self.yolo, self.mask_rcnn
        if mask_rcnn is None or not ensemble_config.is_pair(self.ensemble_scores):
            best = mask_rcnn if mask_rcnn and mask_rcnn.confidence > yolo.confidence else yolo
            return Detection(confidence, best.box, best.polygon)
        weight = ensemble_config.compute_yolo_weight(self.ensemble_scores)
        return Detection(
            confidence,
            weight * yolo.box + (1 - weight) * mask_rcnn.box,
            blend_polygons(yolo.polygon, mask_rcnn.polygon, weight),
        )


def non_max_suppression(
    boxes: np.ndarray, confidences: Sequence[float], max_iou: float
) -> list[int]:
    """Return the indices of the boxes that pass suppression, by descending confidence."""
    remaining, kept = np.argsort(np.negative(confidences), kind="stable"), []
    while len(remaining):
        kept.append(int(remaining[0]))
        remaining = remaining[1:][
            compute_box_ious(boxes[remaining[0]], boxes[remaining[1:]])[0] <= max_iou
        ]
    return kept


def suppress_duplicates(detections: Sequence[Detection], max_iou: float) -> list[Detection]:
    boxes = np.array([detection.box for detection in detections])
    return [
        detections[index]
        for index in non_max_suppression(
            boxes, [detection.confidence for detection in detections], max_iou
        )
    ]


def apply_box_voting(
    target: Detection, detections: Sequence[Detection], min_iou: float
) -> Detection:
    """Fit `target` to the mean of the boxes that overlap it, weighted by squared confidence."""
    boxes = np.array([detection.box for detection in detections])
    weights = np.square([detection.confidence for detection in detections]) * (
        compute_box_ious(target.box, boxes)[0] > min_iou
    )
    if not weights.any():
        return target
    box = weights @ boxes / weights.sum()
    scale = (box[2:] - box[:2]) / (target.box[2:] - target.box[:2])
    return target.apply_transform(scale, box[:2] - target.box[:2] * scale)
