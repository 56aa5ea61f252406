"""Frame classifier metrics. An image is positive if it has a labeled pothole."""

import numpy as np
from tqdm import tqdm

from inspection.detection.classifier import CLASSIFIER_THRESHOLD, FrameClassifier
from inspection.training.evaluation.metrics import ConfusionCounts
from inspection.training.labels import LabeledImage


def evaluate_classifier(
    images: list[LabeledImage], classifier: FrameClassifier
) -> dict[str, float]:
    progress = tqdm(images, "Evaluating", unit="image", leave=False)
    probabilities = np.array(
        [
            classifier.predict_probability(labeled_image.load_sample()[0])
            for labeled_image in progress
        ]
    )
    pothole_counts = np.array([len(labeled_image.polygons) for labeled_image in images])
    actual = pothole_counts > 0
    predicted = probabilities >= CLASSIFIER_THRESHOLD
    false_positives = int((predicted & ~actual).sum())
    counts = ConfusionCounts(
        true_positives=int((predicted & actual).sum()),
        false_positives=false_positives,
        false_negatives=int((~predicted & actual).sum()),
        negative_images=int((~actual).sum()),
        flagged_negative_images=false_positives,
    )
    high_recall_threshold = (
        np.quantile(np.repeat(probabilities, pothole_counts), 0.01, method="lower")
        if actual.any()
        else 1
    )
    return {
        "pictures": len(images),
        "accuracy": float((predicted == actual).mean()),
        "precision": counts.precision,
        "recall": counts.recall,
        "f1": counts.f1,
        "error_rate": float((predicted != actual).mean()),
        "threshold_keeping_99_percent": float(high_recall_threshold),
        "share_skipped_at_that_threshold": float((probabilities < high_recall_threshold).mean()),
    }
