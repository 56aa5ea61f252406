"""Estimate the time zone and timestamp anchor that align a camera's files with a track."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from itertools import product

import numpy as np

from inspection.capture.file_reports import StartTimeChoice
from inspection.capture.gps.track import Track
from inspection.capture.timestamps import (
    ANCHORS,
    CameraTimestamp,
    TimestampAnchor,
    remove_timezone_offset,
    to_utc_datetime,
)

FRACTIONAL_UTC_OFFSETS_H = (-9.5, -3.5, -2.5, 3.5, 4.5, 5.5, 5.75, 6.5, 9.5, 10.5, 12.75, 13.75)
UTC_OFFSETS_H = (*range(-12, 15), *FRACTIONAL_UTC_OFFSETS_H)
FRACTIONAL_OFFSET_LONGITUDE_RANGES = ((-65, -50), (44, 102), (128, 142))
"""Longitude ranges of Newfoundland, Iran to Myanmar, and central Australia."""
HYPOTHESIS_TOLERANCE_S = 10.0
"""Hypotheses within this tolerance are duplicates; the clock offset corrects the remainder."""
MAX_DURATION_DIFFERENCE_S = 2.0
"""A track this close to a video's duration was recorded with it."""
MAX_FINE_OFFSET_S = 300.0


@dataclass(frozen=True)
class TimestampedItem:
    """A recording or photo with a camera timestamp."""

    name: str
    timestamp: CameraTimestamp
    file_duration_s: float = 0.0
    """Duration of the file that has the timestamp."""
    duration_s: float = 1.0


@dataclass(frozen=True)
class StartTimeEstimate:
    """Estimated start time of a recording or photo, on the track's clock."""

    start_s: float | None
    """None if the start time is unknown, or ambiguous among `choices`."""
    note: str = ""
    choices: tuple[StartTimeChoice, ...] = ()
    is_camera_time: bool = False
    """True if no track or override confirms `start_s`, which is then on the camera's clock."""


@dataclass(frozen=True)
class ClockHypothesis:
    anchor: TimestampAnchor
    clock_lead_s: float
    """Offset of the camera's clock ahead of the track's clock."""

    def compute_start_s(self, item: TimestampedItem) -> float:
        return (
            item.timestamp.time_s
            - self.clock_lead_s
            - (item.file_duration_s if self.anchor == TimestampAnchor.END else 0)
        )

    def format_description(self) -> str:
        direction = "ahead of" if self.clock_lead_s > 0 else "behind"
        hours = f"{abs(self.clock_lead_s) / 3600:.3g} h {direction}"
        clock = f"{hours} the track's" if self.clock_lead_s else "the same as the track's"
        return f"the file's time marks its {self.anchor}, and the camera's clock is {clock}"


def estimate_start_times(
    items: Sequence[TimestampedItem],
    track: Track | None,
    start_overrides_s: Mapping[str, float],
    offset_s: float,
) -> list[StartTimeEstimate]:
    """Estimate the start times of one camera's `items`, which share a clock hypothesis.

    An override for any one item determines the hypothesis for all of them.
    """
    default_hypothesis = ClockHypothesis(items[0].timestamp.anchors[0], 0)
    if overridden_item := next((item for item in items if item.name in start_overrides_s), None):
        clock_leads_s = {
            anchor: ClockHypothesis(anchor, 0).compute_start_s(overridden_item)
            - start_overrides_s[overridden_item.name]
            for anchor in ANCHORS
        }
        anchor = min(
            overridden_item.timestamp.anchors,
            key=lambda anchor: round(abs(remove_timezone_offset(clock_leads_s[anchor])), 1),
        )
        hypothesis = ClockHypothesis(anchor, clock_leads_s[anchor])
        return [
            StartTimeEstimate(start_overrides_s.get(item.name, hypothesis.compute_start_s(item)))
            for item in items
        ]
    hypotheses = _find_matching_hypotheses(items, track, offset_s) if track else []
    if not (track and hypotheses):
        return [
            StartTimeEstimate(default_hypothesis.compute_start_s(item), is_camera_time=True)
            for item in items
        ]
    if len(hypotheses) == 1:
        note = (
            ""
            if hypotheses[0] == default_hypothesis
            else f"It fits the track when {hypotheses[0].format_description()}."
        )
        return [StartTimeEstimate(hypotheses[0].compute_start_s(item), note) for item in items]
    labels = [hypothesis.format_description().capitalize() for hypothesis in hypotheses]
    return [
        StartTimeEstimate(
            None,
            f"Its clock fits the track in {len(hypotheses)} ways.",
            tuple(
                StartTimeChoice(
                    label,
                    to_utc_datetime(hypothesis.compute_start_s(item)),
                    track.fixes.has_timezone,
                )
                for label, hypothesis in zip(labels, hypotheses, strict=True)
            ),
        )
        for item in items
    ]


def estimate_start_from_duration(real_duration_s: float, track: Track) -> StartTimeEstimate:
    """Estimate the start of a recording without a timestamp from its own track's duration."""
    first_s, last_s = track.span_s
    surplus_s = last_s - first_s - real_duration_s
    if abs(surplus_s) <= MAX_DURATION_DIFFERENCE_S:
        return StartTimeEstimate(
            first_s + (surplus_s / 2 if surplus_s > 1 else 0),
            "It bears no time, but is as long as the track, so they are taken to begin together.",
        )
    starts_s = {"began": first_s, "ended": last_s - real_duration_s}
    return StartTimeEstimate(
        None,
        f"It bears no time, and lasts {timedelta(seconds=round(real_duration_s))} against the "
        f"track's {timedelta(seconds=round(last_s - first_s))}.",
        tuple(
            StartTimeChoice(
                f"The video and the track {verb} together",
                to_utc_datetime(start_s),
                track.fixes.has_timezone,
            )
            for verb, start_s in starts_s.items()
        ),
    )


