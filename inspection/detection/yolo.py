"""YOLOv9-seg inference: from images to boxes, confidences and polygons."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

import cv2
import numpy as np

from inspection.detection.detections import Detection, non_max_suppression, suppress_duplicates
from inspection.image_ops import MASK_THRESHOLD, compute_box_ious, mask_to_polygon, resize_image
from inspection.modeling.model_spec import STRIDES, ModelSpec, compute_logit
from inspection.modeling.runtime import NetworkOutputs, Runtime

PROTOTYPE_STRIDE = 4
MASK_PX = 48
MAX_IOU = 0.5
MAX_ANCHORS = 600
MAX_DETECTIONS = 40
COVER_LOGIT_MARGIN = 3.0
"""A round pothole also scores high as a cover, so a veto needs 20 times the pothole's odds."""
# Without a camera model, object scale is unknown, so photos are processed at several resolutions.
COARSE_PX = 288
CLOSE_UP_SCALES_PX = (448,)
DISTANT_SCALES_PX = (448, 640, 1024)
MAX_UPSCALE_FACTOR = 1.5
CLOSE_UP_CONFIDENCE = 0.2
CLOSE_UP_AREA_FRACTION = 0.15**2
"""A larger detection indicates a close-up, where stones cause false positives at finer scales."""
WEAK_CONFIDENCE_THRESHOLD = 0.08
MAX_DETECTIONS_INCLUDING_WEAK = 10
"""Each detection costs a Mask R-CNN inference, so weak ones are kept only up to this count."""


