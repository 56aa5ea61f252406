"""Training of a stereo network, from labeled frames to a model directory."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import torch
from safetensors.torch import load_file
from torch import nn

from inspection.errors import InputError
from inspection.modeling.build import StereoNetwork
from inspection.modeling.model_spec import (
    Architecture,
    ModelKind,
    ModelSpec,
    prepare_output_directory,
    read_model_spec,
)
from inspection.modeling.weight_keys import load_state
from inspection.serialization import Key, format_repr, serializable
from inspection.stereo.segmentation import BUNDLED_STEREO_WEIGHTS_DIRECTORY
from inspection.training.loop import Schedule, fit_network
from inspection.training.stereo_datasets import read_stereo_dataset
from inspection.training.tasks.stereo import StereoSampler, build_stereo_task


@serializable
@dataclass(frozen=True)
class StereoTrainingConfig:
    network: Annotated[str, Key("network")]
    definition: Annotated[dict[str, Any], Key("design")]
    datasets: Annotated[Sequence[Path], Key("datasets")]
    sampling_weights: Annotated[Sequence[float], Key("shares")]
    """The relative sampling weight of one frame of each dataset."""
    schedule: Annotated[Schedule, Key("schedule")]
    learning_rate: Annotated[float, Key("rate")]
    initial_model: Annotated[Path | None, Key("start")] = None
    """A model directory; None selects the bundled model with this definition, if there is one."""
    from_backbone: Annotated[bool, Key("from_trunk")] = False

    def __repr__(self) -> str:
        """Return the text that checkpoints store and resuming compares. It must not change."""
        return format_repr("StereoRecipe", self)


def _find_initial_weights(config: StereoTrainingConfig) -> Path | None:
    if config.from_backbone or not (
        config.initial_model or (BUNDLED_STEREO_WEIGHTS_DIRECTORY / config.network).is_dir()
    ):
        return None
    initial_model = read_model_spec(
        config.initial_model or BUNDLED_STEREO_WEIGHTS_DIRECTORY / config.network, ModelKind.STEREO
    )
    if (initial_model.architecture, initial_model.definition) == (
        config.network,
        config.definition,
    ):
        return initial_model.weights_path
    if config.initial_model:
        raise InputError(
            f"{config.initial_model} was trained with other network options: repeat them."
        )
    return None


def fit_stereo(config: StereoTrainingConfig, model: ModelSpec) -> nn.Module:
    datasets = [
        read_stereo_dataset(path, "train", config.definition["input"]) for path in config.datasets
    ]
    if not any(frame.load_sample()[2].any() for frames in datasets for frame in frames):
        raise InputError("The training frames have no labeled pothole.")
    torch.manual_seed(config.schedule.seed)
    weights_path = _find_initial_weights(config)
    network = StereoNetwork(model, pretrained=weights_path is None)
    if weights_path:
        load_state(network, load_file(weights_path))
    dataset_weights = np.multiply(
        config.sampling_weights, [len(frames) for frames in datasets]
    ).tolist()
    task = build_stereo_task(
        network, StereoSampler(datasets, dataset_weights, config.definition), config.learning_rate
    )
    return fit_network(task, config.schedule, model.path, repr(config))


def train_stereo(config: StereoTrainingConfig, output_directory: Path) -> ModelSpec:
    """Train and export a stereo model, resuming from a checkpoint of the same `config`."""
    from inspection.training.train import finalize_model, save_model

    prepare_output_directory(output_directory)
    model = ModelSpec(
        path=output_directory,
        kind=ModelKind.STEREO,
        name=output_directory.resolve().name,
        architecture=Architecture(config.network),
        definition=config.definition,
    )
    width, height = config.definition["size"]
    model = save_model(fit_stereo(config, model), model, [np.zeros((height, width, 6), np.uint8)])
    return finalize_model(model)