def format_time_range(start_s: float, end_s: float) -> str:
    start, end = to_utc_datetime(start_s), to_utc_datetime(end_s)
    day = "" if start.date() == end.date() else f"{end:%Y-%m-%d} "
    return f"{start:%Y-%m-%d %H:%M:%S} to {day}{end:%H:%M:%S}"


def _find_matching_hypotheses(
    items: Sequence[TimestampedItem], track: Track, offset_s: float
) -> list[ClockHypothesis]:
    """Return the hypotheses that fit `track`, most likely first.

    The camera's known anchors and time zones are tried before the other possible ones.
    """
    durations_s = np.array([item.duration_s for item in items])
    starts_s = {
        anchor: np.array([ClockHypothesis(anchor, 0).compute_start_s(item) for item in items])
        for anchor in ANCHORS
    }
    anchors = [
        anchor for anchor in ANCHORS if all(anchor in item.timestamp.anchors for item in items)
    ] or ANCHORS
    local_offsets_h = _find_plausible_utc_offsets_h(float(track.fixes.longitude[0]))
    expected_offsets_h = [0.0, *([] if items[0].timestamp.has_timezone else local_offsets_h)]
    expected_offsets_h += (
        [] if track.fixes.has_timezone else [-utc_offset_h for utc_offset_h in local_offsets_h]
    )
    # A distant time zone is accepted only if the track's duration matches the footage.
    has_similar_duration = (
        track.duration_s < np.ptp(starts_s[TimestampAnchor.START]) + durations_s.max() + 1800
    )
    max_overlap_s = min(float(durations_s.sum()), track.duration_s)
    attempts: list[tuple[Sequence[TimestampAnchor], Sequence[float], float]] = [
        (anchors, expected_offsets_h, _compute_min_overlap_s(max_overlap_s)),
        (
            ANCHORS,
            [0, *local_offsets_h, *expected_offsets_h],
            _compute_min_overlap_s(max_overlap_s),
        ),
        (anchors, expected_offsets_h, max_overlap_s / 2),
        (
            ANCHORS,
            sorted(UTC_OFFSETS_H, key=abs) if has_similar_duration else [],
            _compute_min_overlap_s(max_overlap_s),
        ),
        (anchors, [0], 0.01),
        (anchors, expected_offsets_h, 0.01),
    ]
    # A small offset fine-tunes the hypothesis shown to the user, so it must not select another.
    shifts_s = (0, offset_s) if 0 < abs(offset_s) <= MAX_FINE_OFFSET_S else (offset_s,)
    for (candidate_anchors, utc_offsets_h, min_overlap_s), shift_s in product(attempts, shifts_s):
        overlaps_s = {}
        for utc_offset_h, anchor in product(utc_offsets_h, candidate_anchors):
            start_s = starts_s[anchor] - utc_offset_h * 3600 + shift_s
            overlaps_s[ClockHypothesis(anchor, utc_offset_h * 3600)] = track.compute_overlap_s(
                start_s, start_s + durations_s
            )
        required_overlap_s = max(
            _compute_min_overlap_s(max(overlaps_s.values(), default=0)), min_overlap_s
        )
        if matches := [
            hypothesis
            for hypothesis, overlap_s in overlaps_s.items()
            if overlap_s >= required_overlap_s
        ]:
            return _deduplicate_hypotheses(matches, items[0])
    return []


def _compute_min_overlap_s(duration_s: float) -> float:
    """Return the required overlap, allowing for a logger that is started and stopped manually."""
    return duration_s - max(0.1 * duration_s, min(2.0, 0.4 * duration_s))


def _deduplicate_hypotheses(
    hypotheses: list[ClockHypothesis], item: TimestampedItem
) -> list[ClockHypothesis]:
    unique_hypotheses: list[ClockHypothesis] = []
    for hypothesis in hypotheses:
        if all(
            abs(hypothesis.compute_start_s(item) - other.compute_start_s(item))
            > HYPOTHESIS_TOLERANCE_S
            for other in unique_hypotheses
        ):
            unique_hypotheses.append(hypothesis)
    return unique_hypotheses


def _find_plausible_utc_offsets_h(longitude: float) -> list[float]:
    """Return the UTC offsets from about 1 h behind solar time to 3 h ahead, including DST."""
    has_fractional_offsets = any(
        west < longitude < east for west, east in FRACTIONAL_OFFSET_LONGITUDE_RANGES
    )
    solar_lead_h = {
        utc_offset_h: (utc_offset_h - longitude / 15 + 12) % 24 - 12
        for utc_offset_h in UTC_OFFSETS_H
    }
    return sorted(
        (
            offset_h
            for offset_h in UTC_OFFSETS_H
            if offset_h
            and -1.2 <= solar_lead_h[offset_h] <= 3.1
            and (has_fractional_offsets or offset_h % 1 == 0)
        ),
        key=lambda utc_offset_h: abs(solar_lead_h[utc_offset_h] - 1),
    )
