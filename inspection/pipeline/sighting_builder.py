"""Build a `Sighting` from a polygon, whether a detector, a segmenter or a user produced it."""

from collections.abc import Sequence

import numpy as np

from inspection.capture.frame_types import Pose
from inspection.detection.ensemble import EnsembleScores
from inspection.geometry.camera import RoadPlane
from inspection.geometry.geodesy import Coordinates, offset_to_coordinates
from inspection.measurement.appearance import compute_appearance_descriptor
from inspection.measurement.depth_fusion import assess_depth
from inspection.measurement.parallax import ParallaxResult
from inspection.measurement.shadow import compute_paper_depth_mm, compute_shadow_ratio
from inspection.measurement.shape import compute_road_centroid
from inspection.measurement.types import DepthEstimate, PotholeCrop, Shape
from inspection.sightings import Sighting, View


def compute_coordinates(polygon: np.ndarray, plane: RoadPlane, pose: Pose) -> Coordinates:
    """Return the location of the centroid of `polygon`, or of `pose` if it is off the road."""
    right_m, ahead_m = compute_road_centroid(polygon, plane) or (0.0, 0.0)
    return offset_to_coordinates(pose, right_m, ahead_m)


def build_sighting(
    crop: PotholeCrop,
    *,
    shape: Shape,
    depth: DepthEstimate | None,
    views: Sequence[View],
    ensemble_scores: EnsembleScores,
    model_names: str,
    depth_map_png: bytes | None = None,
    parallax: ParallaxResult | None = None,
) -> Sighting:
    """Build the sighting of `crop.polygon`, with its coordinates, shadow ratio and appearance.

    The caller supplies `shape` and `depth`, since their method depends on the polygon's source.
    `depth` is combined with `parallax`, which only video has.
    """
    pose = crop.frame_info.pose
    coordinates = compute_coordinates(crop.polygon, crop.plane, pose) if pose else None
    shadow_ratio = compute_shadow_ratio(crop.image, crop.polygon - crop.origin_px)
    assessment = assess_depth(crop, depth, parallax)
    paper_depth_mm = compute_paper_depth_mm(crop.plane.camera, shadow_ratio)
    return Sighting(
        latitude=coordinates.latitude if coordinates else None,
        longitude=coordinates.longitude if coordinates else None,
        ensemble_scores=ensemble_scores,
        shape=shape,
        depth=assessment.depth,
        shadow_ratio=shadow_ratio,
        paper_depth_mm=None if assessment.holds_water else paper_depth_mm,
        shadow_depth_mm=assessment.shadow_depth.estimate_mm if assessment.shadow_depth else None,
        is_flat=assessment.is_flat,
        holds_water=assessment.holds_water,
        appearance_descriptor=compute_appearance_descriptor(crop),
        views=tuple(views),
        model_names=model_names,
        depth_map_png=depth_map_png,
        camera=crop.plane.camera,
    )
