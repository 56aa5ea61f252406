from dataclasses import replace

import cv2
import numpy as np
import pytest

pytest.importorskip("torch", reason="Run scripts/setup --train.")

import torch

from inspection.detection.detections import Detection
from inspection.errors import InputError
from inspection.geometry.camera import Camera
from inspection.image_ops import get_box_corners, rasterize_polygon
from inspection.modeling.mask_rcnn import build_compact_mask_rcnn
from inspection.modeling.weight_keys import dump_state, load_partial_state
from inspection.modeling.yolo import CompactYolo
from inspection.training.augmentation import TrainingSample
from inspection.training.datasets import read_dataset, read_dataset_options
from inspection.training.hard_negatives import mine_hard_negatives
from inspection.training.labels import IGNORED_CLASS_ID, DatasetOptions, TrainingDataset
from inspection.training.roi_tiles import sample_roi_tile
from inspection.training.targets import LabelMetadata, encode_sample
from inspection.training.tasks.batch import collate_samples
from inspection.training.tasks.mask_rcnn_loss import compute_mask_rcnn_loss
from inspection.training.tasks.yolo_loss import YoloLoss

POTHOLE = LabelMetadata([0], [True])
CAMERA = Camera(1.3, 0, 55)


def write_dataset(root, options="{}"):
    (root / "train/images").mkdir(parents=True)
    (root / "train/labels").mkdir()
    cv2.imwrite(root / "train/images/a.png", np.zeros((600, 600, 3), np.uint8))
    (root / "train/labels/a.txt").write_text(
        "1 .5 .5 .01 .1\n1 .1 .1 .3 .1 .2 .3\n0 .7 .7 .1 .1\n3 .2 .7 .1 .1"
    )
    names = "[Manhole Covers, pothole, crack, car]"
    (root / "data.yaml").write_text(f"names: {names}\nroadmend: {options}")
    return TrainingDataset(read_dataset(root, "train"), read_dataset_options(root))


def build_batch(size_px, metadata):
    polygon = get_box_corners(np.array([40.0, 40, 120, 120]))
    sample = TrainingSample(np.full((size_px, size_px, 3), 99, np.uint8), [polygon])
    return collate_samples([encode_sample(sample, metadata, 4, False)], torch.device("cpu"))


def compute_yolo_gradients(metadata, output_indices=range(4)):
    torch.manual_seed(0)
    shapes = {
        "scores": (4, 2100),
        "boxes": (64, 2100),
        "mask_coefficient": (16, 2100),
        "proto": (16, 80, 80),
    }
    outputs = {name: torch.randn(1, *shape, requires_grad=True) for name, shape in shapes.items()}
    levels = [torch.zeros(1, 1, side, side) for side in (40, 20, 10)]
    criterion = YoloLoss(CompactYolo(class_count=4), output_indices)
    criterion(outputs | {"feats": levels}, build_batch(320, metadata)).backward()
    return {name: output.grad[0].abs() for name, output in outputs.items()}


def test_read_dataset_maps_classes_boxes_and_doubtful_labels(tmp_path):
    dataset = write_dataset(
        tmp_path, "{height_m: 1.3, pitch_deg: 0, hfov_deg: 55, min_width: 0.02}"
    )
    labels = dataset.images[0].labels
    assert dataset.options == DatasetOptions(CAMERA, min_width=0.02)
    assert list(map(dataset.options.resolve_class_id, labels)) == [IGNORED_CLASS_ID, 0, 3]
    assert [label.has_mask for label in labels] == [False, True, False]
    assert dataset.find_labeled_classes() == {0, 3}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("{height_m: 1.3}", "needs all of"),
        ("{min_width: 16}", "from 0 to 1, not 16"),
        ("{width: 1}", "unknown key 'width'"),
        ("loose", "must map keys to numbers"),
    ],
)
def test_read_dataset_options_rejects_invalid_section(tmp_path, options, message):
    with pytest.raises(InputError, match=message):
        write_dataset(tmp_path, options)


