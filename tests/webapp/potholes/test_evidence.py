"""A pothole's facts follow from its sightings, entries and repairs."""

import math
from dataclasses import replace
from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps

from inspection.errors import InputError
from tests.support import synthetic_drives
from tests.support.factories import START, build_sighting, create_potholes, get_versions
from tests.support.status_changes import set_status
from webapp.potholes.aggregation import refresh_potholes
from webapp.potholes.models import Change, EvidenceEntry, Pothole, Repair
from webapp.potholes.ranked.rows import build_row_by_id
from webapp.potholes.ranked.table import get_ranked_table
from webapp.potholes.review import audit, corrections, decisions, regrouping
from webapp.reports.dashboard import count_found_and_repaired

pytestmark = pytest.mark.django_db
CALIBRATED_MOUNT = {"height_m": 1.4, "pitch_deg": 5, "hfov_deg": 80, "calibrated": True}
SKY_POLYGON = [[900, 100], [1000, 100], [1000, 200], [900, 200]]


@pytest.fixture
def user(make_user):
    return make_user("reviewer")


def get_row(pothole):
    return build_row_by_id(get_ranked_table(), pothole.pk)


def get_row_values(pothole, *keys):
    row = get_row(pothole)
    return tuple(row[key] for key in keys)


def merge_potholes(user, *potholes):
    """Merge `potholes`, check that the preview was right, and return the target."""
    get_versions(*potholes)
    preview = regrouping.preview_merge(potholes, alpha=0.29)
    regrouping.merge_potholes(user, dict.fromkeys(pothole.pk for pothole in potholes))
    merged = Pothole.objects.get(pk=preview.pk)
    for name in ("status", "area_m2", "depth_mm", "tape_depth_mm", "side", "first_found", "passes"):
        assert getattr(preview, name) == getattr(merged, name), name
    return merged


def split_sightings(user, pothole, *sighting_ids):
    version = get_versions(pothole)[0]["version"]
    return regrouping.split_pothole(user, pothole.pk, version, sighting_ids)


def correct_pothole(user, pothole, **changes):
    return corrections.correct_pothole(user, pothole.pk, None, **changes)


def apply_decision(user, pothole, *decision):
    return decisions.apply_decision(user, {pothole.pk: None}, *decision)


def add_on_map(user, north_m=0, side_m=0.15, **values):
    location = build_sighting(north_m)
    change_set = corrections.add_at_location(
        user, location.latitude, location.longitude, side_m, side_m, **values
    )
    return next(iter(change_set.potholes.values()))


def record_repair(pothole, day):
    set_status(pothole.pk, "repaired", None, at=START + timedelta(day))


def test_merge_combines_parts_of_one_pass(user):
    large, small = create_potholes(
        build_sighting(0, -0.5, area_m2=0.54, depth_mm=45),
        build_sighting(0.7, 0.3, area_m2=0.16, depth_mm=25),
    )
    due = get_row(large)["due"]
    merged = merge_potholes(user, large, small)
    assert get_row_values(merged, "area_m2", "depth_mm", "severity", "due", "passes", "side") == (
        0.7, 45, "High", due, 1, "left"
    )  # fmt: skip
    assert merged.centre_offset_m == pytest.approx((0.54 * 0.5 - 0.16 * 0.3) / 0.7)
    assert merged.length_m == pytest.approx(0.54**0.5 + 0.4)


def test_merge_counts_overlapping_parts_once(user):
    potholes = create_potholes(build_sighting(0, area_m2=0.25), build_sighting(0.25, area_m2=0.25))
    assert merge_potholes(user, *potholes).area_m2 == pytest.approx(0.375)


@pytest.mark.parametrize(("heading_deg", "expected_side"), [(0, "left"), (180, "right")])
def test_side_and_offset_come_from_one_sighting(user, heading_deg, expected_side):
    [first] = create_potholes(build_sighting(0, 0.4))
    [second] = create_potholes(build_sighting(60, -1.5, day=3))
    second.sightings.update(heading_deg=heading_deg)
    merged = merge_potholes(user, first, second)
    assert (merged.centre_offset_m, merged.side, merged.heading_deg) == (1.5, expected_side, 0)


