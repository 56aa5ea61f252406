"""Model directories (description, safetensors weights, OpenVINO network) and stereo presets."""

import hashlib
import json
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import numpy as np

from inspection.errors import InputError
from inspection.serialization import Key, from_dict, serializable, to_dict

BUNDLED_WEIGHTS_DIRECTORY = Path(__file__).parent / "weights"
SPEC_FILE_NAME = "model.json"
MODEL_KINDS = ("yolo", "mask-rcnn", "screen")

STEREO_NETWORKS = ("gal-deeplab", "deeplab", "fafmnet")
STEREO_INPUTS = ("tdisp", "disp", "rgb")
"""Transformed disparity, disparity and color, named like a dataset's subdirectories."""
PAPER_PLACEMENT = "sdaf,sdaf,cif,mcf,mcf"
COMPACT_BACKBONE = "mobilenetv4_conv_small.e2400_r224_in1k"

# `size` is the network's input (width, height), and `crop` is the size of a training crop.
COMPACT_INPUT_SIZES = {"size": [320, 192], "crop": [128, 128]}
PAPER_INPUT_SIZES = {"size": [512, 512], "crop": [512, 512]}
COMPACT_DEEPLAB = {"trunk": COMPACT_BACKBONE, "stages": 4, "width": 32, "rates": [1, 2, 3]}
PAPER_DEEPLAB = {"trunk": "resnet50.a1_in1k", "stages": 5, "width": 256, "rates": [6, 12, 18]}
COMPACT_FAFMNET = {"trunk": COMPACT_BACKBONE, "width": 64, "layers": 1}
PAPER_FAFMNET = {"trunk": "resnet34.a1_in1k", "width": 512, "layers": 6}

CLASS_NAMES = ("pothole", "crack", "alligator_crack", "cover")
"""The classes that training gives the compact YOLOv9, in output order."""

CROP_PX = 160

STRIDES = (8, 16, 32)


class ModelKind(StrEnum):
    """The task of a model. The values are stored in model.json."""

    YOLO = "yolo"
    MASK_RCNN = "mask-rcnn"
    CLASSIFIER = "screen"
    STEREO = "stereo"


class Architecture(StrEnum):
    """The network definition that the weights belong to. `COMPACT` is Roadmend's own."""

    COMPACT = "compact"
    ULTRALYTICS = "ultralytics"
    DETECTRON2 = "detectron2"
    GAL_DEEPLAB = "gal-deeplab"
    DEEPLAB = "deeplab"
    FAFMNET = "fafmnet"


@serializable
@dataclass(frozen=True)
class ModelSpec:
    path: Annotated[Path, Key("path")]
    kind: Annotated[ModelKind, Key("kind")]
    name: Annotated[str, Key("name")]
    architecture: Annotated[Architecture, Key("architecture")] = Architecture.COMPACT

    definition: Annotated[dict[str, Any], Key("definition")] = field(
        default_factory=dict, hash=False
    )
    """The configuration from Ultralytics, Detectron2 or a stereo preset.

    A compact YOLOv9 has its `classes` here, and a compact Mask R-CNN its count of `blocks`.
    """
    pothole_class: Annotated[int, Key("pothole_class")] = 0
    slope: Annotated[float, Key("slope")] = 1.0
    intercept: Annotated[float, Key("intercept")] = 0.0
    """`slope` and `intercept` are the Platt scaling that maps a logit to a probability."""

    @property
    def class_names(self) -> list[str]:
        """The classes of a compact YOLOv9, in output order."""
        return list(self.definition.get("classes", CLASS_NAMES[:1]))

    @property
    def cover_class(self) -> int | None:
        return self.class_names.index("cover") if "cover" in self.class_names else None

    @property
    def weights_path(self) -> Path:
        return self.path / "weights.safetensors"

    @property
    def openvino_path(self) -> Path:
        return self.path / "network.xml"

    def compute_confidence(self, logits: np.ndarray) -> np.ndarray:
        return 1 / (1 + np.exp(-(self.slope * logits + self.intercept).clip(-30, 30)))

    def write_spec(self) -> None:
        """Write model.json atomically. Call this last: the file marks the directory as complete."""
        fields = {name: value for name, value in to_dict(self).items() if name != "path"}
        temporary_path = self.path / f"{SPEC_FILE_NAME}.partial"
        temporary_path.write_text(json.dumps(fields, indent=1) + "\n")
        temporary_path.replace(self.path / SPEC_FILE_NAME)


