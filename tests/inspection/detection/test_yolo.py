from pathlib import Path

import numpy as np
import pytest

from inspection.detection.detections import Detection
from inspection.detection.yolo import Yolo
from inspection.modeling.model_spec import ModelKind, ModelSpec

ANCHOR_COUNT = 16**2 + 8**2 + 4**2
POTHOLE_ANCHOR = 8 * 16 + 8


def count_detections(cover_anchor=None, cover_logit=None):
    """Decode a 128 px image's outputs: one pothole with logit 1, and boxes 8 strides wide."""
    logits, cover_logits = np.full((2, ANCHOR_COUNT), -20.0)
    logits[POTHOLE_ANCHOR] = 1
    distributions = np.zeros((4, 16, ANCHOR_COUNT))
    distributions[:, 4] = 30
    outputs = [
        logits,
        distributions.reshape(64, -1),
        np.ones((1, ANCHOR_COUNT)),
        np.ones((1, 32, 32)),
    ]
    if cover_anchor is not None:
        cover_logits[cover_anchor] = cover_logit
        outputs.append(cover_logits)
    model = ModelSpec(Path(), ModelKind.YOLO, "test", intercept=3)
    yolo = Yolo(model, lambda images: [tuple(outputs)])
    return len(yolo.detect_batch([np.zeros((128, 128, 3), np.uint8)], 0.1)[0])


def test_detect_batch_keeps_pothole_without_cover_output():
    assert count_detections() == 1


@pytest.mark.parametrize(
    ("cover_anchor", "cover_logit", "expected_count"),
    [
        (POTHOLE_ANCHOR, 4.5, 0),
        (POTHOLE_ANCHOR + 1, 4.5, 0),
        (POTHOLE_ANCHOR, 0.5, 1),
        (POTHOLE_ANCHOR, 3.5, 1),
        (POTHOLE_ANCHOR + 6, 5, 1),
    ],
)
def test_detect_batch_drops_pothole_only_for_overlapping_cover_with_much_higher_logit(
    cover_anchor, cover_logit, expected_count
):
    assert count_detections(cover_anchor, cover_logit) == expected_count


@pytest.mark.parametrize(
    ("photo_width", "expected_widths"), [(2000, [288, 448, 640, 1024]), (384, [288, 448, 576])]
)
def test_detect_multiscale_covers_scales_within_one_crop_budget(
    monkeypatch, photo_width, expected_widths
):
    input_widths = []

    def detect_batch(images, min_confidence):
        input_widths.append(images[0].shape[1])
        boxes = np.array([(20.0 * index, 200, 20 * index + 4, 204) for index in range(12)])
        return [[Detection(0.01, box, box.reshape(2, 2)) for box in boxes]]

    yolo = Yolo(ModelSpec(Path(), ModelKind.YOLO, "test"), None)
    monkeypatch.setattr(yolo, "detect_batch", detect_batch)
    detections = yolo.detect_multiscale(np.zeros((photo_width, photo_width, 3), np.uint8), 0.005)
    assert input_widths == expected_widths
    assert len(detections) == 20
