from datetime import date, datetime, timedelta
from importlib import import_module
from types import SimpleNamespace
from unittest.mock import Mock
from zoneinfo import ZoneInfo

import numpy as np
import pytest
from django.apps import apps

from inspection.measurement.severity import SEVERITY_CLASSES
from tests.support.factories import START, build_sighting, create_potholes
from webapp.potholes.models import Pothole
from webapp.potholes.review import corrections
from webapp.ranking.deadline_forms import WorkingCalendarForm
from webapp.ranking.deadlines import DeadlineRules, encode_road_class
from webapp.ranking.local_dates import compute_local_ordinals
from webapp.ranking.working_calendar import WorkingCalendar

LONDON = ZoneInfo("Europe/London")
ENGLISH_CALENDAR = WorkingCalendar(country="GB", region="ENG", closed_dates=("12-24", "2026-06-02"))


@pytest.fixture(autouse=True)
def _set_time_zone(settings):
    settings.TIME_ZONE = "Europe/London"


def compute_deadline(rules, opened, key="H", road_class=""):
    [deadline_s] = rules.compute_deadlines_s(
        np.array([datetime.fromisoformat(opened).replace(tzinfo=LONDON).timestamp()]),
        np.array([SEVERITY_CLASSES.index(key)]),
        np.array([encode_road_class(road_class)], float),
    )
    if np.isnan(deadline_s):
        return None
    return f"{datetime.fromtimestamp(deadline_s, LONDON):%Y-%m-%d %H:%M}"


@pytest.mark.parametrize(
    ("opened", "amount", "unit", "expected"),
    [
        ("2026-01-09 14:30", 2, "hours", "2026-01-09 16:30"),
        ("2026-03-28 14:30", 24, "hours", "2026-03-29 15:30"),  # Summer time starts.
        ("2026-07-01 00:30", 7, "days", "2026-07-08 23:59"),  # It is still June in UTC.
        ("2026-01-09 14:30", 1, "working_days", "2026-01-12 23:59"),
        ("2026-01-10 09:00", 1, "working_days", "2026-01-12 23:59"),
        ("2026-01-09 14:30", 0, "working_days", "2026-01-09 23:59"),
        ("2026-01-10 09:00", 0, "working_days", "2026-01-12 23:59"),
        ("2026-04-02 09:00", 1, "working_days", "2026-04-07 23:59"),  # Easter.
        ("2026-06-01 09:00", 1, "working_days", "2026-06-03 23:59"),
        ("2026-12-23 09:00", 4, "working_days", "2027-01-04 23:59"),
    ],
)
def test_compute_deadlines_follows_unit_and_calendar(opened, amount, unit, expected):
    rules = DeadlineRules({"": {"H": {"amount": amount, "unit": unit}}}, ENGLISH_CALENDAR)
    assert compute_deadline(rules, opened) == expected


def test_compute_deadlines_falls_back_from_road_class_to_all_roads():
    week, hour = {"amount": 7, "unit": "days"}, {"amount": 1, "unit": "hours"}
    rules = DeadlineRules({"": {"H": week, "M": week}, "A": {"H": hour}}, WorkingCalendar())
    cases = [("H", "A"), ("M", "A"), ("H", "B"), ("H", ""), ("L", "A")]
    assert [compute_deadline(rules, "2026-01-01 09:00", *case) for case in cases] == [
        "2026-01-01 10:00",
        *["2026-01-08 23:59"] * 3,
        None,
    ]


def test_add_working_days_matches_counting_day_by_day():
    rng = np.random.default_rng(0)
    calendar = WorkingCalendar((6, 0, 1, 2), "US", "OH", ("02-29", "2026-03-02"))
    holidays = calendar.list_holidays(range(2024, 2034))
    ordinals, counts = (
        date(2025, 1, 1).toordinal() + rng.integers(0, 700, 50),
        rng.integers(1, 600, 50),
    )
    expected = []
    for ordinal, count in zip(ordinals, counts, strict=True):
        day = date.fromordinal(ordinal)
        while count:
            day += timedelta(1)
            count -= day.weekday() in calendar.weekdays and day not in holidays
        expected.append(day.toordinal())
    assert calendar.add_working_days(ordinals, counts).tolist() == expected


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "America/Santiago", "Pacific/Pago_Pago"])
def test_compute_local_ordinals_matches_datetime(settings, zone):
    settings.TIME_ZONE = zone
    times_s = 1.7e9 + np.random.default_rng(0).uniform(0, 1e8, 3000)
    expected = [datetime.fromtimestamp(time_s, ZoneInfo(zone)).toordinal() for time_s in times_s]
    assert compute_local_ordinals(times_s).tolist() == expected


def test_calendar_form_parses_dates_and_region_as_typed():
    closed_dates = "24 december\r\n\r\n Dec 31, 2027 \n2027-06-01\n29 Feb"
    data = {"weekdays": [0], "country": "GB", "region": "scotland", "closed_dates": closed_dates}
    form = WorkingCalendarForm(WorkingCalendar(), data)
    assert form.is_valid(), form.errors
    expected_dates = ("02-29", "12-24", "2027-06-01", "2027-12-31")
    assert form.build_calendar() == WorkingCalendar((0,), "GB", "SCT", expected_dates)
    saved_text = WorkingCalendarForm(form.build_calendar(), None).initial["closed_dates"]
    assert saved_text == "29 February\n24 December\n1 June 2027\n31 December 2027"


def test_calendar_form_names_each_invalid_value():
    data = {"country": "GB", "region": "Kent", "closed_dates": "01/02/2027"}
    errors = WorkingCalendarForm(WorkingCalendar(), data).errors
    assert errors["weekdays"] == ["Tick at least one day."]
    assert "England, Northern Ireland, Scotland, Wales" in errors["region"][0]
    assert "“01/02/2027” is not a date" in errors["closed_dates"][0]


def test_migration_keeps_response_days():
    policy = SimpleNamespace(response_days={"H": 0, "M": 14, "L": None}, save=Mock())
    registry = Mock(**{"get_model.return_value.objects.all.return_value": [policy]})
    import_module("webapp.ranking.migrations.0002_response_times").convert_response_days(
        registry, None
    )
    rules = DeadlineRules(policy.response_times, WorkingCalendar())
    deadlines = [compute_deadline(rules, "2026-01-01 09:00", key) for key in ("H", "M", "L")]
    assert deadlines == ["2026-01-01 23:59", "2026-01-15 23:59", None]


def test_migration_sets_opening_time_from_sighting_or_report(make_user):
    create_potholes(build_sighting(0), build_sighting(500))
    create_potholes(build_sighting(500, day=9, seconds=60))
    corrections.add_at_location(
        make_user("reviewer"),
        latitude=51.51,
        longitude=-0.1,
        length_m=1,
        width_m=1,
        tape_depth_mm=None,
        note="",
    )
    potholes = Pothole.objects.order_by("pk")
    expected = list(potholes.values_list("opened_at", flat=True))
    potholes.filter(passes=2).update(found_again=START.date() + timedelta(9))
    expected[1] = START + timedelta(9, 110)
    potholes.update(opened_at=None)
    import_module("webapp.potholes.migrations.0011_opened_at").set_opening_times(apps, None)
    assert list(potholes.values_list("opened_at", flat=True)) == expected
    assert None not in expected