@lru_cache(maxsize=16)
def _generate_anchors(height: int, width: int) -> np.ndarray:
    """Return the (anchors, 3) x, y and stride of each anchor, in network output order."""
    levels = []
    for stride in STRIDES:
        y, x = (np.indices((height // stride, width // stride)).reshape(2, -1) + 0.5) * stride
        levels.append(np.stack([x, y, np.full_like(x, stride)], axis=1))
    return np.concatenate(levels)


def _decode_boxes(distributions: np.ndarray, anchors: np.ndarray) -> np.ndarray:
    """Decode boxes; each side's anchor distance is the mean of a distribution over strides."""
    logits = distributions.T.reshape(len(anchors), 4, len(distributions) // 4)
    weights = np.exp(logits - logits.max(-1, keepdims=True))
    distances = weights @ np.arange(weights.shape[-1]) / weights.sum(-1) * anchors[:, 2:]
    return np.hstack([anchors[:, :2] - distances[:, :2], anchors[:, :2] + distances[:, 2:]])


def _decode_polygon(
    coefficients: np.ndarray, prototypes: np.ndarray, box: np.ndarray
) -> np.ndarray:
    logits = np.einsum("c,chw->hw", coefficients, prototypes)
    step = (box[2:] - box[:2]) / MASK_PX / PROTOTYPE_STRIDE
    start = box[:2] / PROTOTYPE_STRIDE + step / 2 - 0.5
    box_logits = cv2.warpAffine(
        logits,
        np.column_stack([np.diag(step), start]),
        (MASK_PX, MASK_PX),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_REPLICATE,
    )
    return mask_to_polygon(box_logits > compute_logit(np.array(MASK_THRESHOLD)), box)


def _compute_input_size(photo: np.ndarray, max_side_px: int) -> tuple[int, int]:
    size = np.array(photo.shape[1::-1])
    scale = min(max_side_px / size.max(), MAX_UPSCALE_FACTOR)
    width, height = np.maximum(1, np.round(size * scale / STRIDES[-1])) * STRIDES[-1]
    return int(width), int(height)


def _limit_weak_detections(detections: list[Detection]) -> list[Detection]:
    """Truncate `detections`, sorted by descending confidence, dropping only weak ones."""
    strong_count = sum(
        detection.confidence >= WEAK_CONFIDENCE_THRESHOLD for detection in detections
    )
    return detections[: max(MAX_DETECTIONS_INCLUDING_WEAK, strong_count)]


class Yolo:
    def __init__(self, model: ModelSpec, runtime: Runtime) -> None:
        self.model = model
        self._runtime = runtime

    def detect_batch(
        self, images: Sequence[np.ndarray], min_confidence: float
    ) -> list[list[Detection]]:
        """Detect potholes in `images`, which share one size with sides that are multiples of 32."""
        return [
            self._decode_outputs(outputs, image.shape[0], image.shape[1], min_confidence)
            for outputs, image in zip(self._runtime(images), images, strict=True)
        ]

    def _detect_single_scale(
        self, input_size: tuple[int, int], photo: np.ndarray, min_confidence: float
    ) -> list[Detection]:
        (detections,) = self.detect_batch([resize_image(photo, *input_size)], min_confidence)
        return [
            detection.apply_transform(np.divide(photo.shape[1::-1], input_size))
            for detection in _limit_weak_detections(detections)
        ]

    def detect_multiscale(self, photo: np.ndarray, min_confidence: float) -> list[Detection]:
        """Return the coarse scale's detections, then the merged detections of the finer scales."""
        coarse = self._detect_single_scale(
            _compute_input_size(photo, COARSE_PX), photo, min(min_confidence, CLOSE_UP_CONFIDENCE)
        )
        is_close_up = any(
            detection.confidence >= CLOSE_UP_CONFIDENCE
            and np.prod(detection.box[2:] - detection.box[:2])
            >= CLOSE_UP_AREA_FRACTION * photo[..., 0].size
            for detection in coarse
        )
        scales_px = CLOSE_UP_SCALES_PX if is_close_up else DISTANT_SCALES_PX
        detections_by_scale = [
            self._detect_single_scale(input_size, photo, min_confidence)
            for input_size in sorted({_compute_input_size(photo, side) for side in scales_px})
        ]
        merged = suppress_duplicates(list(chain(*detections_by_scale)), MAX_IOU)
        fine = _limit_weak_detections(merged)
        return [detection for detection in coarse if detection.confidence >= min_confidence] + fine

    def detect_potholes(self, photo: np.ndarray, min_confidence: float) -> list[Detection]:
        return suppress_duplicates(self.detect_multiscale(photo, min_confidence), MAX_IOU)

    def _decode_outputs(
        self, outputs: NetworkOutputs, height: int, width: int, min_confidence: float
    ) -> list[Detection]:
        # Only a model with a cover class has the fifth output.
        logits, distributions, coefficients, prototypes, *cover_logits = outputs
        confidences = self.model.compute_confidence(logits)

        def decode_top_anchors(
            scores: np.ndarray, min_score: float
        ) -> tuple[np.ndarray, np.ndarray]:
            indices = np.flatnonzero(scores >= min_score)
            indices = indices[np.argsort(-scores[indices])[:MAX_ANCHORS]]
            anchors = _generate_anchors(height, width)[indices]
            boxes = _decode_boxes(distributions[:, indices], anchors)
            return indices, boxes.clip(0, (width, height) * 2)

        indices, boxes = decode_top_anchors(confidences, min_confidence)
        kept = non_max_suppression(boxes, confidences[indices].tolist(), MAX_IOU)
        indices, boxes = indices[kept], boxes[kept]
        if cover_logits and kept:
            # Compare raw logits, since only the pothole class is calibrated.
            cover_scores = cover_logits[0] - COVER_LOGIT_MARGIN
            cover_indices, cover_boxes = decode_top_anchors(cover_scores, logits[indices].min())
            is_cover = (
                (compute_box_ious(boxes, cover_boxes) > MAX_IOU)
                & (cover_scores[cover_indices] > logits[indices, None])
            ).any(1)
            indices, boxes = indices[~is_cover], boxes[~is_cover]
        return [
            Detection(
                float(confidences[index]),
                box,
                _decode_polygon(coefficients[:, index], prototypes, box),
            )
            for index, box in zip(indices[:MAX_DETECTIONS], boxes[:MAX_DETECTIONS], strict=True)
        ]
