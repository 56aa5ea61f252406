"""Mask R-CNN inference: from square crops to boxes, confidences and polygons."""

from collections.abc import Sequence

import cv2
import numpy as np

from inspection.detection.crops import compute_tile_windows
from inspection.detection.detections import Detection, suppress_duplicates
from inspection.image_ops import (
    CONTOUR_GRID_PX,
    MASK_THRESHOLD,
    crop_image,
    mask_to_polygon,
    resize_image,
)
from inspection.modeling.model_spec import CROP_PX, ModelSpec, compute_logit
from inspection.modeling.runtime import Runtime


def crop_to_image_coordinates(detection: Detection, window: np.ndarray) -> Detection:
    return detection.apply_transform((window[2:] - window[:2]) / CROP_PX, window[:2])


class MaskRcnn:
    """Post-processing for a runtime that returns each crop's scores, boxes and per-box masks."""

    def __init__(self, model: ModelSpec, runtime: Runtime) -> None:
        self.model = model
        self._runtime = runtime

    def detect_batch(
        self, crops: Sequence[np.ndarray], min_confidence: float
    ) -> list[list[Detection]]:
        return [
            [
                Detection(
                    float(confidence),
                    box.astype(float),
                    mask_to_polygon(
                        cv2.resize(mask, (CONTOUR_GRID_PX, CONTOUR_GRID_PX)) > MASK_THRESHOLD, box
                    ),
                )
                for confidence, box, mask in zip(
                    self.model.compute_confidence(compute_logit(scores)), boxes, masks, strict=True
                )
                if confidence >= min_confidence and np.all(box[2:] > box[:2])
            ]
            for scores, boxes, masks in self._runtime(crops)
        ]

    def detect_batch_flipped(
        self, crops: Sequence[np.ndarray], min_confidence: float
    ) -> list[list[Detection]]:
        """Run `detect_batch` on horizontally flipped crops, for test-time augmentation."""
        return [
            [detection.flip_horizontally(CROP_PX) for detection in detections]
            for detections in self.detect_batch(
                [cv2.flip(crop, 1) for crop in crops], min_confidence
            )
        ]

    def detect_potholes(self, photo: np.ndarray, min_confidence: float) -> list[Detection]:
        """Detect potholes with Mask R-CNN alone, on tiles instead of proposals."""
        size = photo.shape[1::-1]
        tiles = compute_tile_windows(size[0], size[1], level_count=3)
        crops = [resize_image(crop_image(photo, tile), CROP_PX, CROP_PX) for tile in tiles]
        image_detections = []
        for tile, detections in zip(tiles, self.detect_batch(crops, min_confidence), strict=True):
            inner_sides = tile != (0, 0, *size)
            for detection in detections:
                touched_sides = abs(detection.box - (0, 0, CROP_PX, CROP_PX)) < 4
                if not (touched_sides & inner_sides).any():
                    image_detections.append(crop_to_image_coordinates(detection, tile))
        return suppress_duplicates(image_detections, 0.3)