def compute_logit(probability: np.ndarray) -> np.ndarray:
    probability = np.clip(np.asarray(probability, float), 1e-7, 1 - 1e-7)
    return np.log(probability / (1 - probability))


def read_model_spec(path: Path, kind: str | None = None) -> ModelSpec:
    try:
        model = from_dict(
            ModelSpec, json.loads((path / SPEC_FILE_NAME).read_bytes()) | {"path": path}
        )
    except (OSError, ValueError, TypeError) as error:
        raise InputError(
            f"{path} is not a model folder: `roadmend train` and `roadmend adopt` make one."
        ) from error
    if kind and model.kind != kind:
        raise InputError(f"{path} contains a {model.kind} model; expected a {kind} model.")
    openvino_paths = [model.openvino_path, model.openvino_path.with_suffix(".bin")]
    for required_path in [
        model.weights_path,
        *(openvino_paths if model.architecture != Architecture.DETECTRON2 else []),
    ]:
        if not required_path.is_file():
            raise InputError(f"{required_path} is missing.")
    return model


def prepare_output_directory(output_directory: Path) -> None:
    if (output_directory / SPEC_FILE_NAME).exists():
        raise InputError(
            f"{output_directory} already contains a finished model: choose another directory."
        )
    output_directory.mkdir(parents=True, exist_ok=True)


def add_digest_to_name(model: ModelSpec) -> ModelSpec:
    """Append the weights' digest to the name, so that sightings identify the exact model."""
    digest = hashlib.sha256(model.weights_path.read_bytes()).hexdigest()
    return replace(model, name=f"{model.name}@{digest[:7]}")


ModelSource = ModelSpec | Path | None


def resolve_model_spec(source: ModelSource, kind: str) -> ModelSpec:
    return (
        source
        if isinstance(source, ModelSpec)
        else read_model_spec(source or BUNDLED_WEIGHTS_DIRECTORY / kind, kind)
    )


def build_stereo_definition(
    network: str, source: str = "tdisp", full_size: bool = False, placement: str | None = None
) -> dict[str, Any]:
    """Return the `ModelSpec.definition` of a stereo network.

    `source` is one of `STEREO_INPUTS`. FAFMNet takes color in addition to it.
    """
    input_definition = {
        "input": source,
        **(PAPER_INPUT_SIZES if full_size else COMPACT_INPUT_SIZES),
    }
    if network != Architecture.FAFMNET:
        if placement:
            raise InputError(
                f"--placement '{placement}' applies only to fafmnet, not to {network}."
            )
        return input_definition | {"layers": PAPER_DEEPLAB if full_size else COMPACT_DEEPLAB}
    if source == "rgb":
        raise InputError(
            "--input must be tdisp or disp for fafmnet, not rgb: it always uses color."
        )
    modules = (placement or PAPER_PLACEMENT).lower().replace(",", " ").split()
    if len(modules) != 5 or not set(modules) <= {"sdaf", "cif", "mcf"}:
        raise InputError(
            f"--placement '{placement}' must name sdaf, cif or mcf for each of 5 stages, "
            f"such as {PAPER_PLACEMENT}."
        )
    layers = PAPER_FAFMNET if full_size else COMPACT_FAFMNET
    return input_definition | {"layers": layers | {"placement": modules}}
