"""Segment potholes with a network, or with a threshold on transformed disparity.

Every segmenter takes the same six input channels: color and disparity.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Protocol

import cv2
import numpy as np

from inspection.image_ops import inpaint_missing
from inspection.modeling.model_spec import COMPACT_INPUT_SIZES, ModelSpec, read_model_spec
from inspection.modeling.runtime import Runtime, load_runtime

MIN_DEPTH_RANGE_LEVELS = 40
"""The minimum normalization range, so that noise is not amplified in a frame without potholes."""
MAX_DEPTH_PERCENTILE = 99.7

BUNDLED_STEREO_WEIGHTS_DIRECTORY = Path(__file__).parent / "weights"
DEFAULT_SEGMENTER = "gal-deeplab"
MIN_AREA_FRACTION = 0.0005
TTA_FLIPS = (np.s_[:, :], np.s_[:, ::-1], np.s_[::-1, :], np.s_[::-1, ::-1])


@dataclass(frozen=True, eq=False)
class SegmenterInput:
    """One frame, at one size."""

    rgb: np.ndarray
    relative_depth: np.ndarray
    """0 on the road and about 1 at the frame's maximum depth; missing values are inpainted."""
    missing_mask: np.ndarray
    """1 where there was no disparity."""

    def stack_channels(self) -> np.ndarray:
        """Return (height, width, 6) bytes; the square-root channel emphasizes shallow depths."""
        root = np.sign(self.relative_depth) * np.sqrt(abs(self.relative_depth))
        depth_channels = np.dstack(
            [0.3 + 0.5 * self.relative_depth, 0.3 + 0.5 * root, 0.3 + 0.5 * self.missing_mask]
        )
        return np.dstack([self.rgb, (255 * depth_channels.clip(0, 1)).round().astype(np.uint8)])


def build_segmenter_input(
    rgb: np.ndarray, gray: np.ndarray, source: str, size: tuple[int, int]
) -> SegmenterInput:
    """Build the input at `size`; `gray` is 8-bit disparity: farther is darker, and 0 is unknown."""
    valid_mask = gray > 0
    rgb, levels, missing_mask = (
        cv2.resize(array, size, interpolation=cv2.INTER_AREA)
        for array in (rgb, inpaint_missing(gray, valid_mask), (~valid_mask).astype(np.float32))
    )
    depth = (levels.max() if source == "disp" else np.median(levels)) - levels
    depth_range = max(float(np.percentile(depth, MAX_DEPTH_PERCENTILE)), MIN_DEPTH_RANGE_LEVELS)
    return SegmenterInput(rgb, depth / np.float32(depth_range), missing_mask)


class Segmenter(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def source(self) -> str:
        """The disparity encoding of the input: 'disp' (raw) or 'tdisp' (transformed)."""

    def __call__(self, rgb: np.ndarray, gray: np.ndarray) -> np.ndarray:
        """Return each pixel's pothole probability; `gray` is as in `build_segmenter_input`."""


@dataclass(frozen=True)
class ThresholdSegmenter:
    level: float = 0.4
    """The threshold, as a fraction of the frame's maximum depth."""
    name = "threshold"
    source = "tdisp"

    def __call__(self, rgb: np.ndarray, gray: np.ndarray) -> np.ndarray:
        width, height = COMPACT_INPUT_SIZES["size"]
        depth = build_segmenter_input(rgb, gray, self.source, (width, height)).relative_depth
        return (0.5 + cv2.resize(depth, gray.shape[::-1]) - self.level).clip(0, 1)


class NetworkSegmenter:
    """A neural segmenter that averages its logits over flipped inputs (test-time augmentation)."""

    def __init__(self, model: ModelSpec, runtime: Runtime) -> None:
        self.model = model
        self.runtime = runtime
        self.name = model.name
        self.source = model.definition["input"]

    def __call__(self, rgb: np.ndarray, gray: np.ndarray) -> np.ndarray:
        image = build_segmenter_input(
            rgb, gray, self.source, tuple(self.model.definition["size"])
        ).stack_channels()
        # Raw disparity has a vertical gradient, so it is only flipped horizontally.
        flips = TTA_FLIPS[:2] if self.source == "disp" else TTA_FLIPS
        outputs = self.runtime([np.ascontiguousarray(image[flip]) for flip in flips])
        logits = np.mean([output[flip] for (output,), flip in zip(outputs, flips, strict=True)], 0)
        return self.model.compute_confidence(cv2.resize(logits, gray.shape[::-1]))


@cache
def load_segmenter(model_source: str | Path | None = None) -> Segmenter:
    """Load 'threshold', a bundled network by name, or a model directory; None loads the default."""
    model_source = model_source or DEFAULT_SEGMENTER
    if model_source == ThresholdSegmenter.name:
        return ThresholdSegmenter()
    is_bundled = model_source in [
        directory.name for directory in BUNDLED_STEREO_WEIGHTS_DIRECTORY.iterdir()
    ]
    model = read_model_spec(
        BUNDLED_STEREO_WEIGHTS_DIRECTORY / model_source if is_bundled else Path(model_source),
        "stereo",
    )
    return NetworkSegmenter(model, load_runtime(model))


def extract_contours(probability: np.ndarray) -> list[np.ndarray]:
    """Return the OpenCV outer contour of each region of at least `MIN_AREA_FRACTION`."""
    mask = (probability > 0.5).astype(np.uint8)
    contours = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    return [
        contour for contour in contours if cv2.contourArea(contour) >= MIN_AREA_FRACTION * mask.size
    ]


def rasterize_contours(contours: list[np.ndarray], shape: tuple[int, ...]) -> np.ndarray:
    return cv2.drawContours(np.zeros(shape, np.uint8), contours, -1, (1,), cv2.FILLED) > 0
