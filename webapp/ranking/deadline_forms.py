"""The forms for the policy's response times and working calendar."""

import calendar
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import Any

import holidays
from django import forms
from holidays.registry import COUNTRIES

from inspection.measurement.severity import SEVERITY_CLASS_NAMES
from webapp.ranking.deadlines import ALL_ROADS, ResponseTime, TimeUnit, encode_road_class
from webapp.ranking.working_calendar import WorkingCalendar

DEADLINE_CLASS_LABELS = dict(reversed(SEVERITY_CLASS_NAMES.items()))
MAX_AMOUNT = 3650
COUNTRY_NAMES = {
    codes[1]: name.replace("_", " ").title() for name, codes in sorted(COUNTRIES.items())
}
LEAP_YEAR = 2000


class ResponseTimesForm(forms.Form):
    """The response times of one road class."""

    def __init__(self, road_class: str, times: dict[str, ResponseTime], data: Any) -> None:
        prefix = f"road_{encode_road_class(road_class)}" if road_class else None
        super().__init__(data, prefix=prefix)
        self.road_class = road_class
        self.title = road_class or "All roads"
        self.has_times = bool(times)
        for key, label in DEADLINE_CLASS_LABELS.items():
            amount_field = forms.IntegerField(
                label=label, min_value=0, max_value=MAX_AMOUNT, required=False
            )
            amount_field.widget.attrs["aria-label"] = f"{self.title}: {label}"
            unit_field = forms.ChoiceField(label=label, choices=TimeUnit.choices, required=False)
            unit_field.widget.attrs["aria-label"] = f"Unit for {self.title}: {label}"
            self.fields |= {f"amount_{key}": amount_field, f"unit_{key}": unit_field}
            self.initial[f"amount_{key}"] = times[key]["amount"] if key in times else None
            self.initial[f"unit_{key}"] = times[key]["unit"] if key in times else TimeUnit.DAYS

    def get_field_pairs(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"amount_{key}"], self[f"unit_{key}"]) for key in DEADLINE_CLASS_LABELS]

    def build_times(self) -> dict[str, ResponseTime]:
        values = self.cleaned_data
        return {
            key: ResponseTime(amount=amount, unit=values[f"unit_{key}"] or TimeUnit.DAYS.value)
            for key in DEADLINE_CLASS_LABELS
            if (amount := values[f"amount_{key}"]) is not None
        }


def build_response_time_forms(
    response_times: dict[str, Any], road_classes: Iterable[str], data: Any
) -> list[ResponseTimesForm]:
    """Return a form for all roads, and one for each imported or already configured class."""
    names = dict.fromkeys([ALL_ROADS, *road_classes, *response_times])
    return [ResponseTimesForm(name, response_times.get(name, {}), data) for name in names]


def _parse_closed_date(text: str) -> str:
    """Return the stored form of a date; a day and month with no year repeats every year."""
    for pattern in ("%Y-%m-%d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y"):
        with suppress(ValueError):
            return date.strptime(text, pattern).isoformat()
        with suppress(ValueError):
            return f"{date.strptime(f'{text} {LEAP_YEAR}', pattern):%m-%d}"
    raise forms.ValidationError(
        f"“{text[:40]}” is not a date such as 24 December 2027 or 2027-12-24. "
        "For every year, write 24 December."
    )


def _format_closed_date(stored_text: str) -> str:
    has_year = stored_text.count("-") == 2
    day = date.fromisoformat(stored_text if has_year else f"{LEAP_YEAR}-{stored_text}")
    return f"{day.day} {day:%B}" + f" {day.year}" * has_year


class WorkingCalendarForm(forms.Form):
    weekdays = forms.TypedMultipleChoiceField(
        label="Working week",
        choices=list(enumerate(calendar.day_abbr)),
        coerce=int,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Tick at least one day."},
    )
    country = forms.ChoiceField(
        label="Public holidays of", choices={"": "None", **COUNTRY_NAMES}, required=False
    )
    region = forms.CharField(
        required=False,
        max_length=60,
        help_text="A state, province or nation with holidays of its own, such as Scotland or OH.",
    )
    closed_dates = forms.CharField(
        label="The town's own dates",
        required=False,
        max_length=20_000,
        widget=forms.Textarea({"rows": 3}),
        help_text="One on each line: 24 December 2027, or 24 December for every year.",
    )

    def __init__(self, working_calendar: WorkingCalendar, data: Any) -> None:
        initial = {
            "weekdays": list(working_calendar.weekdays),
            "country": working_calendar.country,
            "region": working_calendar.region,
            "closed_dates": "\n".join(map(_format_closed_date, working_calendar.closed_dates)),
        }
        super().__init__(data, initial=initial)

    def clean_closed_dates(self) -> tuple[str, ...]:
        lines = self.cleaned_data["closed_dates"].replace(",", " ").splitlines()
        return tuple(sorted({_parse_closed_date(line.strip()) for line in lines if line.strip()}))

    def clean_region(self) -> str:
        text, country = self.cleaned_data["region"], self.cleaned_data.get("country")
        if not text:
            return ""
        if not country:
            raise forms.ValidationError("Choose the country too, or leave this empty.")
        entity = holidays.country_holidays(country)
        codes_by_name = {code: code for code in entity.subdivisions} | entity.subdivisions_aliases
        for name, code in codes_by_name.items():
            if name.casefold() == text.casefold():
                return str(code)
        names = ", ".join(entity.subdivisions_aliases or entity.subdivisions) or "none"
        raise forms.ValidationError(f"The regions of {COUNTRY_NAMES[country]} are: {names}.")

    def build_calendar(self) -> WorkingCalendar:
        return WorkingCalendar(
            weekdays=tuple(self.cleaned_data["weekdays"]),
            country=self.cleaned_data["country"],
            region=self.cleaned_data["region"],
            closed_dates=self.cleaned_data["closed_dates"],
        )
