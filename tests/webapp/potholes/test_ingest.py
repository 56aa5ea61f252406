from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta

import numpy as np
import pytest
from django.core.files.storage import default_storage
from django.db import connection

from inspection.capture.footage import Footage
from inspection.capture.frame_types import FrameInfo, Pose
from inspection.geometry.camera import Camera, RoadPlane
from inspection.measurement.types import DepthEstimate
from inspection.simulation.passes import generate_street, simulate_pass
from tests.support.factories import START, build_sighting, create_potholes, create_survey
from tests.support.status_changes import set_status
from webapp.potholes.aggregation import refresh_potholes
from webapp.potholes.ingest.remeasuring import FrameSource
from webapp.potholes.ingest.replacement import apply_replacement, plan_replacement, stage_sightings
from webapp.potholes.ingest.service import (
    delete_survey_sightings,
    record_sightings,
)
from webapp.potholes.models import LISTED_STATUSES, Picture, Pothole, Sighting
from webapp.potholes.review import audit, corrections, decisions
from webapp.surveys.models import Survey

pytestmark = pytest.mark.django_db
POTHOLE_OFFSETS_M = [(0, 0), (1.5, 0.2), (40, -1), (75, 1)]


def build_street_sightings(day=0, error_m=0, **overrides):
    return [
        build_sighting(north + error_m, east, day=day, **overrides)
        for north, east in POTHOLE_OFFSETS_M
    ]


def get_listed_potholes():
    return list(Pothole.objects.filter(status__in=LISTED_STATUSES).order_by("pk"))


def reload_pothole(pothole):
    return Pothole.objects.get(pk=pothole.pk)


@pytest.fixture
def apply_decision(make_user):
    def apply_decision(pothole, status, reason=""):
        decisions.apply_decision(
            make_user("reviewer"), {pothole.pk: reload_pothole(pothole).version}, status, reason
        )

    return apply_decision


def test_ingest_keeps_ids_and_locations_and_updates_size_on_second_survey():
    first = create_potholes(*build_street_sightings())
    second = create_potholes(*build_street_sightings(day=9, error_m=3, area_m2=0.26))
    assert second == first == get_listed_potholes()
    assert [(pothole.passes, pothole.area_m2) for pothole in second] == [(2, 0.26)] * 4
    assert second[0].latitude == first[0].latitude
    assert (second[0].last_seen - second[0].first_found).days == 9


def convert_to_sighting(observation):
    sighting = build_sighting(
        area_m2=observation.area_m2, appearance=observation.appearance_descriptor
    )
    seconds = observation.taken_at.timestamp() % 86400
    pose = Pose(observation.latitude, observation.longitude, observation.heading_deg, 10 * seconds)
    frame_info = FrameInfo("drive.mp4", seconds, seconds, observation.taken_at, pose)
    return replace(
        sighting,
        latitude=observation.latitude,
        longitude=observation.longitude,
        shape=replace(sighting.shape, right_m=observation.offset_m),
        views=(replace(sighting.views[0], frame_info=frame_info),),
    )


@pytest.mark.parametrize("reverse", [False, True])
def test_ingest_keeps_ids_under_typical_gps_error_in_both_directions(reverse):
    rng = np.random.default_rng(11)
    id_matches = []
    for _ in range(8):
        road = generate_street(rng, 1.5 + rng.exponential(25, 12))
        first = create_potholes(*map(convert_to_sighting, simulate_pass(rng, road, 0)))
        second = create_potholes(
            *map(convert_to_sighting, simulate_pass(rng, road, 1, reverse=reverse))
        )
        assert len(set(first)) == 12
        id_matches += [before == after for before, after in zip(first, second, strict=True)]
    assert np.mean(id_matches) >= 0.95


def test_ingest_keeps_neighbors_distinct_across_segment_boundary():
    record_sightings(create_survey(build_sighting(0)), 1, [build_sighting(1.5)])
    assert len(get_listed_potholes()) == 2


@pytest.mark.parametrize("segments", [1, 2])
def test_ingest_counts_two_passes_for_street_driven_twice(segments):
    first_pass = build_street_sightings()
    second_pass = build_street_sightings(error_m=2, seconds=70)
    survey = create_survey(*first_pass, *second_pass[: 4 * (segments == 1)])
    record_sightings(survey, 1, second_pass[: 4 * (segments == 2)])
    assert [pothole.passes for pothole in get_listed_potholes()] == [2] * 4