def test_sample_roi_tile_keeps_polygons_aligned_with_image():
    image = np.zeros((600, 600, 3), np.uint8)
    image[440:470, 270:350] = 255
    sample = TrainingSample(image, [get_box_corners(np.array([270.0, 440, 350, 470]))])
    for seed in range(8):
        tile = sample_roi_tile(sample, CAMERA, np.array([310, 455]), np.random.default_rng(seed))
        white_mask = tile.image[..., 0] > 127
        mask = rasterize_polygon(tile.polygons[0], 320, 320)
        assert cv2.countNonZero(mask ^ white_mask) < 0.1 * white_mask.sum()


def test_mine_hard_negatives_maps_roi_detection_to_normalized_frame_box(tmp_path):
    class FakeYolo:
        def detect_batch(self, images, min_confidence):
            box = np.array([300.0, 280, 340, 320])
            return [[Detection(0.4, box, get_box_corners(box))]]

        def detect_potholes(self, photo, min_confidence):
            return []

    dataset = replace(write_dataset(tmp_path), options=DatasetOptions(CAMERA))
    [[(left, _, right, bottom, confidence)]] = mine_hard_negatives(FakeYolo(), [dataset]).values()
    assert ((left + right) / 2, bottom, confidence) == pytest.approx((0.5, 1, 0.4), abs=0.02)


@pytest.mark.parametrize(
    ("output_indices", "expected"),
    [(range(4), [True, False, False, True]), ([1], [False, True, False, False])],
)
def test_yolo_loss_trains_only_labeled_classes(output_indices, expected):
    metadata = replace(POTHOLE, labeled_classes=frozenset({0, 3}))
    assert compute_yolo_gradients(metadata, output_indices)["scores"].any(1).tolist() == expected


def test_yolo_loss_trains_pothole_as_non_cover_without_cover_labels():
    fine_level = compute_yolo_gradients(POTHOLE)["scores"][3, :1600].view(40, 40)
    assert fine_level[5:15, 5:15].all()
    assert not fine_level[15:].any()


def test_yolo_loss_is_zero_inside_ignored_box():
    gradients = compute_yolo_gradients(LabelMetadata([IGNORED_CLASS_ID], [True]))
    fine_level = gradients["scores"][0, :1600].view(40, 40)
    assert not fine_level[5:15, 5:15].any()
    assert fine_level[15:].all()


def test_yolo_loss_trains_mask_only_from_polygon_and_weights_extent():
    polygon_gradients = compute_yolo_gradients(POTHOLE)
    box_gradients = compute_yolo_gradients(LabelMetadata([0], [False], extent_weight=0.01))
    assert polygon_gradients["proto"].any()
    assert not box_gradients["proto"].any()
    assert 0 < box_gradients["boxes"].sum() < 0.2 * polygon_gradients["boxes"].sum()


@pytest.mark.parametrize("has_mask", [True, False])
def test_mask_rcnn_loss_trains_mask_only_from_polygon(has_mask):
    network = build_compact_mask_rcnn(block_count=1)
    compute_mask_rcnn_loss(network, build_batch(160, LabelMetadata([0], [has_mask]))).backward()
    heads = network.roi_heads
    assert heads.box_predictor.bbox_pred.weight.grad.abs().sum() > 0
    assert (heads.mask_predictor.mask_fcn_logits.weight.grad is not None) == has_mask


def test_load_partial_state_keeps_pothole_output_when_classes_are_added():
    source, target = CompactYolo(), CompactYolo(class_count=4)
    load_partial_state(target, dump_state(source))
    source_head, target_head = source.model[-1].cv3[0], target.model[-1].cv3[0]
    assert target_head[-1].weight[:1].equal(source_head[-1].weight)
    assert target.model[0].conv_stem.weight.equal(source.model[0].conv_stem.weight)
