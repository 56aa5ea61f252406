import numpy as np
import pytest

pytest.importorskip("torch", reason="Run scripts/setup --train.")

import torch

from inspection.detection.classifier import load_classifier
from inspection.detection.detector import Proposal, load_detector
from inspection.detection.ensemble import EnsembleConfig
from inspection.detection.mask_rcnn import MaskRcnn
from inspection.detection.yolo import Yolo
from inspection.image_ops import compute_box_ious, resize_image
from inspection.modeling.build import load_network
from inspection.modeling.classifier import ClassifierNetwork
from inspection.modeling.mask_rcnn import run_static_shape_inference
from inspection.modeling.runtime import OpenVinoRuntime, TorchRuntime
from inspection.training.copy_paste import generate_asphalt_sample
from tests.support.inference_cache import run_uncached_inference


@pytest.fixture(scope="module")
def detector():
    return load_detector()


@pytest.fixture(scope="module")
def crop(detector, pothole_photo):
    image, _ = pothole_photo
    return Proposal.from_detection(image, detector.yolo.detect_potholes(image, 0.02)[0]).crop


def assert_detections_match(actual, expected):
    assert compute_box_ious(actual.box, expected.box).item() > 0.85
    assert actual.confidence == pytest.approx(expected.confidence, abs=0.1)
    assert np.ptp(actual.polygon, axis=0) == pytest.approx(
        np.ptp(expected.polygon, axis=0), rel=0.15
    )


@pytest.mark.parametrize("model", ["ensemble", "yolo", "mask-rcnn"])
def test_detect_potholes_finds_pothole_with_each_model(detector, pothole_photo, model):
    image, center = pothole_photo
    detections = detector.detect_potholes(image, model, EnsembleConfig(alpha=0.3))
    assert any(
        np.all((detection.box[:2] < center) & (center < detection.box[2:]))
        for detection in detections
    )


@pytest.mark.parametrize("size", [(1, 1), (3, 2000), (640, 480)])
def test_detect_potholes_returns_nothing_for_undamaged_asphalt_of_any_size(detector, size):
    road = resize_image(generate_asphalt_sample(512, np.random.default_rng(1)).image, *size)
    assert detector.detect_potholes(road, "ensemble", EnsembleConfig()) == []


def test_yolo_openvino_output_matches_pytorch(detector, crop):
    reference = Yolo(detector.yolo.model, TorchRuntime(detector.yolo.model, "cpu"))
    assert_detections_match(
        detector.yolo.detect_batch([crop], 0.1)[0][0], reference.detect_batch([crop], 0.1)[0][0]
    )


def test_mask_rcnn_openvino_output_matches_batched_pytorch_on_every_stream(
    detector, crop, monkeypatch
):
    monkeypatch.setattr(OpenVinoRuntime, "_run_inference", run_uncached_inference)
    reference = MaskRcnn(detector.mask_rcnn.model, TorchRuntime(detector.mask_rcnn.model, "cpu"))
    crops = [crop, crop[:, ::-1].copy()] * 2
    for actual, expected in zip(
        detector.mask_rcnn.detect_batch(crops, 0.1), reference.detect_batch(crops, 0.1), strict=True
    ):
        assert_detections_match(actual[0], expected[0])


def test_detect_batch_flipped_matches_unflipped_detection(detector, crop):
    off_center = resize_image(crop[:, 25:], *crop.shape[:2])
    [[reference, *_]] = detector.mask_rcnn.detect_batch([off_center], 0.1)
    [[mirrored, *_]] = detector.mask_rcnn.detect_batch_flipped([off_center], 0.1)
    assert compute_box_ious(reference.box, mirrored.box).item() > 0.8
    assert mirrored.polygon.mean(0) == pytest.approx(reference.polygon.mean(0), abs=8)


def test_static_shape_inference_matches_torchvision_forward(detector, crop):
    network = load_network(detector.mask_rcnn.model)
    pixels = torch.from_numpy(crop).permute(2, 0, 1) / 255
    with torch.inference_mode():
        (expected,) = network([pixels])
        scores, boxes, _ = run_static_shape_inference(network, pixels[None])
    assert scores[0, 0].item() == pytest.approx(expected["scores"][0].item(), abs=0.05)
    assert compute_box_ious(boxes[0, 0].numpy(), expected["boxes"][0].numpy()).item() > 0.85


def test_torch_runtime_reduces_batch_size_on_out_of_memory(detector, crop):
    runtime = TorchRuntime(detector.yolo.model, "cpu")

    def raise_for_large_batch(_, inputs):
        if len(inputs[0]) > 2:
            raise torch.OutOfMemoryError

    runtime.network.register_forward_pre_hook(raise_for_large_batch)
    assert len(runtime([crop] * 5)) == 5
    assert runtime.batch_size == 2


def test_classifier_trainable_parameter_count_matches_paper():
    assert (
        sum(
            parameter.numel()
            for parameter in ClassifierNetwork().parameters()
            if parameter.requires_grad
        )
        == 328_450
    )


def test_classifier_separates_pothole_from_undamaged_road(crop):
    undamaged_road = generate_asphalt_sample(224, np.random.default_rng(1)).image
    classifier = load_classifier()
    assert (
        classifier.predict_probability(undamaged_road) < 0.5 < classifier.predict_probability(crop)
    )
