"""Labeled stereo frames in Pothole-600's layout: rgb, tdisp and label directories per split."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from inspection.errors import InputError
from inspection.training.datasets import IMAGE_SUFFIXES, SPLIT_DIRECTORY_NAMES, NoSuchSplitError


@dataclass(frozen=True)
class StereoFrame:
    rgb: Path
    disparity: Path | None
    """None for a network whose only input is color."""
    label: Path

    def load_sample(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Return the RGB image, the disparity scaled to 0..255, and the boolean pothole mask."""
        rgb = _read_image(self.rgb, cv2.IMREAD_COLOR_RGB)
        label = _read_image(self.label, cv2.IMREAD_COLOR).max(2)
        disparity = (
            _read_disparity_levels(self.disparity)
            if self.disparity
            else np.zeros(label.shape, np.float32)
        )
        if not rgb.shape[:2] == disparity.shape == label.shape:
            raise InputError(
                f"{self.rgb} has shape {rgb.shape[:2]}, its label {label.shape} and its "
                f"disparity {disparity.shape}; all three must be equal."
            )
        return rgb, disparity, label > label.max() // 2


def _read_image(path: Path, flags: int) -> np.ndarray:
    image = cv2.imread(str(path), flags)
    if image is None:
        raise InputError(f"{path} cannot be decoded as an image.")
    return image


def _read_disparity_levels(path: Path) -> np.ndarray:
    image = _read_image(path, cv2.IMREAD_ANYDEPTH | cv2.IMREAD_ANYCOLOR)
    if image.ndim == 2:
        return image.astype(np.float32) / (257 if image.dtype == np.uint16 else 1)
    if np.ptp(image, axis=2).mean() < 2:
        return image[..., 0].astype(np.float32)
    return _invert_jet_colormap(image, path)


def _invert_jet_colormap(image: np.ndarray, path: Path) -> np.ndarray:
    """Recover disparity from the jet color map, in which blue is far and red is near."""
    from scipy.spatial import KDTree

    jet = cv2.applyColorMap(np.arange(256, dtype=np.uint8), cv2.COLORMAP_JET).reshape(256, 3)
    packed_colors, color_indices = np.unique(
        image @ np.array([1, 2**8, 2**16]), return_inverse=True
    )
    distances, levels = KDTree(jet).query((packed_colors[:, None] >> np.array([0, 8, 16])) & 255)
    if np.median(distances[color_indices]) > 30:
        raise InputError(f"{path} is neither grayscale nor in the jet color map.")
    return np.asarray(levels[color_indices], np.float32)


def _index_paths_by_name(directory: Path) -> dict[str, Path]:
    return {path.name.lower(): path for path in directory.iterdir()} if directory.is_dir() else {}


def _index_images_by_stem(directory: Path) -> dict[str, Path]:
    paths = _index_paths_by_name(directory).values()
    return {path.stem: path for path in sorted(paths) if path.suffix.lower() in IMAGE_SUFFIXES}


def read_stereo_dataset(path: Path, split: str, source: str) -> list[StereoFrame]:
    """Read `split` from a dataset directory or a split directory.

    `source` is the name of the disparity subdirectory, or 'rgb'.
    """
    splits = _index_paths_by_name(path)
    root = next((splits[name] for name in SPLIT_DIRECTORY_NAMES[split] if name in splits), path)
    subdirectories = _index_paths_by_name(root)
    if "rgb" not in subdirectories:
        raise NoSuchSplitError(
            f"{path} has no '{split}' split: expected rgb, tdisp and label directories, "
            f"in it or in its {SPLIT_DIRECTORY_NAMES[split][-1]} subdirectory."
        )
    files = {
        name: _index_images_by_stem(subdirectories.get(name, root / name))
        for name in ("rgb", source, "label")
    }
    if not files["rgb"]:
        raise InputError(f"{subdirectories['rgb']} contains no images.")
    for name, paths_by_stem in files.items():
        if missing_stems := sorted(files["rgb"].keys() - paths_by_stem):
            raise InputError(
                f"{root / name} has no image for {files['rgb'][missing_stems[0]].name}."
            )
    return [
        StereoFrame(rgb, None if source == "rgb" else files[source][stem], files["label"][stem])
        for stem, rgb in files["rgb"].items()
    ]
