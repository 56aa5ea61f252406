"""Training samples: tiles for YOLOv9 and the classifier, and candidate crops for Mask R-CNN."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.random import Generator

from inspection.detection.classifier import TILE_PX as CLASSIFIER_TILE_PX
from inspection.detection.crops import compute_crop_window
from inspection.errors import InputError
from inspection.geometry.camera import Camera
from inspection.image_ops import compute_bounding_box, resize_image
from inspection.modeling.model_spec import CROP_PX
from inspection.training.augmentation import (
    TrainingSample,
    apply_geometric_augmentation,
    apply_photometric_augmentation,
    sample_log_uniform,
)
from inspection.training.copy_paste import CutoutPaster
from inspection.training.labels import (
    COVER_CLASS_ID,
    POTHOLE_CLASS_ID,
    LabeledImage,
    TrainingDataset,
)
from inspection.training.roi_tiles import TILE_PX, sample_roi_tile
from inspection.training.targets import EncodedSample, LabelMetadata, encode_sample

MAX_TILE_OBJECTS = 24
MAX_CROP_OBJECTS = 8
TILE_PASTE_PROBABILITY = 0.08
CROP_PASTE_PROBABILITY = 0.06
ROI_TILE_PROBABILITY = 0.55
# The probabilities of a pothole, a hard negative, an object of another class and a random region.
TILE_REGION_PROBABILITIES = (0.5, 0.2, 0.15, 0.15)
CROP_REGION_PROBABILITIES = (0.46, 0.44, 0.07, 0.03)
CLASSIFIER_REGION_PROBABILITIES = (0.45, 0.15, 0.1, 0.3)
COVER_SAMPLING_FACTOR = 2
MAX_HARD_NEGATIVE_WEIGHT = 0.2
"""Unlabeled potholes have the highest confidences, and must not dominate the hard negatives."""


@dataclass(frozen=True)
class _ImageRecord:
    labeled_image: LabeledImage
    metadata: LabelMetadata
    camera: Camera | None


class _RegionPool:
    """Weighted regions: an image with a normalized box, or with None for a random box."""

    def __init__(self) -> None:
        self.regions: list[tuple[_ImageRecord, np.ndarray | None]] = []
        self._cumulative_weights = [0.0]

    def add_region(self, record: _ImageRecord, box: np.ndarray | None, weight: float) -> None:
        self.regions.append((record, box))
        self._cumulative_weights.append(self._cumulative_weights[-1] + weight)

    def draw_region(self, rng: Generator) -> tuple[_ImageRecord, np.ndarray | None]:
        threshold = rng.random() * self._cumulative_weights[-1]
        return self.regions[bisect(self._cumulative_weights, threshold) - 1]


def _sample_window(
    box: np.ndarray, image_size: np.ndarray, is_vehicle_frame: bool, rng: Generator
) -> np.ndarray:
    """Return a window around `box` with a random scale and vertical stretch."""
    box_size = box[2:] - box[:2]
    if is_vehicle_frame:
        # Other mounts and the photo path scale a frame to a width of 400 to 1,300 px.
        stretch = sample_log_uniform(rng, *((1.2, 3.5) if rng.random() < 0.45 else (0.8, 1.2)))
        extent_x = TILE_PX * image_size[0] / sample_log_uniform(rng, 400, 1300)
        extent = np.array([extent_x, extent_x / stretch])
        extent *= max(1, (1.15 * box_size / extent).max())
    else:
        max_extent = min(1.3 * image_size.max(), max(np.sqrt(box_size.prod()) * 18, TILE_PX))
        min_extent = min(max_extent, max(1.15 * box_size.max(), 0.6 * TILE_PX))
        stretch = sample_log_uniform(rng, *((1.2, 2.2) if rng.random() < 0.2 else (0.7, 1.3)))
        extent = sample_log_uniform(rng, min_extent, max_extent) * stretch ** np.array([0.5, -0.5])
    corner = box[:2] - rng.random(2) * (extent - box_size)
    corner = corner.clip(np.minimum(0, image_size - extent), np.maximum(0, image_size - extent))
    return np.concatenate([corner, corner + extent])


class Sampler:
    def __init__(
        self,
        datasets: Sequence[TrainingDataset],
        hard_negatives: Mapping[Path, np.ndarray] | None = None,
        use_copy_paste: bool = True,
        use_photometric_augmentation: bool = True,
    ) -> None:
        """Index `datasets`. `hard_negatives` is the result of `mine_hard_negatives`."""
        self._use_photometric_augmentation = use_photometric_augmentation
        self._paster = CutoutPaster(datasets if use_copy_paste else [])
        self._potholes, self._hard_negatives = _RegionPool(), _RegionPool()
        self._other_objects, self._images = _RegionPool(), _RegionPool()
        for dataset in datasets:
            self._index_dataset(dataset, hard_negatives or {})
        if not self._potholes.regions:
            raise InputError("Every pothole label is outside min_width or max_area.")

    def _index_dataset(
        self, dataset: TrainingDataset, hard_negatives: Mapping[Path, np.ndarray]
    ) -> None:
        options, weight = dataset.options, dataset.sampling_weight
        labeled_classes = dataset.find_labeled_classes()
        for image in dataset.images:
            class_ids = [options.resolve_class_id(label) for label in image.labels]
            has_masks = [label.has_mask for label in image.labels]
            metadata = LabelMetadata(class_ids, has_masks, labeled_classes, options.extent_weight)
            record = _ImageRecord(image, metadata, options.camera)
            self._images.add_region(record, None, weight)
            for row in hard_negatives.get(image.path, ()):
                confidence = min(row[4], MAX_HARD_NEGATIVE_WEIGHT)
                self._hard_negatives.add_region(record, row[:4], weight * confidence)
            for label, class_id in zip(image.labels, class_ids, strict=True):
                if class_id >= POTHOLE_CLASS_ID:
                    pool = self._potholes if class_id == POTHOLE_CLASS_ID else self._other_objects
                    factor = COVER_SAMPLING_FACTOR if class_id == COVER_CLASS_ID else 1
                    box = compute_bounding_box(label.polygon).clip(0, 1)
                    pool.add_region(record, box, weight * factor / len(class_ids) ** 0.5)

    def _sample_region(
        self, probabilities: Sequence[float], rng: Generator
    ) -> tuple[_ImageRecord, TrainingSample, np.ndarray]:
        """Return a record, its image with the polygons of all classes, and a box in pixels."""
        pools = self._potholes, self._hard_negatives, self._other_objects, self._images
        pool = pools[rng.choice(len(pools), p=probabilities)]
        record, box = (pool if pool.regions else self._images).draw_region(rng)
        image = record.labeled_image.load_sample()[0]
        size = np.array(image.shape[1::-1])
        polygons = [label.polygon.clip(0, 1) * size for label in record.labeled_image.labels]
        sample = TrainingSample(image, polygons)
        if box is not None:
            return record, sample, box * np.tile(size, 2)
        center = rng.uniform((0, 0.45), 1) * size
        half_extent = size.min() * sample_log_uniform(rng, 0.02, 0.2)
        return record, sample, np.concatenate([center - half_extent, center + half_extent])

    def _finalize_sample(
        self,
        sample: TrainingSample,
        metadata: LabelMetadata | None,
        rng: Generator,
        potholes_only: bool = False,
    ) -> EncodedSample:
        """Augment and encode `sample`. Without `metadata`, its polygons are pasted potholes."""
        if self._use_photometric_augmentation:
            sample = replace(sample, image=apply_photometric_augmentation(sample.image, rng))
        count = len(sample.polygons)
        metadata = metadata or LabelMetadata([POTHOLE_CLASS_ID] * count, [True] * count)
        capacity = MAX_CROP_OBJECTS if potholes_only else MAX_TILE_OBJECTS
        return encode_sample(sample, metadata, capacity, potholes_only)

    def _sample_real_tile(self, probabilities: Sequence[float], rng: Generator) -> EncodedSample:
        record, sample, box = self._sample_region(probabilities, rng)
        tile = None
        if record.camera and rng.random() < ROI_TILE_PROBABILITY:
            tile = sample_roi_tile(sample, record.camera, (box[:2] + box[2:]) / 2, rng)
        if tile is None:
            size = np.array(sample.image.shape[1::-1])
            window = _sample_window(box, size, record.camera is not None, rng)
            tile = apply_geometric_augmentation(sample, window, TILE_PX, rng)
        return self._finalize_sample(tile, record.metadata, rng)

    def sample_tile(self, rng: Generator) -> EncodedSample:
        if not self._paster.cutouts or rng.random() >= TILE_PASTE_PROBABILITY:
            return self._sample_real_tile(TILE_REGION_PROBABILITIES, rng)
        sample = self._paster.sample_background(TILE_PX, rng)
        for _ in range(rng.integers(1, 6)):
            aspect_ratio = sample_log_uniform(rng, 0.3, 1.4)
            size = sample_log_uniform(rng, 14, 130) * np.array([1, aspect_ratio])
            corner = rng.random(2) * (TILE_PX - size)
            sample = self._paster.paste_random_cutout(sample, np.r_[corner, corner + size], rng)
        return self._finalize_sample(sample, None, rng)

    def sample_classifier_tile(self, rng: Generator) -> EncodedSample:
        """Return a resized tile, of whose targets only `class_ids` remains valid."""
        tile = self._sample_real_tile(CLASSIFIER_REGION_PROBABILITIES, rng)
        return replace(tile, image=resize_image(tile.image, CLASSIFIER_TILE_PX, CLASSIFIER_TILE_PX))

    def sample_candidate_crop(self, rng: Generator) -> EncodedSample:
        if self._paster.cutouts and rng.random() < CROP_PASTE_PROBABILITY:
            size = rng.uniform(50, 90) * np.array([1, min(1.1, sample_log_uniform(rng, 0.45, 1.6))])
            corner = (CROP_PX - size) / 2 + rng.normal(0, 5, 2)
            sample = self._paster.sample_background(CROP_PX, rng)
            sample = self._paster.paste_random_cutout(sample, np.r_[corner, corner + size], rng)
            return self._finalize_sample(sample, None, rng, potholes_only=True)

        record, sample, box = self._sample_region(CROP_REGION_PROBABILITIES, rng)
        size = box[2:] - box[:2]
        center = box[:2] + size * rng.normal(0.5, 0.13, 2)
        size = size * np.exp(rng.normal(0.05, 0.22) + rng.normal(0, 0.14, 2))
        # The window's fixed margin covers less road in a frame of higher resolution.
        zoom = sample_log_uniform(rng, 1, 3) if rng.random() < 0.3 else 1.0
        proposal = np.concatenate([center - size / 2, center + size / 2]) * zoom
        width, height = (int(side * zoom) for side in sample.image.shape[1::-1])
        window = compute_crop_window(proposal, width, height) / zoom
        crop = apply_geometric_augmentation(sample, window, CROP_PX, rng)
        return self._finalize_sample(crop, record.metadata, rng, potholes_only=True)