def test_ingest_stores_sighting_without_pothole_below_alpha():
    create_survey(build_sighting(confidence=0.05))
    assert (get_listed_potholes(), Sighting.objects.get().yolo_confidence) == ([], 0.05)


@pytest.mark.parametrize(
    ("later_values", "status"),
    [
        ({"day": 5, "area_m2": 0.23}, "rejected"),
        ({"day": 5, "area_m2": 0.45}, "candidate"),
        ({"day": 5, "appearance": (-0.9, -0.6, 0, 0)}, "candidate"),
        ({"day": -5, "area_m2": 0.45}, "rejected"),
    ],
)
def test_ingest_reopens_rejected_patch_only_if_later_sighting_differs(
    apply_decision, later_values, status
):
    [patch] = create_potholes(build_sighting())
    apply_decision(patch, "rejected", "patch")
    create_survey(build_sighting(**later_values))
    assert [(pothole, pothole.status) for pothole in get_listed_potholes()] == [(patch, status)]


@pytest.mark.parametrize("reason", ["shadow", "puddle", "other"])
def test_ingest_creates_new_candidate_after_transient_rejection(apply_decision, reason):
    apply_decision(*create_potholes(build_sighting()), "rejected", reason)
    create_survey(build_sighting(day=5))
    assert [pothole.status for pothole in get_listed_potholes()] == ["rejected", "candidate"]


@pytest.mark.parametrize(("day", "status"), [(2, "repaired"), (8, "candidate")])
def test_ingest_reopens_repaired_pothole_only_for_later_footage(make_user, day, status):
    [pothole] = create_potholes(build_sighting())
    corrections.correct_pothole(make_user("reviewer"), pothole.pk, None, tape_depth_mm=70)
    set_status(pothole.pk, "repaired", None, at=START + timedelta(5))
    [matched_pothole] = create_potholes(build_sighting(day=day, area_m2=0.15))
    assert (matched_pothole, matched_pothole.status) == (pothole, status)
    assert (
        (matched_pothole.tape_depth_mm is None)
        == (matched_pothole.found_again is not None)
        == (day == 8)
    )


@pytest.mark.parametrize("closing_decision", [("repaired", ""), ("rejected", "cover")])
def test_transient_rejection_restores_status_of_reopened_pothole(
    apply_decision, make_user, closing_decision
):
    [pothole] = create_potholes(build_sighting())
    user = make_user("reviewer")
    decisions.apply_decision(
        user,
        {pothole.pk: pothole.version},
        *closing_decision,
        repaired_on=START.date() + timedelta(2),
    )
    create_survey(build_sighting(day=9, area_m2=0.5))
    change_set = decisions.apply_decision(
        user, {pothole.pk: reload_pothole(pothole).version}, "rejected", "puddle"
    )
    audit.undo_batch(change_set.batch, user)
    assert [(pothole.status, pothole.passes) for pothole in get_listed_potholes()] == [
        ("candidate", 2)
    ]
    apply_decision(pothole, "rejected", "puddle")
    assert [
        (pothole.status, pothole.reason, pothole.judged.area_m2)
        for pothole in get_listed_potholes()
    ] == [
        (*closing_decision, 0.2),
        ("rejected", "puddle", 0.5),
    ]
    [matched_pothole] = create_potholes(build_sighting(day=30, area_m2=0.5))
    assert (matched_pothole, matched_pothole.status) == (pothole, "candidate")


def test_ingest_keeps_undetected_potholes_open():
    create_potholes(*build_street_sightings())
    create_survey(build_sighting(75, 1, day=3))
    assert [pothole.status for pothole in get_listed_potholes()] == ["candidate"] * 4


def test_ingest_of_older_footage_updates_first_found_but_not_size():
    create_potholes(build_sighting(day=10, area_m2=0.3))
    [pothole] = create_potholes(build_sighting(area_m2=0.22))
    assert (pothole.area_m2, pothole.first_found) == (0.3, START.date())


def test_aggregation_prefers_accurate_size_and_stereo_depth_to_newer_values():
    create_potholes(replace(build_sighting(), depth=DepthEstimate(58, 60, 62, "stereo", 4.0)))
    [pothole] = create_potholes(build_sighting(day=2, area_m2=0.3, approximate=True))
    assert (pothole.area_m2, pothole.rough, pothole.depth_mm, pothole.volume_litres) == (
        0.2,
        False,
        60,
        4,
    )