@pytest.mark.parametrize("approximate", [False, True])
def test_surveyed_size_outranks_size_typed_on_map(user, approximate):
    [surveyed] = create_potholes(build_sighting(area_m2=1.9, approximate=approximate))
    merged = merge_potholes(user, surveyed, add_on_map(user, north_m=3))
    assert (merged.area_m2, merged.corrected_at) == (1.9, None)
    split_sightings(user, merged, surveyed.best_id)
    assert get_row(merged)["area_m2"] == pytest.approx(math.pi / 4 * 0.15**2, abs=1e-4)
    assert get_row_values(surveyed, "status", "area_m2") == ("candidate", 1.9)


@pytest.mark.parametrize("day", [0, 5])
def test_rejected_detection_gives_no_measurement_after_merge(user, day):
    pothole, shadow = create_potholes(
        build_sighting(area_m2=0.5), build_sighting(2, day=day, area_m2=3, depth_mm=90)
    )
    apply_decision(user, shadow, "rejected", "shadow")
    merged = merge_potholes(user, pothole, shadow)
    assert (merged.area_m2, merged.depth_mm) == (0.5, 40)


def test_size_correction_outlasts_rough_footage_but_not_accurate_footage(user):
    [pothole] = create_potholes(build_sighting())
    correct_pothole(user, pothole, length_m=0.5, width_m=0.5, area_m2=0.24)
    pothole.entries.update(at=START + timedelta(1))
    for day, approximate, expected_area_m2 in ((2, True, 0.24), (3, False, 0.22)):
        create_potholes(build_sighting(day=day, area_m2=0.22, approximate=approximate))
        assert get_row(pothole)["area_m2"] == expected_area_m2


@pytest.mark.parametrize("split_index", [0, 1])
def test_split_keeps_entries_with_measured_pothole(user, split_index):
    other, measured = potholes = create_potholes(build_sighting(0), build_sighting(3))
    sighting_ids = [pothole.best_id for pothole in potholes]
    correct_pothole(user, measured, tape_depth_mm=66, note="Deep", length_m=1, width_m=1)
    merged = merge_potholes(user, other, measured)
    correct_pothole(user, merged, note="Deep, by the gate")
    change_set = split_sightings(user, merged, sighting_ids[split_index])
    other, measured = (Pothole.objects.get(sightings=pk) for pk in sighting_ids)
    assert (measured.tape_depth_mm, measured.length_m, other.tape_depth_mm) == (66, 1, None)
    assert (measured.note.startswith("Deep"), other.area_m2) == (True, 0.2)
    audit.undo_batch(change_set.batch, user)
    assert get_row_values(merged, "depth_mm", "note") == (66, "Deep, by the gate")


@pytest.mark.parametrize("split_index", [0, 1])
def test_split_restores_id_and_decision_of_merged_pothole(user, split_index):
    first, second = potholes = create_potholes(build_sighting(0), build_sighting(3))
    for pothole in (first, second):
        apply_decision(user, pothole, "confirmed")
    correct_pothole(user, second, tape_depth_mm=66, note="Deep")
    split_sightings(user, merge_potholes(user, first, second), potholes[split_index].best_id)
    assert [get_row_values(item, "status", "depth_mm", "note") for item in (first, second)] == [
        ("confirmed", 40, None),
        ("confirmed", 66, "Deep"),
    ]


def test_split_keeps_decision_with_reviewed_sighting(user):
    [pothole] = create_potholes(build_sighting())
    apply_decision(user, pothole, "confirmed")
    create_potholes(build_sighting(day=5, area_m2=0.25))
    split_sightings(user, pothole, pothole.best_id)
    assert list(Pothole.objects.order_by("pk").values_list("status", "area_m2")) == [
        ("confirmed", 0.2),
        ("candidate", 0.25),
    ]


