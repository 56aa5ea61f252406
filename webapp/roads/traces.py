"""Store the road sections that each survey segment imaged, and match them to the network."""

from collections.abc import Sequence

import numpy as np
from django.utils import timezone

from inspection.roads.map_matching import SurveyedSection, build_surveyed_sections, match_to_network
from inspection.roads.network import RoadNetwork
from inspection.serialization import from_dict, to_dict
from inspection.sightings import FrameResult
from webapp.roads.models import Drive, Trace
from webapp.roads.selectors import get_map_data
from webapp.surveys.models import Segment


def load_surveyed_sections(trace: Trace) -> list[SurveyedSection]:
    return [from_dict(SurveyedSection, section) for section in trace.stretches]


def match_trace(trace: Trace, network: RoadNetwork | None) -> dict[str, list]:
    return to_dict(match_to_network(load_surveyed_sections(trace), network))


def record_trace(segment: Segment, frame_results: Sequence[FrameResult]) -> None:
    """Store the trace of `segment`, and supersede those of its survey's deleted segments.

    Call this in the transaction that stores its sightings, so that the road is never shown as clear
    before they exist.
    """
    if not (sections := build_surveyed_sections(frame_results, segment.survey.created_at)):
        return
    map_data = get_map_data()
    lon_lats = np.array([point[:2] for section in sections for point in section.points])
    survey = segment.survey
    drive, _ = Drive.objects.get_or_create(
        survey=survey,
        defaults={"survey_number": survey.pk, "name": survey.name, "simulated": survey.simulated},
    )
    drive.traces.filter(segment=None, superseded_at=None).update(superseded_at=timezone.now())
    trace = Trace(drive=drive, segment=segment, segment_index=segment.index)
    trace.stretches = [to_dict(section) for section in sections]
    trace.west, trace.south = lon_lats.min(0)
    trace.east, trace.north = lon_lats.max(0)
    trace.laid_on = map_data.network_version
    trace.laid = match_trace(trace, map_data.network)
    trace.save(force_insert=True)
