"""Copy-paste augmentation: labeled potholes blended into other road images."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from inspection.image_ops import (
    compute_bounding_box,
    compute_box_ious,
    crop_image,
    rasterize_polygon,
    resize_image,
)
from inspection.training.augmentation import (
    TrainingSample,
    apply_geometric_augmentation,
    generate_smooth_noise,
    sample_log_uniform,
)
from inspection.training.labels import IGNORED_CLASS_ID, LabeledImage, TrainingDataset

MARGIN_FRACTION = 0.22
CUTOUT_PX = 192
MAX_CUTOUTS = 3000


@dataclass(frozen=True)
class Cutout:
    image: np.ndarray
    polygon: np.ndarray
    """Vertices normalized to the width and height of `image`."""
    is_pothole: bool = True


def extract_cutouts(images: list[LabeledImage]) -> list[Cutout]:
    """Crop each large, untruncated and isolated pothole with a margin of road."""
    cutouts: list[Cutout] = []
    for labeled_image in images:
        if not labeled_image.polygons or len(cutouts) >= MAX_CUTOUTS:
            continue
        image, polygons = labeled_image.load_sample()
        boxes = np.array([compute_bounding_box(polygon) for polygon in polygons])
        for polygon, box in zip(polygons, boxes, strict=True):
            size = box[2:] - box[:2]
            window = np.concatenate(
                [box[:2] - MARGIN_FRACTION * size, box[2:] + MARGIN_FRACTION * size]
            ).astype(int)
            is_inside = window.min() >= 0 and np.all(window[2:] <= image.shape[1::-1])
            if (
                is_inside
                and np.all(size >= (56, 24))
                and (compute_box_ious(window, boxes) > 0.02).sum() == 1
            ):
                extent = window[2:] - window[:2]
                patch = resize_image(crop_image(image, window), *np.minimum(extent, CUTOUT_PX))
                cutouts.append(Cutout(patch, (polygon - window[:2]) / extent))
    return cutouts


def build_negative_cutout(road: np.ndarray, template: Cutout, rng: Generator) -> Cutout:
    """Return a cutout of intact road, so that a blending seam does not predict a pothole."""
    height, width = road.shape[:2]
    size_px = int(rng.integers(min(height, width) // 8, min(height, width) // 3)) + 1
    left, top = rng.integers(width - size_px), rng.integers(height // 2, height - size_px)
    return Cutout(
        road[top : top + size_px, left : left + size_px], template.polygon, is_pothole=False
    )


def generate_asphalt_sample(size_px: int, rng: Generator) -> TrainingSample:
    """Generate uniform asphalt with up to two markings, which damage datasets rarely contain."""
    shape = (size_px, size_px, 3)
    road = np.full(shape, rng.uniform(70, 160), np.float32)
    for grid_size in (size_px, size_px // 3, size_px // 10, 4):
        road += rng.uniform(0, 6) * generate_smooth_noise(rng, shape, grid_size)
    for _ in range(rng.integers(3)):
        x, y = rng.integers(size_px, size=2), np.sort(rng.integers(-size_px, 2 * size_px, size=2))
        marking_color = (rng.uniform(190, 245),) * 3
        cv2.line(road, (x[0], y[0]), (x[1], y[1]), marking_color, int(rng.integers(2, 14)))
    return TrainingSample(cv2.GaussianBlur(road, (3, 3), 0.6).clip(0, 255).astype(np.uint8), [])


def paste_cutout(
    sample: TrainingSample, cutout: Cutout, box: np.ndarray, rng: Generator
) -> TrainingSample:
    """Blend `cutout` in at `box`; skip it if the region overlaps a pothole or is not road."""
    size = box[2:] - box[:2]
    start = (box[:2] - MARGIN_FRACTION * size).astype(int)
    width, height = np.maximum(size * (1 + 2 * MARGIN_FRACTION), 6).astype(int)
    window = np.concatenate([start, np.add(start, (width, height))])
    if window.min() < 0 or np.any(window[2:] > sample.image.shape[1::-1]):
        return sample
    if compute_box_ious(
        window,
        np.array([compute_bounding_box(existing_polygon) for existing_polygon in sample.polygons]),
    ).any():
        return sample
    image = sample.image.copy()
    road = crop_image(image, window)
    mean_color = np.array(cv2.mean(road)[:3])
    if np.ptp(mean_color) > 0.3 * mean_color.max() or road.std() > 40:
        return sample

    patch, polygon = resize_image(cutout.image, width, height), cutout.polygon
    for axis, probability in enumerate((0.5, 0.2)):
        if rng.random() < probability:
            patch, polygon = np.flip(patch, 1 - axis), abs(np.eye(2)[axis] - polygon)
    polygon = polygon * (width, height)
    background_mask = 1 - rasterize_polygon(polygon, width, height)
    color_matched = patch * (mean_color / (patch[background_mask > 0].mean(0) + 1))
    fade_px = max(1.0, min(width, height) * rng.uniform(0.06, 0.16))
    opacity = (1 - cv2.distanceTransform(background_mask, cv2.DIST_L2, 3) / fade_px).clip(0, 1)[
        ..., None
    ]
    road[:] = (opacity * color_matched + (1 - opacity) * road).clip(0, 255)
    return TrainingSample(image, sample.polygons + [polygon + start] * cutout.is_pothole)


class CutoutPaster:
    """Pastes the potholes that have tight polygons onto images without labels."""

    def __init__(self, datasets: Sequence[TrainingDataset]) -> None:
        self.cutouts = extract_cutouts(
            [
                image
                for dataset in datasets
                if dataset.options.extent_weight == 1
                for image in dataset.images
                if all(
                    label.has_mask and dataset.options.resolve_class_id(label) != IGNORED_CLASS_ID
                    for label in image.labels
                )
            ]
        )
        road_datasets = [dataset for dataset in datasets if dataset.options.camera] or datasets
        self._negative_images = [
            image for dataset in road_datasets for image in dataset.images if not image.labels
        ]

    def _load_negative_image(self, rng: Generator) -> np.ndarray:
        return self._negative_images[rng.integers(len(self._negative_images))].load_sample()[0]

    def sample_background(self, size_px: int, rng: Generator) -> TrainingSample:
        if not self._negative_images or rng.random() < 0.3:
            return generate_asphalt_sample(size_px, rng)
        image = self._load_negative_image(rng)
        size = np.array(image.shape[1::-1])
        extent = size.min() * sample_log_uniform(rng, size_px / 1400, size_px / 700)
        corner = rng.uniform((0.2, 0.85), (0.8, 1)) * (size - extent)
        window = np.concatenate([corner, corner + extent])
        return apply_geometric_augmentation(TrainingSample(image, []), window, size_px, rng)

    def paste_random_cutout(
        self, sample: TrainingSample, box: np.ndarray, rng: Generator
    ) -> TrainingSample:
        cutout = self.cutouts[rng.integers(len(self.cutouts))]
        if self._negative_images and rng.random() < 0.2:
            cutout = build_negative_cutout(self._load_negative_image(rng), cutout, rng)
        return paste_cutout(sample, cutout, box, rng)
