"""Fixed-size training targets, which let the losses process a batch without a per-image loop."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from inspection.image_ops import compute_bounding_box, rasterize_polygon
from inspection.modeling.model_spec import CLASS_NAMES
from inspection.training.augmentation import TrainingSample
from inspection.training.labels import IGNORED_CLASS_ID, PADDING_CLASS_ID, POTHOLE_CLASS_ID

MASK_PX = 80


@dataclass(frozen=True)
class LabelMetadata:
    """The class and mask flag of each polygon of a sample, and its dataset's label quality."""

    class_ids: Sequence[int]
    has_masks: Sequence[bool]
    labeled_classes: frozenset[int] = frozenset({POTHOLE_CLASS_ID})
    extent_weight: float = 1.0


@dataclass(frozen=True)
class EncodedSample:
    """An image with one row per object, potholes first, padded with `PADDING_CLASS_ID`."""

    image: np.ndarray
    boxes: np.ndarray
    class_ids: np.ndarray
    has_masks: np.ndarray
    masks: np.ndarray
    """(objects, MASK_PX, MASK_PX) coverage of the whole image, in 0..255."""
    is_class_labeled: np.ndarray
    extent_weight: np.float32


def _rasterize_coverage(polygon: np.ndarray, size_px: int) -> np.ndarray:
    mask = rasterize_polygon(polygon * (2 * MASK_PX / size_px), 2 * MASK_PX, 2 * MASK_PX)
    return cv2.resize(mask * 255, (MASK_PX, MASK_PX), interpolation=cv2.INTER_AREA)


def encode_sample(
    sample: TrainingSample, metadata: LabelMetadata, capacity: int, potholes_only: bool
) -> EncodedSample:
    """Encode at most `capacity` objects. A pothole that is mostly outside the image is ignored."""
    size_px, objects = len(sample.image), []
    for polygon, class_id, has_mask in zip(
        sample.polygons, metadata.class_ids, metadata.has_masks, strict=True
    ):
        full_box = compute_bounding_box(polygon)
        box = full_box.clip(0, size_px)
        size, full_area = box[2:] - box[:2], np.prod(full_box[2:] - full_box[:2])
        is_visible = size.prod() >= max(16, min(0.3 * full_area, 0.15 * size_px**2))
        if size.min() < 2 or (class_id > POTHOLE_CLASS_ID and (potholes_only or not is_visible)):
            continue
        class_id = class_id if is_visible else IGNORED_CLASS_ID
        sort_key = class_id != POTHOLE_CLASS_ID, class_id != IGNORED_CLASS_ID, -size.prod()
        objects.append((sort_key, class_id, box, has_mask, polygon))
    objects.sort(key=lambda item: item[0])

    encoded = EncodedSample(
        image=sample.image,
        boxes=np.tile(np.array([0, 0, 1, 1], np.float32), (capacity, 1)),
        class_ids=np.full(capacity, PADDING_CLASS_ID),
        has_masks=np.zeros(capacity, bool),
        masks=np.zeros((capacity, MASK_PX, MASK_PX), np.uint8),
        is_class_labeled=np.isin(range(len(CLASS_NAMES)), list(metadata.labeled_classes)),
        extent_weight=np.float32(metadata.extent_weight),
    )
    for index, (_, class_id, box, has_mask, polygon) in enumerate(objects[:capacity]):
        encoded.boxes[index], encoded.class_ids[index] = box, class_id
        if class_id == POTHOLE_CLASS_ID:
            encoded.has_masks[index] = has_mask
            encoded.masks[index] = _rasterize_coverage(polygon, size_px)
    return encoded
