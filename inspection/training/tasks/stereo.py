"""The stereo networks' training task: augmented crops and a segmentation loss."""

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from typing import Any

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from inspection.stereo.segmentation import SegmenterInput, build_segmenter_input
from inspection.training.loop import TrainingTask, enable_mixed_precision, to_image_tensor
from inspection.training.stereo_datasets import StereoFrame

StereoSample = tuple[np.ndarray, np.ndarray]
"""The six-channel input, and the fraction of each pixel that is pothole."""

POTHOLE_CROP_PROBABILITY = 0.8


class DepthProfile(StrEnum):
    """The measured depth, or a synthetic profile inside the labeled mask."""

    MEASURED = "measured"
    BASIN = "basin"
    FUNNEL = "funnel"


DEPTH_PROFILE_PROBABILITIES = {
    DepthProfile.MEASURED: 0.4,
    DepthProfile.BASIN: 0.4,
    DepthProfile.FUNNEL: 0.2,
}
"""The probability of each depth profile for a transformed-disparity sample."""


class StereoSampler:
    def __init__(
        self,
        datasets: Sequence[Sequence[StereoFrame]],
        sampling_weights: Sequence[float],
        definition: dict[str, Any],
    ) -> None:
        self.datasets = datasets
        self.sampling_weights = np.divide(sampling_weights, sum(sampling_weights))
        self.source = definition["input"]
        self.input_size = definition["size"]
        self.crop_size = definition["crop"]

    def __call__(self, rng: np.random.Generator) -> StereoSample:
        frames = self.datasets[rng.choice(len(self.datasets), p=self.sampling_weights)]
        frame = frames[int(rng.integers(len(frames)))]
        segmenter_input, label, pothole_pixels = _load_frame(
            frame, self.source, tuple(self.input_size)
        )
        center = rng.uniform(0, self.input_size)
        if len(pothole_pixels) and rng.random() < POTHOLE_CROP_PROBABILITY:
            center = (
                pothole_pixels[rng.integers(len(pothole_pixels))]
                + rng.uniform(-0.3, 0.3, 2) * self.crop_size
            )
        profile = DepthProfile.MEASURED
        if self.source == "tdisp":
            profiles, probabilities = zip(*DEPTH_PROFILE_PROBABILITIES.items(), strict=True)
            profile = profiles[rng.choice(len(profiles), p=probabilities)]
        transform = self._sample_affine_transform(
            rng, center, 0.9 if profile == DepthProfile.BASIN else 0.5
        )
        rgb, relative_depth, missing_mask, label = (
            cv2.warpAffine(channel, transform, self.crop_size, borderMode=cv2.BORDER_REFLECT)
            for channel in (
                segmenter_input.rgb,
                segmenter_input.relative_depth,
                segmenter_input.missing_mask,
                label,
            )
        )
        if profile == DepthProfile.BASIN:
            relative_depth = _synthesize_basin(rng, label)
            missing_mask = np.zeros_like(missing_mask)
        elif profile == DepthProfile.FUNNEL:
            relative_depth = _synthesize_funnel(rng, label)
        if self.source == "tdisp":
            relative_depth = _add_depth_noise(rng, relative_depth)
            missing_mask = _randomize_missing_mask(rng, missing_mask)
        return SegmenterInput(
            _apply_color_jitter(rng, rgb), relative_depth, missing_mask
        ).stack_channels(), label

    def _sample_affine_transform(
        self, rng: np.random.Generator, center: np.ndarray, max_log_scale: float
    ) -> np.ndarray:
        """Sample a rotation, scale and flip about `center`.

        Untransformed disparity has a vertical gradient, so its rotation is limited to 5 degrees.
        """
        angle = np.radians(rng.uniform(-1, 1) * (5 if self.source == "disp" else 180))
        rotation = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
        scale = np.exp(rng.uniform(-0.4, max_log_scale) + rng.uniform(-0.3, 0.3, 2)) * (
            rng.choice([-1, 1]),
            1,
        )
        linear = scale[:, None] * rotation
        return np.column_stack([linear, np.divide(self.crop_size, 2) - linear @ center])


@lru_cache(maxsize=256)
def _load_frame(
    frame: StereoFrame, source: str, size: tuple[int, int]
) -> tuple[SegmenterInput, np.ndarray, np.ndarray]:
    rgb, disparity, label = frame.load_sample()
    soft_label = cv2.resize(label.astype(np.float32), size, interpolation=cv2.INTER_AREA)
    return (
        build_segmenter_input(rgb, disparity, source, size),
        soft_label,
        np.argwhere(soft_label > 0.5)[:, ::-1],
    )


