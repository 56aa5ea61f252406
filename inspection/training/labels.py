"""Labeled images, and the options that describe their dataset's camera and label quality."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from inspection.errors import InputError
from inspection.geometry.camera import Camera, validate_camera
from inspection.modeling.model_spec import CLASS_NAMES

POTHOLE_CLASS_ID = 0
COVER_CLASS_ID = CLASS_NAMES.index("cover")
IGNORED_CLASS_ID = -1
"""A doubtful or mostly hidden pothole, which is neither a positive nor a negative."""
PADDING_CLASS_ID = -2
CAMERA_KEYS = ("height_m", "pitch_deg", "hfov_deg")
FRACTION_KEYS = ("extent_weight", "min_width", "max_area")


@dataclass(frozen=True)
class Label:
    class_id: int
    """An index into `CLASS_NAMES`."""
    polygon: np.ndarray
    """(points, 2) vertices, normalized to the image's width and height."""
    has_mask: bool = True
    """False for a bounding box, whose `polygon` is the inscribed ellipse."""


@dataclass(frozen=True)
class LabeledImage:
    path: Path
    labels: tuple[Label, ...]

    @property
    def polygons(self) -> tuple[np.ndarray, ...]:
        """The normalized polygons of the potholes."""
        return tuple(label.polygon for label in self.labels if label.class_id == POTHOLE_CLASS_ID)

    def load_sample(self) -> tuple[np.ndarray, list[np.ndarray]]:
        """Return the RGB image and its potholes' polygons in pixels."""
        image = cv2.imread(str(self.path), cv2.IMREAD_COLOR_RGB)
        if image is None:
            raise InputError(f"{self.path} cannot be decoded as an image.")
        return image, [polygon * image.shape[1::-1] for polygon in self.polygons]


@dataclass(frozen=True)
class DatasetOptions:
    camera: Camera | None = None
    """The approximate mount of a vehicle's camera; None for photos."""
    extent_weight: float = 1.0
    """The weight of the box and mask losses: below 1 for loose labels."""
    min_width: float = 0.0
    max_area: float = 1.0
    """A pothole label outside these fractions of the image's width and area is ignored."""

    def resolve_class_id(self, label: Label) -> int:
        """Return the class that `label` has in training."""
        width, height = np.ptp(label.polygon.clip(0, 1), axis=0)
        is_doubtful = width < self.min_width or width * height > self.max_area
        is_ignored = label.class_id == POTHOLE_CLASS_ID and is_doubtful
        return IGNORED_CLASS_ID if is_ignored else label.class_id


def parse_dataset_options(section: Any, yaml_path: Path) -> DatasetOptions:
    """Parse `section`, the value of the `roadmend` key in `yaml_path`."""
    try:
        values = {key: float(value) for key, value in section.items()}
    except (AttributeError, TypeError, ValueError) as error:
        raise InputError(
            f"{yaml_path}: 'roadmend' must map keys to numbers, such as 'extent_weight: 0.3'."
        ) from error
    for key, value in values.items():
        if key not in (*CAMERA_KEYS, *FRACTION_KEYS):
            raise InputError(
                f"{yaml_path}: unknown key '{key}' under 'roadmend'; expected one of "
                f"{', '.join((*CAMERA_KEYS, *FRACTION_KEYS))}."
            )
        if key in FRACTION_KEYS and not 0 <= value <= 1:
            raise InputError(f"{yaml_path}: {key} must be from 0 to 1, not {value:g}.")
    mount = [values.pop(key) for key in CAMERA_KEYS if key in values]
    if not mount:
        return DatasetOptions(None, **values)
    if len(mount) < len(CAMERA_KEYS):
        raise InputError(f"{yaml_path}: a camera needs all of {', '.join(CAMERA_KEYS)}.")
    return DatasetOptions(validate_camera(Camera(mount[0], mount[1], mount[2])), **values)


@dataclass(frozen=True)
class TrainingDataset:
    images: list[LabeledImage]
    options: DatasetOptions = DatasetOptions()
    sampling_weight: float = 1.0
    """The relative sampling weight of each image."""

    def find_labeled_classes(self) -> frozenset[int]:
        """Return pothole and each class with a label. A class that is only named is unlabeled."""
        class_ids = {label.class_id for image in self.images for label in image.labels}
        return frozenset({POTHOLE_CLASS_ID, *class_ids})
