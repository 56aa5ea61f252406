import json

import cv2
import numpy as np
import pytest

from inspection.errors import InputError
from inspection.modeling.model_spec import read_model_spec
from inspection.modeling.runtime import TorchRuntime
from inspection.stereo.segmentation import (
    BUNDLED_STEREO_WEIGHTS_DIRECTORY,
    NetworkSegmenter,
    load_segmenter,
)
from inspection.training.evaluation.stereo import score_frames, score_mask
from inspection.training.stereo_datasets import read_stereo_dataset


def build_square_mask(left, size=20):
    mask = np.zeros((60, 80), bool)
    mask[20 : 20 + size, left : left + size] = True
    return mask


@pytest.fixture
def dataset(tmp_path):
    """Write a dataset in Pothole-600's layout, whose splits have 1, 2 and 3 frames."""
    rng = np.random.default_rng(0)
    for frame_count, split in enumerate(("training", "validation", "testing"), 1):
        for index in range(frame_count):
            label = cv2.circle(np.zeros((200, 200), np.uint8), (70 + 30 * index, 90), 24, 255, -1)
            tdisp = (rng.normal(215, 2, label.shape) - 0.35 * label).astype(np.uint8)
            rgb = (rng.normal(130, 12, (200, 200, 3)) - 0.1 * label[..., None]).astype(np.uint8)
            for name, image in {"rgb": rgb, "tdisp": tdisp, "label": label}.items():
                (directory := tmp_path / "data" / split / name).mkdir(parents=True, exist_ok=True)
                cv2.imwrite(str(directory / f"{index:04}.png"), image)
    return tmp_path / "data"


def test_score_mask_matches_manual_values_for_shifted_square():
    scores = score_mask(build_square_mask(25), build_square_mask(20))
    # The 3 px trimap contains 256 positive pixels (88 false negatives) and 60 false positives.
    # Of each boundary's 76 pixels, 15 + 3 per horizontal side and 6 on the inner side match.
    assert scores == pytest.approx(
        {"precision": 0.75, "recall": 0.75, "accuracy": 1 - 200 / 4800, "f1": 0.75, "iou": 0.6}
        | {"boundary_f1": 42 / 76, "trimap_iou": (256 - 88) / (256 + 60), "hausdorff_px": 5}
    )


def test_score_mask_accepts_empty_prediction_only_for_empty_label():
    empty_mask = build_square_mask(0, 0)
    false_negative_scores, true_negative_scores = (
        score_mask(empty_mask, build_square_mask(20)),
        score_mask(empty_mask, empty_mask),
    )
    assert (
        false_negative_scores["iou"],
        false_negative_scores["precision"],
        false_negative_scores["hausdorff_px"],
    ) == (0, 0, 100)
    assert true_negative_scores == dict.fromkeys(true_negative_scores, 1.0) | {"hausdorff_px": 0}


def test_read_stereo_dataset_reads_splits_and_reports_missing_image(dataset):
    counts = [
        len(read_stereo_dataset(dataset, split, "tdisp")) for split in ("train", "val", "test")
    ]
    assert counts == [1, 2, 3]
    (dataset / "testing/label/0001.png").unlink()
    with pytest.raises(InputError, match=r"label has no image for 0001\.png"):
        read_stereo_dataset(dataset, "test", "tdisp")


def test_load_sample_decodes_16_bit_and_jet_disparity(dataset):
    [frame] = read_stereo_dataset(dataset, "train", "tdisp")
    disparity = frame.load_sample()[1]
    for encoded in (
        257 * disparity.astype(np.uint16),
        cv2.applyColorMap(disparity.astype(np.uint8), cv2.COLORMAP_JET),
    ):
        cv2.imwrite(str(frame.disparity), encoded)
        assert abs(frame.load_sample()[1] - disparity).max() <= 1


@pytest.mark.parametrize("network", ["gal-deeplab", "fafmnet"])
def test_openvino_output_matches_pytorch_for_bundled_weights(dataset, network):
    pytest.importorskip("torch", reason="Run scripts/setup --train.")
    model = read_model_spec(BUNDLED_STEREO_WEIGHTS_DIRECTORY / network)
    rgb, disparity, ground_truth = read_stereo_dataset(dataset, "train", "tdisp")[0].load_sample()
    predicted = load_segmenter(network)(rgb, disparity) > 0.5
    reference = NetworkSegmenter(model, TorchRuntime(model, "cpu"))(rgb, disparity) > 0.5
    assert score_mask(predicted, reference)["iou"] > 0.98
    assert score_mask(predicted, ground_truth)["iou"] > 0.8


def test_train_and_evaluate_commands_produce_stereo_model_and_report(
    dataset, run_roadmend, tmp_path
):
    pytest.importorskip("torch", reason="Run scripts/setup --train.")
    model, report = tmp_path / "ours", tmp_path / "report"
    options = ["--steps", 3, "--batch-size", 4, "--out", model]
    assert run_roadmend("train", "gal-deeplab", dataset, *options).exit_code == 0
    assert (
        read_model_spec(model).weights_path.read_bytes()
        != read_model_spec(
            BUNDLED_STEREO_WEIGHTS_DIRECTORY / "gal-deeplab"
        ).weights_path.read_bytes()
    )

    options = ["--model", "gal-deeplab", "--folder", model, "--split", "test", "--out", report]
    assert run_roadmend("evaluate", dataset, *options).exit_code == 0
    metrics = json.loads((report / "report.json").read_text())
    assert (metrics["model"], metrics["frames"]) == (read_model_spec(model).name, 3)
    assert metrics["iou"] > 0.8
    assert metrics.keys() > score_mask(build_square_mask(0), build_square_mask(0)).keys()


def test_default_segmenter_exceeds_min_iou_on_real_training_frames(samples_directory):
    frames = read_stereo_dataset(samples_directory / "data/stereo/set2", "test", "tdisp")[::4]
    assert score_frames(load_segmenter(), frames)["iou"] > 0.78
