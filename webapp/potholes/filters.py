"""The pothole filters that the map, table, review queue, API and exports share."""

import re
from typing import Any

import numpy as np
import shapely
from django import forms
from django.db.models import QuerySet
from django.http import QueryDict

from inspection.errors import InputError
from inspection.measurement.severity import SEVERITY_CLASS_NAMES, SEVERITY_CLASSES
from webapp.potholes.models import LISTED_STATUSES, OPEN_STATUSES, Pothole, Sighting
from webapp.potholes.ranked.search import find_numbered_pothole, find_potholes_by_text
from webapp.potholes.ranked.table import RankedTable

MAX_AREA_VERTICES = 200
SORT_CHOICES = {"rank": "Rank", "due": "Due date", "size": "Size", "newest": "Date found"}
SUBSET_CHOICES = {
    "overdue": "Overdue",
    "urgent": "Urgent",
    "unlocated": "Not located",
    "rough": "Rough size",
}
FIELD_HELP = {
    "search": "A pothole’s number, or words of its street and notes.",
    "status": "Repeat for several. By default, the open ones.",
    "severity": "Repeat for several.",
    "survey": "Seen by this survey.",
    "found_from": "First found on or after this day.",
    "found_to": "First found on or before this day.",
    "area": "A polygon's corners: longitude,latitude,longitude,latitude,…",
}


class AreaField(forms.CharField):
    def clean(self, value: Any) -> shapely.Geometry | None:
        if not (text := super().clean(value)):
            return None
        try:
            vertices = np.array(text.split(","), float).reshape(-1, 2)
        except ValueError:
            vertices = np.empty((0, 2))
        if not 3 <= len(vertices) <= MAX_AREA_VERTICES or not (abs(vertices) <= (540, 90)).all():
            raise forms.ValidationError(
                f"Give 3 to {MAX_AREA_VERTICES} corners as longitude,latitude,longitude,latitude,…"
            )
        return shapely.Polygon(vertices)


class PotholeFilterForm(forms.Form):
    search = forms.CharField(max_length=200)
    status = forms.MultipleChoiceField(
        choices=[(each.value, each.label) for each in LISTED_STATUSES],
        widget=forms.CheckboxSelectMultiple,
    )
    severity = forms.MultipleChoiceField(
        choices=list(SEVERITY_CLASS_NAMES.items())[::-1], widget=forms.CheckboxSelectMultiple
    )
    only = forms.ChoiceField(choices={"": "Any", **SUBSET_CHOICES})
    survey = forms.IntegerField(min_value=0, max_value=2**62)
    found_from = forms.DateField(widget=forms.DateInput({"type": "date"}))
    found_to = forms.DateField(widget=forms.DateInput({"type": "date"}))
    street = forms.CharField(max_length=200)
    ward = forms.CharField(max_length=200)
    road_class = forms.CharField(max_length=100)
    area = AreaField(widget=forms.HiddenInput)
    order = forms.ChoiceField(choices=SORT_CHOICES)

    def __init__(self, query: QueryDict) -> None:
        params = QueryDict(mutable=True)
        for name in self.base_fields:
            if values := [value for value in query.getlist(name) if value]:
                params.setlist(name, values)
        self.params = params
        self.query = params.urlencode(safe=",")
        self.has_default_statuses = "status" not in params
        params.setlistdefault("status", [status.value for status in OPEN_STATUSES])
        super().__init__(params, label_suffix="", auto_id=False)
        for field in self.fields.values():
            field.required = False

    @property
    def error_message(self) -> str:
        return " ".join(f"{self[name].label}: {errors[0]}" for name, errors in self.errors.items())

    def describe_filters(self) -> str:
        """Return the filters as text, for an export's metadata."""
        text_by_name = {
            name: ", ".join(values) for name, values in self.params.lists() if name != "order"
        }
        return "; ".join(
            f"{self[name].label.lower()} {text}" for name, text in text_by_name.items()
        )

    def select_row_indices(self, ranked_table: RankedTable) -> np.ndarray:
        """Return the sorted indices of the matching rows.

        Scores and ranks stay those of the whole `ranked_table`.
        """
        if not self.is_valid():
            raise InputError(self.error_message)
        params = self.cleaned_data
        mask = ranked_table.has_status(*params["status"])
        numbered_id = find_numbered_pothole(params["search"])
        is_numbered = ranked_table["id"] == (numbered_id or 0)
        if params["search"]:
            if self.has_default_statuses:  # A number finds its pothole even if it is closed.
                mask |= is_numbered & ranked_table.has_status(*LISTED_STATUSES)
            text_match_ids = find_potholes_by_text(params["search"])
            mask &= is_numbered | np.isin(ranked_table["id"], text_match_ids)
        if params["severity"]:
            mask &= np.isin(SEVERITY_CLASSES, params["severity"])[ranked_table["severity_class"]]
        if params["only"] == "unlocated":
            mask &= np.isnan(ranked_table["latitude"])
        elif params["only"]:
            mask &= ranked_table[params["only"]]
        if params["found_from"]:
            mask &= ranked_table["first_found"] >= params["found_from"].toordinal()
        if params["found_to"]:
            mask &= ranked_table["first_found"] <= params["found_to"].toordinal()
        if params["area"] is not None:
            mask &= shapely.intersects_xy(
                params["area"], ranked_table["longitude"], ranked_table["latitude"]
            )
        for ids in self._build_querysets():
            mask &= np.isin(ranked_table["id"], list(ids))
        indices_by_rank = ranked_table.order[(mask & ~is_numbered)[ranked_table.order]]
        sorted_indices = _sort_row_indices(ranked_table, indices_by_rank, params["order"])
        return np.concatenate([np.flatnonzero(mask & is_numbered), sorted_indices])

    def _build_querysets(self) -> list[QuerySet[Any, Any]]:
        params = self.cleaned_data
        querysets: list[QuerySet[Any, Any]] = []
        if params["survey"] is not None:
            sightings = Sighting.objects.filter(survey=params["survey"], pothole__isnull=False)
            querysets.append(sightings.values_list("pothole", flat=True).order_by())
        road_lookups = {name: params[name] for name in ("ward", "road_class") if params[name]}
        if not params["street"].isascii():  # Some databases case-fold only ASCII letters.
            case_variants = (
                {letter, letter.lower(), letter.upper()} for letter in params["street"]
            )
            road_lookups["street__regex"] = "".join(
                f"({'|'.join(map(re.escape, variants))})" for variants in case_variants
            )
        elif params["street"]:
            road_lookups["street__icontains"] = params["street"]
        if road_lookups:
            querysets.append(Pothole.objects.filter(**road_lookups).values_list("pk", flat=True))
        return querysets


def _sort_row_indices(
    ranked_table: RankedTable, indices_by_rank: np.ndarray, order: str
) -> np.ndarray:
    if order in ("", "rank"):
        return indices_by_rank
    key, sign = {"due": ("due_s", 1), "size": ("area_m2", -1), "newest": ("opened", -1)}[order]
    return indices_by_rank[np.argsort(sign * ranked_table[key][indices_by_rank], kind="stable")]
