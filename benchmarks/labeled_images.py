"""Loading of the labeled sample images, and inference on them."""

from collections.abc import Callable

import numpy as np

from benchmarks.rendered_drives import get_samples_directory
from inspection.detection.detections import Detection
from inspection.modeling.runtime import map_parallel
from inspection.training.datasets import read_dataset
from inspection.training.evaluation.metrics import GroundTruth
from inspection.training.labels import LabeledImage

MIN_WIDTHS_PX = {"handheld": 0, "survey": 24}


def load_labeled_images(name: str, split: str = "train") -> list[LabeledImage]:
    return read_dataset(get_samples_directory() / "data/potholes" / name, split)


def run_detector(
    images: list[LabeledImage], detect: Callable[[np.ndarray], list[Detection]]
) -> tuple[tuple[GroundTruth, ...], tuple[list[Detection], ...]]:
    def process_image(labeled_image: LabeledImage) -> tuple[GroundTruth, list[Detection]]:
        image, polygons = labeled_image.load_sample()
        return GroundTruth(image.shape[1], image.shape[0], polygons), detect(image)

    ground_truths, detections = zip(*map_parallel(process_image, images), strict=True)
    return ground_truths, detections
