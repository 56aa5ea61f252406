"""Forms for a plan's constraints, a crew and the work settings."""

from typing import Any

from django import forms
from django.utils import timezone

from webapp.crews.models import Crew, Plan, WorkSettings
from webapp.potholes.models import Pothole
from webapp.ranking.forms import DisplayUnitsForm
from webapp.roads.forms import build_date_field

CONSTRAINT_FIELDS = [
    "depot_latitude",
    "depot_longitude",
    "shift_hours",
    "load_kg",
    "reloads",
    "budget",
]


class PlanForm(DisplayUnitsForm):
    metric_units = {"load_kg": "kg"}
    day = build_date_field()
    ward = forms.ChoiceField(required=False)

    class Meta:
        model = Plan
        fields = ["day", "crews", "ward", *CONSTRAINT_FIELDS]
        widgets = {"crews": forms.CheckboxSelectMultiple}

    def __init__(self, data: Any, previous_plan: Plan | None) -> None:
        """Initialize the constraint fields from `previous_plan`."""
        initial = {"day": timezone.localdate(), "crews": list(Crew.objects.filter(active=True))}
        initial |= {name: getattr(previous_plan or Plan(), name) for name in CONSTRAINT_FIELDS}
        super().__init__(data, initial=initial)
        wards = Pothole.objects.exclude(ward="").order_by("ward").values_list("ward", flat=True)
        ward_field = self.fields["ward"]
        assert isinstance(ward_field, forms.ChoiceField)
        ward_field.choices = [("", "Everywhere"), *((name, name) for name in wards.distinct())]


class CrewForm(forms.ModelForm):
    class Meta:
        model = Crew
        fields = ["name", "members", "active"]
        widgets = {"members": forms.CheckboxSelectMultiple}


class WorkSettingsForm(DisplayUnitsForm):
    metric_units = {
        "margin_m": "m",
        "cut_depth_mm": "mm",
        "density_kg_m3": "kg/m³",
        "one_stop_within_m": "m",
        "price_per_tonne": "per 1,000 kg",
        "minutes_per_m2": "per m²",
    }
    GROUPS = {
        "Quantities": ["margin_m", "cut_depth_mm", "density_kg_m3", "waste_percent"],
        "Time": [
            "set_up_minutes",
            "minutes_per_pothole",
            "minutes_per_m2",
            "reload_minutes",
            "one_stop_within_m",
        ],
        "Money": ["price_per_tonne", "crew_cost_per_hour", "currency"],
        "In the field": ["follow_up_days", "navigation"],
    }

    class Meta:
        model = WorkSettings
        fields = [field.name for field in WorkSettings._meta.fields if field.name != "id"]
        labels = {"price_per_tonne": "Asphalt", "minutes_per_m2": "Minutes of patching"}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["currency"].required = True  # The API of release 0.1.0 allows none.

    def get_field_groups(self) -> dict[str, list[forms.BoundField]]:
        return {title: [self[name] for name in names] for title, names in self.GROUPS.items()}