def _generate_noise_field(
    rng: np.random.Generator, reference: np.ndarray, grid_size: int
) -> np.ndarray:
    coarse = rng.standard_normal((grid_size, grid_size), np.float32)
    return cv2.resize(coarse, reference.shape[::-1], interpolation=cv2.INTER_CUBIC)


def _synthesize_basin(rng: np.random.Generator, label: np.ndarray) -> np.ndarray:
    """Synthesize relative depth with a flat floor, a steep wall and subsidence around the rim."""
    outside_px = cv2.distanceTransform((label < 0.5).astype(np.uint8), cv2.DIST_L2, 3)
    subsidence_radius_px = rng.uniform(3, 16) * np.exp(
        0.45 * _generate_noise_field(rng, label, 7) + 0.15 * _generate_noise_field(rng, label, 20)
    )
    rim = (rng.uniform(0, 0.75) + 0.08 * _generate_noise_field(rng, label, 9)).clip(0, 0.85)
    subsidence = rim * np.exp(
        -((outside_px.clip(0, 200) / subsidence_radius_px) ** rng.uniform(1, 2))
    )
    wall = cv2.GaussianBlur(label, (0, 0), rng.uniform(0.6, 2.2))
    floor = 0.9 + rng.uniform(0, 0.12) * _generate_noise_field(rng, label, 12)
    return np.asarray(subsidence + wall * (floor - subsidence))


def _synthesize_funnel(rng: np.random.Generator, label: np.ndarray) -> np.ndarray:
    """Synthesize relative depth that slopes inward from the rim, in a level surface."""
    inside_px = cv2.distanceTransform((label > 0.5).astype(np.uint8), cv2.DIST_L2, 3).clip(0, 200)
    normalized_distance = inside_px / max(inside_px.max(), 6) * rng.uniform(1, 1.7)
    steepness = np.exp(0.45 * _generate_noise_field(rng, label, 8))
    walls = (normalized_distance * steepness).clip(0, 1) ** rng.uniform(0.9, 1.7)
    return np.asarray(1.2 * cv2.GaussianBlur(walls, (0, 0), 0.8))


def _add_depth_noise(rng: np.random.Generator, relative_depth: np.ndarray) -> np.ndarray:
    relative_depth = relative_depth * np.exp(
        rng.uniform(-0.2, 0.2) + 0.1 * _generate_noise_field(rng, relative_depth, 5)
    )
    for grid_size, max_amplitude in ((4, 0.13), (16, 0.04), (64, 0.02)):
        relative_depth += rng.uniform(0, max_amplitude) * _generate_noise_field(
            rng, relative_depth, grid_size
        )
    return relative_depth.astype(np.float32)


def _randomize_missing_mask(rng: np.random.Generator, missing_mask: np.ndarray) -> np.ndarray:
    """Randomize the mask, so that matcher-specific missing disparity does not predict a pothole."""
    if rng.random() < 0.25:
        missing_mask = np.zeros_like(missing_mask)
    if rng.random() < 0.3:
        missing_mask = np.maximum(
            missing_mask, _generate_noise_field(rng, missing_mask, int(rng.integers(3, 40))) > 1.5
        )
    return missing_mask


def _apply_color_jitter(rng: np.random.Generator, rgb: np.ndarray) -> np.ndarray:
    gains = np.exp(rng.uniform(-0.4, 0.4) + rng.uniform(-0.08, 0.08, 3))
    return cv2.transform(rgb, np.column_stack([np.diag(gains), np.full(3, rng.uniform(-30, 30))]))


def build_stereo_task(
    network: nn.Module, sampler: StereoSampler, learning_rate: float
) -> TrainingTask:
    def compute_loss(batch: list[StereoSample], device: torch.device) -> Tensor:
        """Return cross-entropy plus Dice loss, which weights small and large potholes equally."""
        images, soft_labels = zip(*batch, strict=True)
        with enable_mixed_precision(device):
            logits = network(to_image_tensor(list(images), device)).float()
        ground_truth = torch.from_numpy(np.stack(soft_labels)).to(device)
        probabilities = logits.sigmoid()
        dice = (2 * (probabilities * ground_truth).sum((1, 2)) + 20) / (
            (probabilities + ground_truth).sum((1, 2)) + 20
        )
        total_loss: Tensor = (
            binary_cross_entropy_with_logits(logits, ground_truth) + 1 - dice.mean()
        )
        return total_loss

    return TrainingTask(
        network,
        [{"params": list(network.parameters()), "lr": learning_rate}],
        sampler,
        compute_loss,
    )
