import json
import shutil
from dataclasses import replace
from xml.etree import ElementTree

import cv2
import numpy as np
import pytest

pytest.importorskip("torch", reason="Run scripts/setup --train.")

import torch

from inspection.detection.detector import load_detector
from inspection.errors import InputError
from inspection.image_ops import rasterize_polygon
from inspection.modeling.build import load_network
from inspection.modeling.model_spec import read_model_spec, resolve_model_spec
from inspection.training import loop, train
from inspection.training.augmentation import TrainingSample, apply_geometric_augmentation
from inspection.training.datasets import read_dataset
from inspection.training.labels import TrainingDataset
from inspection.training.loop import Schedule, TrainingTask, fit_network
from inspection.training.sampling import Sampler

# Each layer type of yolov9c-seg, in a network with a fraction of its layers and channels.
SMALL_YOLOV9_DEFINITION = {
    "nc": 2,
    "backbone": [
        [-1, 1, "Conv", [16, 3, 2]],
        [-1, 1, "Conv", [16, 3, 2]],
        [-1, 1, "ADown", [32]],
        [-1, 1, "ADown", [32]],
        [-1, 1, "ADown", [32]],
        [-1, 1, "SPPELAN", [32, 16]],
    ],
    "head": [
        [-1, 1, "nn.Upsample", [None, 2, "nearest"]],
        [[-1, 3], 1, "Concat", [1]],
        [-1, 1, "RepNCSPELAN4", [32, 32, 16, 1]],
        [[2, 8, 5], 1, "Segment", ["nc", 32, 32]],
    ],
}


def build_regression_task(interrupt_after=None):
    torch.manual_seed(0)
    network, recorded_batches = torch.nn.Linear(1, 1), []

    def compute_loss(batch, device):
        if len(recorded_batches) == interrupt_after:
            raise KeyboardInterrupt
        recorded_batches.append(batch)
        x = torch.tensor(batch, device=device)[:, None]
        return (network(x) - 2 * x).square().mean()

    groups = [{"params": list(network.parameters()), "lr": 0.2}]
    return TrainingTask(network, groups, lambda rng: rng.normal(), compute_loss), recorded_batches


def test_fit_network_resumes_to_identical_weights_after_interrupt(tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "CHECKPOINT_INTERVAL_S", 0)
    uninterrupted = fit_network(
        build_regression_task()[0], Schedule(60), tmp_path / "uninterrupted", "a"
    )
    with pytest.raises(KeyboardInterrupt):
        fit_network(build_regression_task(interrupt_after=25)[0], Schedule(60), tmp_path, "a")
    with pytest.raises(InputError, match="unfinished run"):
        fit_network(build_regression_task()[0], Schedule(60), tmp_path, "b")
    task, recorded_batches = build_regression_task()
    resumed = fit_network(task, Schedule(60), tmp_path, "a")
    assert len(recorded_batches) == 35
    assert resumed.weight.item() == uninterrupted.weight.item() == pytest.approx(2, abs=0.1)


@pytest.mark.parametrize("kind", ["yolo", "mask-rcnn", "screen"])
def test_fit_network_yields_identical_batches_with_loader_workers(
    dataset, tmp_path, monkeypatch, kind
):
    model, images = resolve_model_spec(None, kind), read_dataset(dataset, "train")
    sampler = Sampler([TrainingDataset(images)])
    draw_sample = train._build_task(model, load_network(model), sampler, 0.001).draw_sample

    def collect_batches(worker_count):
        monkeypatch.setattr(loop, "get_loader_worker_count", lambda device: worker_count)
        task, batches = build_regression_task()[0], []

        def record_batch(samples, device):
            batches.append([sample.image for sample in samples])
            return task.network.weight.sum()

        fit_network(
            replace(task, draw_sample=draw_sample, compute_loss=record_batch),
            Schedule(3, 2),
            tmp_path,
            "a",
        )
        return np.array(batches)

    batches = collect_batches(worker_count=1)
    assert batches.shape[:2] == (3, 2)
    assert np.array_equal(batches, collect_batches(worker_count=0))


def test_fit_network_resumes_weights_and_step_when_parameter_groups_differ(tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "CHECKPOINT_INTERVAL_S", 0)
    task, _ = build_regression_task(interrupt_after=58)
    groups = [{"params": [task.network.weight], "lr": 0.2}]
    with pytest.raises(KeyboardInterrupt):
        fit_network(replace(task, parameter_groups=groups), Schedule(60), tmp_path, "a")
    resumed_task, recorded_batches = build_regression_task()
    resumed = fit_network(resumed_task, Schedule(60), tmp_path, "a")
    assert len(recorded_batches) == 2
    assert resumed.weight.item() == pytest.approx(2, abs=0.3)


def test_fit_network_raises_when_training_diverges(tmp_path):
    task, _ = build_regression_task()
    task.network.bias.data.fill_(torch.nan)
    with pytest.raises(InputError, match="diverged"):
        fit_network(task, Schedule(60), tmp_path, "a")


def test_evaluate_rejects_directory_option_of_other_model_kind(run_roadmend, dataset, tmp_path):
    for arguments in (["--folder", tmp_path], ["--model", "screen", "--yolo", tmp_path]):
        assert (
            " takes --" in run_roadmend("evaluate", dataset, *arguments, "--out", tmp_path).stderr
        )


