"""Hard negative mining: YOLOv9's false positives on the training images, for all the networks."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from tqdm import tqdm

from inspection.detection.detections import Detection
from inspection.detection.detector import MIN_YOLO_CONFIDENCE
from inspection.detection.yolo import Yolo
from inspection.geometry.camera import Camera, RoadPlane
from inspection.geometry.road_roi import build_road_roi
from inspection.image_ops import compute_bounding_box, compute_box_ious
from inspection.modeling.runtime import map_parallel
from inspection.training.labels import LabeledImage, TrainingDataset

MAX_GROUND_TRUTH_IOU = 0.3
MAX_DETECTIONS_PER_PATH = 8
PHOTO_PATH_INTERVAL = 3
"""Every third vehicle frame is also mined as a photo, since surveys can consist of stills."""


def _detect_in_roi(yolo: Yolo, image: np.ndarray, camera: Camera) -> list[Detection]:
    roi = build_road_roi(RoadPlane(camera, image.shape[1], image.shape[0]))
    detections = []
    for detection in yolo.detect_batch([roi.warp_image(image)], MIN_YOLO_CONFIDENCE)[0]:
        polygon = roi.to_frame_pixels(detection.polygon)
        detections.append(Detection(detection.confidence, compute_bounding_box(polygon), polygon))
    return detections


def mine_hard_negatives(yolo: Yolo, datasets: Sequence[TrainingDataset]) -> dict[Path, np.ndarray]:
    """Return each image's false positives as rows of a normalized box and a confidence.

    A dataset with a camera takes the video path, through the warped road ROI.
    """

    def find_false_positives(
        item: tuple[int, LabeledImage, Camera | None],
    ) -> tuple[Path, np.ndarray]:
        index, labeled_image, camera = item
        image, polygons = labeled_image.load_sample()
        detections = _detect_in_roi(yolo, image, camera)[:MAX_DETECTIONS_PER_PATH] if camera else []
        if not camera or index % PHOTO_PATH_INTERVAL == 0:
            detections += yolo.detect_potholes(image, MIN_YOLO_CONFIDENCE)[:MAX_DETECTIONS_PER_PATH]
        rows = np.reshape(
            [(*detection.box, detection.confidence) for detection in detections], (-1, 5)
        )
        ious = compute_box_ious(
            rows[:, :4], np.array([compute_bounding_box(polygon) for polygon in polygons])
        )
        rows[:, :4] /= image.shape[1::-1] * 2
        return labeled_image.path, rows[ious.max(1, initial=0) < MAX_GROUND_TRUTH_IOU]

    items = [
        (index, image, dataset.options.camera)
        for dataset in datasets
        for index, image in enumerate(dataset.images)
    ]
    hard_negatives = map_parallel(find_false_positives, items)
    return dict(iter(tqdm(hard_negatives, "Mining hard negatives", len(items), mininterval=5)))
