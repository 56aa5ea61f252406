"""The MobileNetV2 binary classifier that predicts whether an image contains a pothole."""

from functools import lru_cache

import numpy as np

from inspection.detection.crops import compute_tile_windows
from inspection.image_ops import crop_image, resize_image
from inspection.modeling.model_spec import ModelSource, ModelSpec, resolve_model_spec
from inspection.modeling.runtime import load_runtime

TILE_PX = 224
CLASSIFIER_THRESHOLD = 0.5


class FrameClassifier:
    def __init__(self, model: ModelSpec) -> None:
        self.model = model
        self._runtime = load_runtime(model)

    def predict_probability(self, image: np.ndarray) -> float:
        """Return the maximum pothole probability over the tiles of `image`."""
        windows = compute_tile_windows(image.shape[1], image.shape[0], level_count=2)
        tiles = [resize_image(crop_image(image, window), TILE_PX, TILE_PX) for window in windows]
        margins = [pothole - normal for ((normal, pothole),) in self._runtime(tiles)]
        return float(self.model.compute_confidence(np.max(margins)))


_load_cached_classifier = lru_cache(maxsize=1)(FrameClassifier)


def load_classifier(source: ModelSource = None) -> FrameClassifier:
    return _load_cached_classifier(resolve_model_spec(source, "screen"))