def test_geometric_augmentation_keeps_polygons_aligned_with_image():
    image = np.zeros((600, 800, 3), np.uint8)
    image[250:330, 350:470] = 255
    sample = TrainingSample(image, [np.array([(350.0, 250), (470, 250), (470, 330), (350, 330)])])
    for seed in range(20):
        augmented = apply_geometric_augmentation(
            sample, np.array([200, 100, 650, 480]), 256, np.random.default_rng(seed)
        )
        mask = rasterize_polygon(augmented.polygons[0], 256, 256)
        white_mask = augmented.image[..., 0] > 127
        assert cv2.countNonZero(mask ^ white_mask) < 0.03 * white_mask.sum()


def count_int8_weights(network_path):
    return sum(
        int(data.get("size"))
        for data in ElementTree.parse(network_path).iterfind(".//layer[@type='Const']/data")
        if data.get("element_type") in ("i8", "u8")
    )


@pytest.mark.parametrize(
    "kind",
    ["yolo", *(pytest.param(kind, marks=pytest.mark.soak) for kind in ("mask-rcnn", "screen"))],
)
def test_train_command_fine_tunes_bundled_model_and_exports_it(
    run_roadmend, dataset, tmp_path, monkeypatch, kind
):
    monkeypatch.setattr(train, "EXPORT_SAMPLE_COUNT", 6)
    output_directory, photo = tmp_path / "ours", dataset / "val/images/pothole.png"
    arguments = [
        "train",
        kind,
        dataset,
        "--steps",
        2,
        "--batch-size",
        4,
        "--rate",
        1e-4,
        "--out",
        output_directory,
    ]
    assert run_roadmend(*arguments).exit_code == 0
    model = read_model_spec(output_directory, kind)
    assert model.name.startswith("ours@")
    assert (
        model.weights_path.read_bytes() != resolve_model_spec(None, kind).weights_path.read_bytes()
    )
    bundled_path = resolve_model_spec(None, kind).openvino_path
    assert count_int8_weights(model.openvino_path) == pytest.approx(
        count_int8_weights(bundled_path), rel=0.01
    )
    if kind == "screen":
        assert ",pothole," in run_roadmend("screen", photo, "--folder", output_directory).stdout
    else:
        run_roadmend(
            "detect", photo, f"--{kind}", output_directory, "--out", tmp_path / "detections.json"
        )
        assert json.loads((tmp_path / "detections.json").read_text())
    assert "already contains a finished model" in run_roadmend(*arguments).stderr


def test_evaluate_writes_metrics_curves_and_thumbnails(run_roadmend, dataset, tmp_path):
    result = run_roadmend("evaluate", dataset, "--min-confidence", 0.999, "--out", tmp_path)
    assert "Ensemble: box AP50 1.000" in result.stdout
    metrics = json.loads((tmp_path / "report.json").read_text())
    assert list(metrics["pairing_iou"]) == ["0.3", "0.5", "0.7"]
    assert list(metrics["weighting"]) == ["dynamic", "0.6/0.4", "0.5/0.5", "0.4/0.6"]
    assert metrics["each_model"]["Ensemble"]["misses"] > 0
    for file_name in ("curves.png", "miss-1.jpg"):
        assert f'src="{file_name}"' in (tmp_path / "report.html").read_text()
        assert cv2.imread(str(tmp_path / file_name)).std() > 5


def test_evaluate_escapes_image_names_in_report(run_roadmend, dataset, tmp_path):
    split_directory = shutil.copytree(dataset / "val", tmp_path / "dataset/val")
    for path in list(split_directory.glob("*/pothole.*")):
        path.rename(path.with_stem("<b>A&B"))
    run_roadmend("evaluate", split_directory, "--min-confidence", 0.999, "--out", tmp_path)
    assert "<figcaption>&lt;b&gt;A&amp;B.png: confidence" in (tmp_path / "report.html").read_text()


@pytest.mark.parametrize(
    "definition",
    [
        pytest.param(SMALL_YOLOV9_DEFINITION, id="small"),
        pytest.param("yolov9c-seg.yaml", marks=pytest.mark.soak),
        pytest.param("yolo11n-seg.yaml", marks=pytest.mark.soak),  # Needs symbolic shapes.
    ],
)
def test_ultralytics_checkpoint_imports_trains_and_runs(
    run_roadmend, dataset, pothole_photo, tmp_path, monkeypatch, definition
):
    from ultralytics.nn.tasks import SegmentationModel

    monkeypatch.setattr(train, "EXPORT_SAMPLE_COUNT", 1)  # Only int8 calibration uses more.
    torch.manual_seed(0)
    stock = SegmentationModel(definition, nc=2, verbose=False)
    stock.names = {0: "crack", 1: "D40"}
    # The network is untrained, so its biases are set to predict only class 1.
    for level in stock.model[-1].cv3:
        level[-1].bias.data = torch.tensor([-20.0, 2.0])
    torch.save({"model": stock.half()}, tmp_path / "stock.pt")
    adopt_arguments = ["adopt", tmp_path / "stock.pt", "--out", tmp_path / "adopted"]
    assert "one of: crack, D40" in run_roadmend(*adopt_arguments).stderr
    assert run_roadmend(*adopt_arguments, "--pothole-class", "d40").exit_code == 0
    result = run_roadmend(
        *("train", "yolo", dataset / "train", "--from", tmp_path / "adopted", "--no-mine"),
        *("--steps", 1, "--batch-size", 2, "--out", tmp_path / "tuned"),
    )
    assert result.exit_code == 0
    candidates = load_detector(tmp_path / "tuned").detect_candidates(pothole_photo[0][-96:, :96])
    assert candidates[0].ensemble_scores.yolo_confidence > 0.5

    # Building a stock model changes Ultralytics' class attributes; the bundled one must still load.
    bundled_model = resolve_model_spec(None, "yolo")
    assert load_network(bundled_model).model[-1].nc == len(bundled_model.class_names)