def test_reprocessing_preserves_ids_and_decisions(apply_decision, make_user):
    sightings = [*build_street_sightings(), build_sighting(None, seconds=30)]
    survey = create_survey(*sightings)
    shadow, confirmed, unreviewed, undetected, unlocated = get_listed_potholes()
    apply_decision(shadow, "rejected", "shadow")
    apply_decision(confirmed, "confirmed")
    user = make_user("reviewer")
    corrections.correct_pothole(user, confirmed.pk, None, length_m=1, width_m=1, area_m2=0.9)
    corrections.correct_pothole(user, unlocated.pk, None, latitude=50, longitude=1)
    for _ in range(2):
        # A corrected camera or clock moves them on the map, but not in their frames.
        moved = [replace(item, latitude=item.latitude + 0.0004) for item in sightings[:3]]
        reprocess_survey(survey, *moved, sightings[4])
        assert get_listed_potholes() == [shadow, confirmed, unreviewed, undetected, unlocated]
        assert [item.status for item in get_listed_potholes()[:2]] == ["rejected", "confirmed"]
        assert [item.passes for item in get_listed_potholes()] == [1] * 5
        assert (reload_pothole(confirmed).area_m2, reload_pothole(unlocated).latitude) == (0.9, 50)
        assert reload_pothole(unreviewed).latitude == moved[2].latitude


def test_reprocessing_keeps_location_if_sightings_are_unchanged():
    survey = create_survey(build_sighting(0))
    [pothole] = create_potholes(build_sighting(4, day=3))
    reprocess_survey(survey, build_sighting(0))
    assert reload_pothole(pothole).latitude == pothole.latitude == build_sighting(0).latitude


def test_refresh_keeps_first_found_of_confirmed_pothole_at_higher_alpha(apply_decision):
    [pothole] = create_potholes(build_sighting(confidence=0.6))
    apply_decision(pothole, "confirmed")
    create_survey(build_sighting(day=60, confidence=0.9))
    refresh_potholes([pothole.pk], alpha=0.7)
    assert (reload_pothole(pothole).first_found, reload_pothole(pothole).passes) == (
        START.date(),
        2,
    )


def remove_location(sighting):
    view = replace(sighting.views[0], frame_info=replace(sighting.views[0].frame_info, pose=None))
    return replace(sighting, latitude=None, longitude=None, views=(view,))


def shift_location(sighting):
    return replace(sighting, latitude=sighting.latitude + 0.0007)


def reprocess_survey(survey, *sightings):
    """Replace the results of `survey`. It has no footage, so its stored sightings do not move."""
    stage_sightings(survey, 0, sightings)
    source = FrameSource(Footage((), (), ()), None, {}, "")
    apply_replacement(survey, plan_replacement(survey, source))


@pytest.mark.parametrize("corrupt_location", [remove_location, shift_location])
def test_reprocessing_matches_existing_potholes_after_location_fix(
    apply_decision, corrupt_location
):
    known_potholes = create_potholes(build_sighting(0), build_sighting(200), build_sighting(400))
    apply_decision(known_potholes[0], "confirmed")
    apply_decision(known_potholes[1], "rejected", "cover")
    set_status(known_potholes[2].pk, "repaired", None, at=START + timedelta(2))
    later_sightings = [build_sighting(north_m, day=9) for north_m in (0, 200, 400, 600)]
    survey = create_survey(*map(corrupt_location, later_sightings))
    new_pothole = get_listed_potholes()[-1]
    reprocess_survey(survey, *later_sightings)
    assert list(Pothole.objects.order_by("pk").values_list("pk", "status", "passes")) == [
        (known_potholes[0].pk, "confirmed", 2),
        (known_potholes[1].pk, "rejected", 2),
        (known_potholes[2].pk, "candidate", 2),
        (new_pothole.pk, "candidate", 1),
    ]


@pytest.mark.parametrize(
    ("first", "second", "expected_statuses"),
    [
        ("candidate", "confirmed", ["confirmed"]),
        ("confirmed", "confirmed", ["confirmed"]),
        ("repaired", "confirmed", ["confirmed"]),
        ("rejected cover", "rejected cover", ["rejected"]),
        ("rejected cover", "confirmed", ["rejected", "confirmed"]),
        ("confirmed", "rejected shadow", ["confirmed", "rejected"]),
        ("confirmed", "repaired", ["confirmed", "repaired"]),
    ],
)
def test_reprocessing_merges_reviewed_duplicates_unless_decisions_conflict(
    make_user, first, second, expected_statuses
):
    create_potholes(build_sighting())
    later_sighting = build_sighting(day=9)
    survey = create_survey(remove_location(later_sighting))
    user = make_user("reviewer")
    for pothole, decision in zip(get_listed_potholes(), (first, second), strict=True):
        decisions.apply_decision(
            user, {pothole.pk: pothole.version}, *decision.split(), repaired_on=pothole.last_seen
        )
    corrections.correct_pothole(user, get_listed_potholes()[1].pk, None, tape_depth_mm=70)
    reprocess_survey(survey, later_sighting)
    assert [pothole.status for pothole in get_listed_potholes()] == expected_statuses
    assert (get_listed_potholes()[-1].tape_depth_mm, get_listed_potholes()[-1].latitude) == (
        70,
        later_sighting.latitude,
    )