def test_split_of_mismatched_sighting_closes_repaired_pothole_again(user):
    [pothole] = create_potholes(build_sighting())
    record_repair(pothole, 2)
    [pothole] = create_potholes(build_sighting(day=5))
    correct_pothole(user, pothole, tape_depth_mm=66)
    split_sightings(user, pothole, pothole.best_id)
    assert list(Pothole.objects.order_by("pk").values_list("status", "tape_depth_mm")) == [
        ("repaired", None),
        ("candidate", 66),
    ]


def test_repairs_form_a_history(user):
    [pothole] = create_potholes(build_sighting(area_m2=0.3))
    for repair_day, sighting_day in ((2, 20), (40, 60)):
        record_repair(pothole, repair_day)
        create_potholes(build_sighting(day=sighting_day, area_m2=0.25))
    valid_repairs = Repair.objects.filter_valid()
    first, second = valid_repairs
    assert [(repair.area_m2, repair.severity) for repair in (first, second)] == [
        (0.3, "H"),
        (0.25, "H"),
    ]
    assert list(valid_repairs.filter_on_time()) == list(valid_repairs.filter_failed()) == [first]
    ranked_table = replace(get_ranked_table(), today=(START + timedelta(61)).date())
    _, found_counts, repaired_counts = zip(
        *count_found_and_repaired(ranked_table.today)["periods"], strict=True
    )
    assert (sum(found_counts), sum(repaired_counts)) == (3, 2)

    audit.undo_batch(apply_decision(user, pothole, "repaired").batch, user)
    apply_decision(user, pothole, "repaired")
    withdrawal = apply_decision(user, pothole, "confirmed")
    assert list(valid_repairs.all()) == list(valid_repairs.filter_failed()) == [first, second]
    assert Pothole.objects.get().repaired_at == second.at
    audit.undo_batch(withdrawal.batch, user)
    assert (valid_repairs.all().count(), Repair.objects.count()) == (3, 4)


def test_undo_refuses_to_restore_repair_that_new_footage_contradicts(user):
    [pothole] = create_potholes(build_sighting())
    record_repair(pothole, 2)
    withdrawal = apply_decision(user, pothole, "confirmed")
    create_potholes(build_sighting(day=5))
    with pytest.raises(InputError, match="A survey has seen"):
        audit.undo_batch(withdrawal.batch, user)


def test_clock_correction_keeps_pothole_open_only_while_footage_follows_repair():
    street = [synthetic_drives.TruePothole(30)]
    survey = synthetic_drives.process_drive(synthetic_drives.create_drive(log_error_s=4), street)
    pothole = Pothole.objects.get()
    set_status(pothole.pk, "repaired", None, at=pothole.best.seen_at + timedelta(seconds=2))
    synthetic_drives.process_drive(survey, street, clock_offset_s=4)
    assert get_row(pothole)["status"] == "candidate"
    synthetic_drives.process_drive(survey, street, clock_offset_s=0)
    assert get_row(pothole)["status"] == "repaired"
    assert pothole.repairs.filter(withdrawn_at=None).count() == 1


def test_merge_refuses_distant_potholes(user):
    potholes = create_potholes(build_sighting(0), build_sighting(280))
    with pytest.raises(InputError, match="280 m apart"):
        regrouping.merge_potholes(user, dict.fromkeys(pothole.pk for pothole in potholes))


@pytest.mark.parametrize("north_m", [0, None])
def test_distant_pin_requires_confirmation(make_api_client, north_m):
    pothole, _ = create_potholes(build_sighting(north_m), build_sighting(500))
    api = make_api_client("reviewer")
    body = get_versions(pothole)[0] | {"latitude": 48.85, "longitude": 2.35}
    response = api.patch(f"/api/v1/potholes/{pothole.pk}/", body)
    assert (response.status_code, response.data["confirmable"]) == (409, True)
    assert not Change.objects.exists()
    api.patch(f"/api/v1/potholes/{pothole.pk}/", body | {"confirmed": True})
    assert get_row(pothole)["latitude"] == 48.85


