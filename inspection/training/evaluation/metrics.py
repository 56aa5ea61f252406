"""Matching of detections to ground truth at IoU 0.5, with pycocotools."""

import contextlib
import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal

import numpy as np
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from inspection.detection.detections import Detection
from inspection.image_ops import compute_bounding_box
from inspection.serialization import Key, serializable

IouType = Literal["bbox", "segm"]


@dataclass(frozen=True)
class GroundTruth:
    """An image's size and its labeled pothole polygons, in pixels."""

    width: int
    height: int
    polygons: Sequence[np.ndarray]


@serializable
@dataclass(frozen=True)
class ConfusionCounts:
    """The confusion matrix at one confidence threshold."""

    true_positives: Annotated[int, Key("hits")]
    false_positives: Annotated[int, Key("false_alarms")]
    false_negatives: Annotated[int, Key("misses")]
    negative_images: Annotated[int, Key("clean_pictures")]
    flagged_negative_images: Annotated[int, Key("clean_pictures_flagged")]

    @property
    def precision(self) -> float:
        return self.true_positives / max(1, self.true_positives + self.false_positives)

    @property
    def recall(self) -> float:
        return self.true_positives / max(1, self.true_positives + self.false_negatives)

    @property
    def f1(self) -> float:
        return (
            2
            * self.true_positives
            / max(1, 2 * self.true_positives + self.false_positives + self.false_negatives)
        )


@dataclass(frozen=True)
class ScoringResult:
    ap50: float
    detections: np.ndarray
    """Rows of (image index, detection index, confidence, 1 if true positive else 0)."""
    potholes: np.ndarray
    """Rows of (image index, polygon index, confidence of the matched detection or 0)."""
    negative_image_confidences: np.ndarray
    """The highest confidence in each image without a labeled pothole."""

    def compute_counts(self, threshold: float) -> ConfusionCounts:
        reported = self.detections[self.detections[:, 2] >= threshold]
        true_positives = int(reported[:, 3].sum())
        return ConfusionCounts(
            true_positives=true_positives,
            false_positives=len(reported) - true_positives,
            false_negatives=len(self.potholes) - true_positives,
            negative_images=len(self.negative_image_confidences),
            flagged_negative_images=int((self.negative_image_confidences >= threshold).sum()),
        )


def _build_coco_dataset(
    ground_truths: Sequence[GroundTruth], detections_by_image: Sequence[Sequence[Detection]]
) -> Any:
    """Return a `COCO` index. Its stubs do not allow the extra keys `score` and `index`."""
    annotations: list[dict[str, Any]] = []
    for image_index, detections in enumerate(detections_by_image):
        for index, detection in enumerate(detections):
            record = detection.to_coco()
            # COCO ignores annotations outside a range of "area", so that field stores the width.
            record |= {"area": record["bbox"][2], "id": len(annotations) + 1, "index": index}
            annotations.append(record | {"image_id": image_index, "category_id": 1, "iscrowd": 0})
    coco: Any = COCO()
    images = [
        {"id": image_index, "width": ground_truth.width, "height": ground_truth.height}
        for image_index, ground_truth in enumerate(ground_truths)
    ]
    coco.dataset = {"images": images, "annotations": annotations, "categories": [{"id": 1}]}
    coco.createIndex()
    return coco


def score_detections(
    ground_truths: Sequence[GroundTruth],
    detections_by_image: Sequence[Sequence[Detection]],
    min_width_px: float = 0,
    iou_type: IouType = "bbox",
) -> ScoringResult:
    """Match detections to ground truth, ignoring potholes narrower than `min_width_px`."""
    labels = [
        [Detection(1, compute_bounding_box(polygon), polygon) for polygon in ground_truth.polygons]
        for ground_truth in ground_truths
    ]
    with contextlib.redirect_stdout(io.StringIO()):
        coco_labels = _build_coco_dataset(ground_truths, labels)
        coco_detections = _build_coco_dataset(ground_truths, detections_by_image)
        evaluation = COCOeval(coco_labels, coco_detections, iou_type)
        evaluation.params.iouThrs = np.array([0.5])
        evaluation.params.maxDets = [100]
        evaluation.params.areaRng = [[min_width_px, np.inf]]
        evaluation.evaluate()
        evaluation.accumulate()
    detections, potholes = [], []
    for result in filter(None, evaluation.evalImgs):
        matches = zip(result["dtIds"], result["dtMatches"][0], result["dtIgnore"][0], strict=True)
        detections += [
            (
                result["image_id"],
                coco_detections.anns[annotation_id]["index"],
                coco_detections.anns[annotation_id]["score"],
                match > 0,
            )
            for annotation_id, match, ignored in matches
            if not ignored
        ]
        matches = zip(result["gtIds"], result["gtMatches"][0], result["gtIgnore"], strict=True)
        potholes += [
            (
                result["image_id"],
                coco_labels.anns[annotation_id]["index"],
                coco_detections.anns[match]["score"] if match else 0,
            )
            for annotation_id, match, ignored in matches
            if not ignored
        ]
    negative_image_confidences = [
        max((detection.confidence for detection in image_detections), default=0)
        for ground_truth, image_detections in zip(ground_truths, detections_by_image, strict=True)
        if not ground_truth.polygons
    ]
    return ScoringResult(
        ap50=max(0.0, float(evaluation.eval["precision"].mean())),
        detections=np.reshape(detections, (-1, 4)),
        potholes=np.reshape(potholes, (-1, 3)),
        negative_image_confidences=np.array(negative_image_confidences),
    )