def test_reprocessing_detaches_sighting_mismatched_by_clock_error(apply_decision):
    [other] = create_potholes(build_sighting(78))
    apply_decision(other, "confirmed")
    survey = create_survey(shift_location(later_sighting := build_sighting(day=9)))
    assert reload_pothole(other).passes == 2
    reprocess_survey(survey, later_sighting)
    assert [(pothole.status, pothole.passes) for pothole in get_listed_potholes()] == [
        ("confirmed", 1),
        ("candidate", 1),
    ]


def build_video_sighting(north_m, times_s, clock_offset_s):
    """Build a sighting from the default camera at 10 m/s, geolocated with a clock offset."""
    sighting = build_sighting(north_m + 10 * clock_offset_s)
    corners = np.array([(-0.2, -0.2), (0.2, -0.2), (0.2, 0.2), (-0.2, 0.2)])
    views = [
        replace(
            sighting.views[0],
            frame_info=replace(sighting.views[0].frame_info, video_s=time_s),
            polygon=RoadPlane(Camera(), 1920, 1080).to_pixels(
                np.add(corners, (0, north_m - 10 * time_s))
            ),
        )
        for time_s in times_s
    ]
    return replace(sighting, views=tuple(views))


def test_reprocessing_preserves_decisions_when_clock_offset_changes_frames(apply_decision):
    survey = create_survey(
        build_video_sighting(50, (4.5, 4.2), 0), build_video_sighting(51.5, (4.5, 4.2), 0)
    )
    shadow, pothole = get_listed_potholes()
    apply_decision(shadow, "rejected", "shadow")
    apply_decision(pothole, "confirmed")
    new_sightings = [
        build_video_sighting(51.5, (4.65, 4.35), 6),
        build_video_sighting(50, (4.35, 4.05), 6),
    ]
    reprocess_survey(survey, *new_sightings)
    assert [(pothole.status, pothole.latitude) for pothole in get_listed_potholes()] == [
        ("rejected", new_sightings[1].latitude),
        ("confirmed", new_sightings[0].latitude),
    ]


def test_survey_deletion_keeps_reviewed_potholes_and_thumbnails(
    apply_decision, django_capture_on_commit_callbacks
):
    survey = create_survey(*build_street_sightings(), build_sighting(200, confidence=0.05))
    shadow, _, seen_again, _ = get_listed_potholes()
    apply_decision(shadow, "rejected", "shadow")
    create_survey(build_sighting(40, -1, day=2))
    files = list(Picture.objects.values_list("image", flat=True))
    with django_capture_on_commit_callbacks(execute=True):
        delete_survey_sightings(survey)
        survey.delete()
    assert [(pothole, pothole.passes) for pothole in get_listed_potholes()] == [
        (shadow, 1),
        (seen_again, 1),
    ]
    assert [default_storage.exists(name) for name in files] == [True, *[False] * 4, True]
    assert create_potholes(build_sighting())[0] == shadow, "the same footage, uploaded again"


def test_ingest_matches_pothole_added_on_map(make_user):
    sighting = build_sighting(2)
    corrections.add_at_location(make_user("reviewer"), 51.5, -0.1, 0.5, 0.5)
    [pothole] = create_potholes(sighting)
    assert (get_listed_potholes(), pothole.status, pothole.latitude) == (
        [pothole],
        "confirmed",
        51.5,
    )


def test_ingest_creates_no_duplicates_for_concurrent_surveys(transactional_db):
    def record_survey(survey):
        try:
            record_sightings(survey, 0, build_street_sightings(day=survey.pk % 7))
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as executor:
        list(executor.map(record_survey, [Survey.objects.create(name=name) for name in "AB"]))
    assert [pothole.passes for pothole in get_listed_potholes()] == [2] * 4