@pytest.mark.parametrize(
    ("mount", "expected_codes"), [(CALIBRATED_MOUNT, [400, 400]), ({}, [409, 200])]
)
def test_outline_in_sky_is_refused_or_queried(make_api_client, mount, expected_codes):
    [pothole] = create_potholes(build_sighting(), mount=mount)
    api = make_api_client("reviewer")
    body = get_versions(pothole)[0] | {"picture": pothole.best.pictures.get().pk}
    responses = [
        api.patch(
            f"/api/v1/potholes/{pothole.pk}/",
            body | {"outline": SKY_POLYGON, "confirmed": is_confirmed},
        )
        for is_confirmed in (False, True)
    ]
    assert [response.status_code for response in responses] == expected_codes
    assert "above the horizon" in responses[0].data["detail"]


@pytest.mark.parametrize(
    ("depth_mm", "area_m2", "expected"),
    [(24.9, 0.1, "Low"), (25, 0.1, "Medium"), (49.9, 0.02, "Low"), (50, 0.02, "Medium")],
)
def test_tape_depth_on_band_limit_falls_in_that_band(user, depth_mm, area_m2, expected):
    [pothole] = create_potholes(build_sighting(area_m2=area_m2))
    correct_pothole(user, pothole, tape_depth_mm=depth_mm)
    assert get_row(pothole)["severity"] == expected


def test_migration_rebuilds_entries_and_repairs_from_audit_log(user):
    repaired, other, measured, cover = create_potholes(
        *(build_sighting(north_m) for north_m in (0, 200, 203, 400))
    )
    add_on_map(user, 600, tape_depth_mm=30, note="Reported")
    correct_pothole(user, repaired, tape_depth_mm=70)
    record_repair(repaired, 2)
    correct_pothole(user, cover, tape_depth_mm=5)
    apply_decision(user, cover, "rejected", "cover")
    create_potholes(build_sighting(day=9), build_sighting(400, day=9, area_m2=0.4))
    apply_decision(user, repaired, "repaired")
    apply_decision(user, repaired, "candidate")
    apply_decision(user, repaired, "repaired")
    correct_pothole(user, measured, tape_depth_mm=66, note="Deep", length_m=1, width_m=1)
    merge = regrouping.merge_potholes(user, {other.pk: None, measured.pk: None})

    def read_state():
        repairs = Repair.objects.values_list("pothole", "opened_on", "due_at", "severity")
        potholes = Pothole.objects.order_by("pk").values_list(
            "status", "area_m2", "tape_depth_mm", "note", "pinned", "found_again", "reported_on"
        )
        return list(potholes), list(repairs.filter(withdrawn_at=None)), repairs.count()

    expected = read_state()
    EvidenceEntry.objects.all().delete()
    Repair.objects.all().delete()
    Change.objects.update(records_before={}, records_after={})
    migration = import_module("webapp.potholes.migrations.0007_evidence_from_audit_log")
    migration.replay_audit_log(apps, None)
    refresh_potholes(Pothole.objects.values_list("pk", flat=True), alpha=0.29)
    assert read_state() == expected
    audit.undo_batch(merge.batch, user)
    assert [get_row(pothole)["depth_method"] for pothole in (other, measured)] == ["shadow", "tape"]


def test_migration_keeps_typed_size_that_later_footage_superseded(user):
    [pothole] = create_potholes(build_sighting())
    correct_pothole(user, pothole, length_m=0.5, width_m=0.5, area_m2=0.24)
    pothole.entries.update(at=START + timedelta(1))
    create_potholes(build_sighting(day=3, area_m2=0.22))
    assert get_row(pothole)["area_m2"] == 0.22

    EvidenceEntry.objects.all().delete()
    migration = import_module("webapp.potholes.migrations.0007_evidence_from_audit_log")
    migration.replay_audit_log(apps, None)
    assert EvidenceEntry.objects.get(kind="size").values["area_m2"] == 0.24
