"""Simulated passes over potholes and flat look-alikes, with the frames that a survey decodes."""

import pickle
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from inspection.capture.frame_sampling import find_min_cost_cover
from inspection.capture.video.decoder import MAX_INTERMEDIATE_FRAMES
from inspection.geometry.camera import Camera, RoadPlane
from inspection.geometry.road_roi import DEFAULT_ROI_LENGTH_M
from inspection.measurement.sun_position import compute_sun_position
from inspection.measurement.types import PotholeCrop
from inspection.pipeline.segments import SPACING_FRACTION_OF_ROI
from inspection.simulation.crops import Degradations, sample_sunlit_frame_info
from inspection.simulation.height_field import (
    FillType,
    LookalikeType,
    generate_height_field,
    generate_lookalike,
)
from inspection.simulation.lighting import Lighting, LitHeightField
from inspection.simulation.rendering import SimulatedPothole
from inspection.simulation.road import RoadTexture, generate_road
from inspection.simulation.sequences import CameraMotion, render_pothole_sequence
from inspection.simulation.textures import compute_linear_ramp, generate_noise

FPS = 30
GOP_LENGTH = 30
RENDERED_BASELINE_M = 2.4
DRY, FLAT, WATER = "dry", "flat", "water"
CONDITIONS = (DRY,) * 12 + (FLAT,) * 6 + (WATER,) * 2


@dataclass(frozen=True)
class Trial:
    crops: list[PotholeCrop]
    """The sampled frames that show the whole pothole, nearest first."""
    decoded_crops: list[PotholeCrop]
    """Every frame that is decoded on the way to the sampled ones, in time order."""
    all_crops: list[PotholeCrop]
    """Also the frames at the end of each GOP, which cost extra decoding."""
    depth_mm: float
    range_m: float
    """The distance to the pothole in the nearest sampled frame."""
    tags: frozenset[str]


