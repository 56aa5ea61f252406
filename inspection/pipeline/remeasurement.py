"""Measure stored polygons again on their frames, without the detection models."""

from collections.abc import Sequence

import numpy as np

from inspection.capture.frame_reader import read_frame
from inspection.capture.frame_types import FrameInfo, OpenFile
from inspection.detection.ensemble import EnsembleScores
from inspection.geometry.camera import RoadPlane
from inspection.measurement.depth import estimate_depth
from inspection.measurement.types import PotholeCrop, Shape
from inspection.pipeline.sighting_builder import build_sighting
from inspection.sightings import Sighting


def remeasure_polygons(
    frame_polygons: Sequence[tuple[FrameInfo, np.ndarray]],
    shape: Shape,
    plane: RoadPlane,
    open_file: OpenFile,
) -> Sighting:
    """Decode `frame_polygons`, best first, and return a sighting with no views or scores.

    Raise InputError if a frame is corrupt.
    """
    crops = [
        PotholeCrop(
            image=read_frame(frame_info.file, open_file, frame_info.video_s).to_rgb(),
            origin_px=(0, 0),
            polygon=polygon,
            plane=plane,
            frame_info=frame_info,
        )
        for frame_info, polygon in frame_polygons
    ]
    return build_sighting(
        crops[0],
        shape=shape,
        depth=estimate_depth(crops),
        views=(),
        ensemble_scores=EnsembleScores(0, 0, 0, 0, 0),
        model_names="",
    )
