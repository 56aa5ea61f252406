"""The region of a survey's video that is searched for potholes, drawn on a sample frame."""

from dataclasses import dataclass

import cv2
import numpy as np

from inspection.capture.frame_types import FrameInfo
from inspection.geometry.camera import RoadPlane
from inspection.geometry.road_roi import build_road_roi
from inspection.pipeline.segments import Segment
from webapp.surveys.models import Survey, SurveyFile

REGION_COLOR = (125, 255, 178)
HOOD_COLOR = (255, 157, 181)


@dataclass(frozen=True)
class SearchRegion:
    segment_id: int
    segment: Segment
    frame_info: FrameInfo
    file: SurveyFile | None
    """The video that holds the frame; None if its original is no longer stored."""

    @property
    def hidden_percent(self) -> int:
        return round(100 * (1 - self.segment.camera.hood_line))

    def draw_boundary(self, image: np.ndarray) -> np.ndarray:
        """Return a copy of the RGB frame `image` with the region and the hood line drawn on."""
        height, width = image.shape[:2]
        camera = self.segment.camera
        hood_row = camera.hood_line * height
        polygon = np.array([(0, 0), (width, 0), (width, hood_row), (0, hood_row)])
        if not self.segment.searches_full_frame:
            roi = build_road_roi(RoadPlane(camera, width, height), self.segment.roi_length_m)
            polygon = roi.compute_frame_polygon()
        points = [polygon.round().astype(np.int32)]
        tinted = cv2.fillPoly(image.copy(), points, REGION_COLOR)
        tinted[round(hood_row) :] = HOOD_COLOR
        result = cv2.addWeighted(image, 0.8, tinted, 0.2, 0)
        return cv2.polylines(result, points, True, REGION_COLOR, max(1, width // 400), cv2.LINE_AA)


def find_search_region(survey: Survey) -> SearchRegion | None:
    """Return the region of the first video segment; None if `survey` has no planned video."""
    stored_segment = survey.segments.defer("examined").first()  # Videos precede photos.
    if stored_segment is None or not stored_segment.plan:
        return None
    segment = stored_segment.load_plan()
    frame_info = segment.frame_infos[len(segment.frame_infos) // 2]
    if frame_info.video_s is None:
        return None
    file = survey.files.filter_playable_videos().filter(name=frame_info.file).first()
    return SearchRegion(stored_segment.pk, segment, frame_info, file)
