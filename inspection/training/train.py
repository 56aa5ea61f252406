"""Training of a detector or classifier, from datasets to a calibrated model directory."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

import numpy as np
import torch
from safetensors.torch import load_file
from torch import nn

from inspection.detection.detector import load_detector
from inspection.errors import InputError
from inspection.modeling.build import build_compact_network, load_network, save_weights
from inspection.modeling.detectron2_client import Detectron2Client
from inspection.modeling.model_spec import (
    CLASS_NAMES,
    Architecture,
    ModelKind,
    ModelSpec,
    add_digest_to_name,
    prepare_output_directory,
    resolve_model_spec,
)
from inspection.modeling.weight_keys import load_partial_state
from inspection.serialization import Key, format_repr, serializable
from inspection.training.calibration import calibrate_classifier, calibrate_detector
from inspection.training.datasets import NoSuchSplitError, read_dataset, read_dataset_options
from inspection.training.export import export_openvino
from inspection.training.hard_negatives import mine_hard_negatives
from inspection.training.labels import LabeledImage, TrainingDataset
from inspection.training.loop import CHECKPOINT_PATH, Schedule, TrainingTask, fit_network
from inspection.training.sampling import Sampler
from inspection.training.tasks.classifier import build_classifier_task
from inspection.training.tasks.detectron2 import build_detectron2_task
from inspection.training.tasks.distillation import add_distillation_loss
from inspection.training.tasks.mask_rcnn import build_mask_rcnn_task
from inspection.training.tasks.yolo import build_yolo_task

EXPORT_SAMPLE_COUNT = 128


@serializable
@dataclass(frozen=True)
class TrainingConfig:
    kind: Annotated[str, Key("kind")]
    datasets: Annotated[Sequence[Path], Key("datasets")]
    sampling_weights: Annotated[Sequence[float], Key("shares")]
    """The relative sampling weight of one image of each dataset."""
    schedule: Annotated[Schedule, Key("schedule")]
    learning_rate: Annotated[float, Key("rate")]
    initial_model: Annotated[Path | None, Key("start")] = None
    """A model directory; None selects the bundled model."""
    from_backbone: Annotated[bool, Key("from_trunk")] = False
    """Whether to initialize only the pretrained backbone, which is downloaded."""
    yolo: Annotated[Path | None, Key("yolo")] = None
    """The YOLOv9 model directory for hard negative mining; None selects the bundled model."""
    use_hard_negatives: Annotated[bool, Key("mine")] = True
    use_copy_paste: Annotated[bool, Key("paste")] = True
    use_photometric_augmentation: Annotated[bool, Key("vary_conditions")] = True
    distillation_weight: Annotated[float, Key("distill")] = 0.0

    def __repr__(self) -> str:
        """Return the text that checkpoints store and resuming compares. It must not change."""
        return format_repr("Recipe", self).replace(", distill=0.0)", ")")


def _read_training_datasets(config: TrainingConfig) -> list[TrainingDataset]:
    datasets = [
        TrainingDataset(read_dataset(path, "train"), read_dataset_options(path), weight)
        for path, weight in zip(config.datasets, config.sampling_weights, strict=True)
    ]
    if not any(image.polygons for dataset in datasets for image in dataset.images):
        raise InputError("The training images have no labeled pothole.")
    return datasets


def _build_sampler(config: TrainingConfig, datasets: list[TrainingDataset]) -> Sampler:
    hard_negatives = (
        mine_hard_negatives(load_detector(config.yolo).yolo, datasets)
        if config.use_hard_negatives
        else {}
    )
    return Sampler(
        datasets, hard_negatives, config.use_copy_paste, config.use_photometric_augmentation
    )


def _build_network(config: TrainingConfig, initial_model: ModelSpec, model: ModelSpec) -> nn.Module:
    if model.architecture != Architecture.COMPACT:
        return load_network(initial_model)
    network = build_compact_network(model, pretrained_backbone=config.from_backbone)
    if not config.from_backbone:
        load_partial_state(network, load_file(initial_model.weights_path))
    return network


def _read_validation_images(datasets: Sequence[Path]) -> list[LabeledImage]:
    images = []
    for path in datasets:
        try:
            validation_images, training_images = (
                read_dataset(path, "val"),
                read_dataset(path, "train"),
            )
        except NoSuchSplitError:
            continue
        training_paths = {image.path for image in training_images}
        images += [image for image in validation_images if image.path not in training_paths]
    return images


def _build_task(
    model: ModelSpec, network: nn.Module, sampler: Sampler, learning_rate: float
) -> TrainingTask:
    if model.kind == ModelKind.YOLO:
        output_indices = [model.pothole_class, *range(1, len(model.class_names))]
        return build_yolo_task(network, sampler, learning_rate, output_indices)
    if model.kind == ModelKind.MASK_RCNN:
        return build_mask_rcnn_task(network, sampler, learning_rate)
    return build_classifier_task(network, sampler, learning_rate)


def save_model(network: nn.Module, model: ModelSpec, examples: list[np.ndarray]) -> ModelSpec:
    save_weights(network, model)
    if model.architecture != Architecture.DETECTRON2:
        export_openvino(model, examples, int8=model.architecture == Architecture.COMPACT)
    return add_digest_to_name(model)


def finalize_model(model: ModelSpec) -> ModelSpec:
    model.write_spec()
    shutil.rmtree(model.path / CHECKPOINT_PATH.parent)
    return model


def train_model(config: TrainingConfig, output_directory: Path) -> ModelSpec:
    """Train, export and calibrate a model, resuming from a checkpoint of the same `config`."""
    prepare_output_directory(output_directory)
    torch.manual_seed(config.schedule.seed)
    name = output_directory.resolve().name
    validation_images = _read_validation_images(config.datasets)
    datasets = _read_training_datasets(config)
    initial_model = resolve_model_spec(config.initial_model, config.kind)
    model = replace(initial_model, path=output_directory, name=name, slope=1.0, intercept=0.0)
    is_compact_yolo = (model.kind, model.architecture) == (ModelKind.YOLO, Architecture.COMPACT)
    if config.distillation_weight and not is_compact_yolo:
        raise InputError(
            f"--distill applies only to the compact yolo, not to {model.architecture} {model.kind}."
        )
    if is_compact_yolo:
        # Outputs end at the last class with labels: an untrained cover output rejects potholes.
        class_count = max(
            1 if config.from_backbone else len(model.class_names),
            *(max(dataset.find_labeled_classes()) + 1 for dataset in datasets),
        )
        model = replace(model, definition={"classes": list(CLASS_NAMES[:class_count])})
    if model.architecture == Architecture.DETECTRON2:
        client = Detectron2Client()
        client.load_model(initial_model)  # Fails before the slow hard negative mining.
        sampler = _build_sampler(config, datasets)
        task = build_detectron2_task(client, initial_model, sampler, config.learning_rate)
    else:
        network = _build_network(config, initial_model, model)
        task = _build_task(model, network, _build_sampler(config, datasets), config.learning_rate)
    if config.distillation_weight:
        task = add_distillation_loss(task, config.distillation_weight, config.learning_rate)
    network = fit_network(task, config.schedule, output_directory, repr(config))
    rng = np.random.default_rng(config.schedule.seed)
    model = save_model(
        network, model, [task.draw_sample(rng).image for _ in range(EXPORT_SAMPLE_COUNT)]
    )
    if validation_images and model.kind == ModelKind.YOLO:
        model = calibrate_detector(model, load_detector(yolo=model), validation_images)
    elif validation_images and model.kind == ModelKind.MASK_RCNN:
        model = calibrate_detector(model, load_detector(config.yolo, model), validation_images)
    elif validation_images:
        model = calibrate_classifier(model, validation_images)
    return finalize_model(model)
