"""The pipeline's result types."""

from dataclasses import dataclass
from typing import Annotated

from inspection.capture.frame_types import FrameInfo, FrameQuality
from inspection.detection.ensemble import EnsembleConfig, EnsembleScores, ViewScores
from inspection.geometry.camera import Camera
from inspection.measurement.types import DepthEstimate, Shape
from inspection.serialization import Key, serializable


@dataclass(frozen=True)
class View:
    """One frame's polygon and thumbnail of a pothole."""

    frame_info: FrameInfo
    frame_size: tuple[int, int]
    """Width and height of the upright frame."""
    polygon: tuple[tuple[float, float], ...]
    """Vertices in frame pixels."""
    window: tuple[int, int, int, int]
    """The part of the frame that `jpeg` shows: left, top, right, bottom."""
    jpeg: bytes
    """The thumbnail, without annotations and blurred except around the pothole."""


@dataclass(frozen=True)
class Sighting:
    """One detection of a pothole in one survey. Sightings below α are kept, for tuning."""

    latitude: float | None
    longitude: float | None
    ensemble_scores: EnsembleScores
    """The scores of the highest-confidence view."""
    shape: Shape
    depth: DepthEstimate | None
    """None if the depth cannot be estimated."""
    shadow_ratio: float
    paper_depth_mm: float | None
    """The paper's depth formula, H·tan θ·R; None if `holds_water`."""
    appearance_descriptor: tuple[float, ...]
    """Top-view color statistics, used to detect a change in appearance."""
    views: tuple[View, ...]
    """Sorted by descending quality score."""
    model_names: str
    """The names of the models that detected the pothole."""
    depth_map_png: bytes | None = None
    camera: Camera | None = None
    """The camera model used for measurement; None selects the survey's camera."""
    view_scores: tuple[ViewScores, ...] = ()
    """The scores of each verified view; if empty, `ensemble_scores` is the only view."""
    shadow_depth_mm: float | None = None
    """The estimate from the shadow or far wall alone, whichever method gave `depth`."""
    is_flat: bool = False
    """Whether parallax shows the surface to be level with the road, as a patch or stain is."""
    holds_water: bool = False
    """If true, no method gives a depth."""

    def compute_confidence(self, ensemble_config: EnsembleConfig) -> float:
        return ensemble_config.combine_views(self.view_scores or [ViewScores(self.ensemble_scores)])

    def is_confirmed(self, ensemble_config: EnsembleConfig) -> bool:
        return self.compute_confidence(ensemble_config) >= ensemble_config.alpha


@serializable
@dataclass(frozen=True)
class FrameResult:
    """The processing result of one frame. Only a usable frame counts as surveyed road."""

    frame_info: Annotated[FrameInfo, Key("shot")]
    quality: Annotated[FrameQuality, Key("condition")]
    road_range_m: Annotated[tuple[float, float] | None, Key("road_m")] = None
    """Near and far distance of the processed road region from the camera."""


@dataclass(frozen=True)
class SegmentResult:
    """The output of one segment. Segments report disjoint sightings, so results concatenate."""

    sightings: tuple[Sighting, ...]
    frame_results: tuple[FrameResult, ...]
