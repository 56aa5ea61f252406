"""Forms that validate the input of the roads pages and API."""

from datetime import date
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator

from inspection.errors import InputError
from inspection.geometry.geodesy import Coordinates
from inspection.roads.coverage import StreetCoverage
from inspection.roads.layers import LayerKind
from webapp.core.bounding_box import BoundingBoxField
from webapp.ranking.forms import DisplayUnitsForm
from webapp.roads.coverage import list_streets
from webapp.roads.history import build_location_history
from webapp.roads.history_types import LocationHistory
from webapp.roads.inspections import get_inspections
from webapp.roads.models import Import, RoadClass

RADII_M = (10, 25, 50, 100, 200)
ATTRIBUTE_LABELS = {
    "name": ("Name", ""),
    "road_class": ("Class", "Such as primary, residential, A road or 1 to 7."),
    "ref": ("Id", "Helps to recognise a redrawn road when you import again."),
    "traffic": ("Traffic", "Vehicles a day. Empty and 0 count as unknown."),
    "one_way": ("One-way", "Yes, no and -1, or FT, TF and B."),
}


def build_date_field(**options: Any) -> forms.DateField:
    validators = [MinValueValidator(date(1990, 1, 1)), MaxValueValidator(date(2200, 1, 1))]
    widget = forms.DateInput({"type": "date"}, "%Y-%m-%d")
    return forms.DateField(widget=widget, validators=validators, **options)


def build_degrees_field(max_degrees: float, **options: Any) -> forms.FloatField:
    return forms.FloatField(min_value=-max_degrees, max_value=max_degrees, **options)


def validate_form(form: forms.Form) -> dict[str, Any]:
    if not form.is_valid():
        raise InputError(" ".join(f"{name}: {errors[0]}" for name, errors in form.errors.items()))
    return dict(form.cleaned_data)


def check_date_order(params: dict[str, Any]) -> None:
    if params.get("since") and params.get("until") and params["since"] > params["until"]:
        raise forms.ValidationError(
            f"The period starts on {params['since']}, after its end on {params['until']}."
        )


class SinceDateForm(forms.Form):
    since = build_date_field(required=False, help_text="Passes before this day don't count.")


class StreetSearchForm(SinceDateForm):
    street = forms.CharField(required=False, max_length=200, help_text="Part of its name.")
    due = forms.BooleanField(required=False, help_text="Only those due or overdue for inspection.")

    def list_streets(self) -> list[StreetCoverage]:
        """List the streets that match the valid fields. With `due`, they are sorted by deadline."""
        streets = list_streets(self.cleaned_data.get("since"), self.cleaned_data.get("street", ""))
        if not self.cleaned_data["due"]:
            return streets
        streets_by_key = {street.key: street for street in streets}
        pending_keys = (inspection.key for inspection in get_inspections().pending)
        return [streets_by_key[key] for key in pending_keys if key in streets_by_key]


class ViewportForm(SinceDateForm):
    box = BoundingBoxField()


class LocationHistoryForm(forms.Form):
    latitude = build_degrees_field(90)
    longitude = build_degrees_field(180)
    day = build_date_field(label="Day of the damage")
    radius_m = forms.FloatField(
        min_value=1, max_value=max(RADII_M), required=False, help_text="25 if left out."
    )
    since = build_date_field(required=False, label="From", help_text="The first day to list.")
    until = build_date_field(required=False, label="To", help_text="The last day to list.")

    def clean(self) -> dict[str, Any]:
        check_date_order(self.cleaned_data)
        return self.cleaned_data

    def clean_radius_m(self) -> float:
        return float(self.cleaned_data["radius_m"] or RADII_M[1])

    def build_history(self) -> LocationHistory:
        params = validate_form(self)
        return build_location_history(
            center=Coordinates(latitude=params["latitude"], longitude=params["longitude"]),
            day=params["day"],
            radius_m=params["radius_m"],
            since=params["since"],
            until=params["until"],
        )


class WithdrawalForm(forms.Form):
    reason = forms.CharField(
        max_length=1000,
        widget=forms.Textarea({"rows": 3}),
        help_text="It is printed, with your name, in every record that lists one of these passes.",
    )


class FieldMappingForm(forms.Form):
    crs = forms.CharField(label="Coordinate system", required=False, max_length=40)
    replace = forms.BooleanField(required=False)

    def __init__(self, map_import: Import, layer: dict[str, Any], data: Any = None) -> None:
        initial = (
            map_import.choices
            if map_import.choices.get("layer") == layer["name"]
            else layer["guess"]
        )
        super().__init__(data, initial=initial)
        options = {name: f"{name}: {', '.join(values)}" for name, values in layer["fields"].items()}
        attributes = (
            ATTRIBUTE_LABELS
            if map_import.kind == LayerKind.ROADS
            else {"name": ATTRIBUTE_LABELS["name"]}
        )
        for attribute, (label, help_text) in attributes.items():
            self.fields[attribute] = forms.ChoiceField(
                label=label, help_text=help_text, choices={"": "None", **options}, required=False
            )
        self.order_fields(list(attributes))
        self.fields["replace"].label = f"Remove the {map_import.kind} that this file doesn't have"
        self.fields["replace"].help_text = "Potholes, surveys and repairs are kept either way."
        self.fields["crs"].required = not layer["crs"]
        self.fields["crs"].help_text = (
            f"The file says {layer['crs']}. Give a code only if that is wrong."
            if layer["crs"]
            else "The file doesn't say. Give its code, such as EPSG:27700."
        )


class RoadClassForm(DisplayUnitsForm):
    metric_units = {"speed_kmh": "km/h"}

    class Meta:
        model = RoadClass
        fields = ["importance", "speed_kmh", "inspection_interval_days"]
        labels = {"speed_kmh": "Speed"}


RoadClassFormSet = forms.modelformset_factory(RoadClass, RoadClassForm, extra=0, edit_only=True)