def select_frames(spacing_m: float, step_m: float) -> tuple[list[int], list[int], list[int]]:
    """Return the indices of the sampled, the decoded and all usable frames of a steady drive."""
    indices = np.arange(10 * GOP_LENGTH)
    sampled = find_min_cost_cover(indices * step_m / spacing_m, indices % GOP_LENGTH + 1)
    last_by_gop = {index // GOP_LENGTH: index for index in sampled}
    usable = [
        index
        for start, end in pairwise(sampled)
        for index in range(start, end, -(-(end - start) // (MAX_INTERMEDIATE_FRAMES + 1)))
    ]
    decoded = [index for index in usable if index <= last_by_gop.get(index // GOP_LENGTH, -1)]
    return sampled, decoded, usable


def generate_trial(rng: np.random.Generator, road: RoadTexture, condition: str) -> Trial:
    diameter_m, depth_mm = rng.uniform(0.3, 0.9), rng.uniform(20, 120)
    frame_info = sample_sunlit_frame_info(rng, 15, 70)
    sun = compute_sun_position(frame_info)
    assert sun is not None
    sunshine = rng.uniform(0.5, 0.88) if rng.random() < 0.65 else 0.0
    speed_kmh = int(rng.choice([30, 50]))
    tags, reflection = {condition, f"{speed_kmh} km/h", "sun" if sunshine else "cloud"}, None
    if condition == FLAT:
        lookalike_type = LookalikeType(rng.choice(list(LookalikeType)))
        height_field = generate_lookalike(rng, diameter_m, lookalike_type)
        tags.add(lookalike_type)
    else:
        dry_fill = FillType.DARK if rng.random() < 0.3 else FillType.GRAVEL
        fill = FillType.WATER if condition == WATER else dry_fill
        height_field = generate_height_field(rng, diameter_m, depth_mm, fill)
        tags |= {f"{fill} fill", "20 to 50 mm deep" if depth_mm < 50 else "50 to 120 mm deep"}
    if condition == WATER and rng.random() < 0.5:
        foliage = generate_noise(rng, (360, 360), 14) + 0.5 * generate_noise(rng, (360, 360), 3)
        reflection = 1 - 0.8 * compute_linear_ramp(foliage, -0.3, 0.3)
        tags.add("reflecting trees")
    if rng.random() < 0.15:
        frame_info = replace(frame_info, taken_at=None)

    hfov_deg, width = rng.uniform(65, 115), int(rng.choice([1280, 1920, 1920, 1920]))
    barrel = max(0, hfov_deg - 90) / 70
    camera = Camera(rng.uniform(1.1, 2.2), rng.uniform(5, 35), hfov_deg, barrel=barrel)
    plane = RoadPlane(replace(camera, calibrated=True), width, width * 9 // 16)
    pitch_error_deg = float(rng.choice([-2, 2, 0, 0]) or rng.uniform(-1, 1))
    tags |= {f"{plane.height}p", *(["2° pitch error"] * (abs(pitch_error_deg) == 2))}
    dilation = rng.uniform(0.05, 0.15) if rng.random() < 0.7 else rng.uniform(-0.03, 0.05)
    degradations = Degradations(pitch_error_deg, dilation, 1.5, quantizer=int(rng.integers(22, 31)))
    motion = CameraMotion(
        speed_m_per_s=speed_kmh / 3.6,
        exposure_s=(1 if sunshine else 2) / 2000 * 4 ** rng.random(),
        readout_s=rng.uniform(0.01, 0.03),
        pitch_amplitude_deg=rng.uniform(0.1, 0.5),
        phase_rad=rng.uniform(0, 2 * np.pi),
    )

    near_m, far_m = plane.to_road(np.array([(width / 2, plane.height), (width / 2, 0)]))[:, 1]
    near_m = max(near_m, 1.5)  # The hood hides nearer road.
    far_m = np.fmin(far_m, near_m + DEFAULT_ROI_LENGTH_M)
    step_m = motion.speed_m_per_s / FPS
    along_m = step_m * GOP_LENGTH * rng.uniform(3, 7)
    sampled, decoded, usable = select_frames(SPACING_FRACTION_OF_ROI * (far_m - near_m), step_m)
    ranges_m = {
        index: range_m
        for index in usable
        if near_m + diameter_m / 2 < (range_m := along_m - index * step_m) < far_m - diameter_m / 2
    }
    if not ranges_m.keys() & sampled:
        return generate_trial(rng, road, condition)
    range_m = ranges_m[max(ranges_m.keys() & sampled)]
    # Rendering is slow, so omit the frames that are too distant to be used.
    max_range_m = max(range_m, ranges_m[max(ranges_m.keys() & decoded)] + RENDERED_BASELINE_M)
    ranges_m = {
        index: distance_m
        for index, distance_m in ranges_m.items()
        if distance_m <= max_range_m or index in sampled
    }
    position_m = (rng.uniform(-1, 1) * min(1.5, 0.35 * (near_m + diameter_m)), along_m)
    pothole = SimulatedPothole(
        LitHeightField(height_field, Lighting(sun, sunshine)), position_m, reflection
    )
    frame_infos = [replace(frame_info, video_s=index / FPS) for index in ranges_m]
    crops = render_pothole_sequence(rng, road, pothole, plane, frame_infos, motion, degradations)
    crops_by_index = dict(zip(ranges_m, crops, strict=True))
    return Trial(
        crops=[crops_by_index[index] for index in sampled[::-1] if index in ranges_m],
        decoded_crops=[crops_by_index[index] for index in decoded if index in ranges_m],
        all_crops=crops,
        depth_mm=height_field.depth_mm,
        range_m=range_m,
        tags=frozenset(tags),
    )


@lru_cache(1)
def generate_seeded_road(seed: int, road_index: int) -> RoadTexture:
    return generate_road(np.random.default_rng([seed, road_index]))


def load_trials(seed: int, trial_count: int, cache_directory: Path | None) -> Iterator[Trial]:
    """Yield rendered trials; keep them in `cache_directory`, since each takes over a second."""
    for index in range(trial_count):
        path = cache_directory and cache_directory / f"{seed}-{index}.pickle"
        if path and path.exists():
            yield pickle.loads(path.read_bytes())
            continue
        trial = generate_trial(
            np.random.default_rng([seed, 0, index + 1]),
            generate_seeded_road(seed, index // len(CONDITIONS)),
            CONDITIONS[index % len(CONDITIONS)],
        )
        if path:
            path.write_bytes(pickle.dumps(trial))
        yield trial
