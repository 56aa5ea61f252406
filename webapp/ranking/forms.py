"""The policy form, and a base for forms that take measurements in the display units."""

from itertools import pairwise
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.functional import cached_property

from inspection.errors import InputError
from inspection.measurement.severity import SEVERITY_NAMES, SeverityTable
from inspection.serialization import to_dict
from webapp.ranking.models import Policy
from webapp.ranking.selectors import get_active_units

SEVERITY_CHOICES = list(SEVERITY_NAMES.items())[::-1]


def format_form_value(metric_value: float, factor: float) -> str:
    return f"{round(metric_value * factor, 3):.12g}"


def parse_form_value(value: float, factor: float, stored_value: float | None) -> float:
    """Convert `value` to metric. An unedited one, being rounded, gives `stored_value`."""
    if stored_value is not None and value == float(format_form_value(stored_value, factor)):
        return stored_value
    return value / factor


class DisplayUnitsForm(forms.ModelForm):
    """A form that displays the fields in `metric_units` in the active units, and stores metric."""

    metric_units: dict[str, str]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.units = get_active_units()
        self._stored_values = {name: self.initial.get(name) for name in self.metric_units}
        for name, unit in self.metric_units.items():
            field, factor = self.fields[name], self.units.get_conversion_factor(unit)
            field.label = f"{field.label} ({self.units.get_unit_name(unit)})"
            field.widget.attrs["data-factor"] = repr(factor)
            if self.initial.get(name) is not None:
                self.initial[name] = format_form_value(self.initial[name], factor)
        for name, value in self.initial.items():
            if isinstance(value, float):
                self.initial[name] = f"{round(value, 7):.12g}"

    @cached_property
    def changed_data(self) -> list[str]:
        """The edited fields. Initial numbers are text, so they are parsed before the comparison."""
        return [
            field.name
            for field in self
            if field.field.has_changed(
                field.field.to_python(field.initial)
                if isinstance(field.field, forms.FloatField)
                else field.initial,
                field.data,
            )
        ]

    def get_limits(self, name: str) -> tuple[float, float]:
        low, high = (
            validator.limit_value for validator in self.instance._meta.get_field(name).validators
        )
        return low, high

    def clean(self) -> None:
        super().clean()
        for name, unit in self.metric_units.items():
            if (value := self.cleaned_data.get(name)) is None:
                continue
            factor = self.units.get_conversion_factor(unit)
            low, high = self.get_limits(name)
            self.cleaned_data[name] = parse_form_value(value, factor, self._stored_values[name])
            if not low <= self.cleaned_data[name] <= high:
                limits = f"{low * factor:,.6g} to {high * factor:,.6g}"
                self.add_error(name, ValidationError(f"Give a number from {limits}."))


class PolicyForm(forms.Form):
    units = forms.ChoiceField(
        choices={"metric": "Metric", "imperial": "Imperial"},
        help_text="For pages, workbooks, PDF and KML. Other exports and the API are always metric.",
    )
    depth = forms.ChoiceField(
        label="Depth estimate",
        choices={
            "shadow": "Parallax, shadow length and far wall",
            "paper": "The paper's formula, H·tan θ·R",
        },
        help_text="The paper's formula depends on the camera's mount, and not on the hole's size. "
        "A tape measurement or a stereo pair overrides either.",
    )
    version = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, policy: Policy, data: Any = None) -> None:
        super().__init__(data, label_suffix="")
        self.table = table = policy.severity_table
        self.display_units = policy.units
        self.factor = self.display_units.get_conversion_factor("mm")
        self.initial["version"] = policy.pk or 0
        self.initial["units"] = "imperial" if policy.imperial else "metric"
        self.initial["depth"] = "paper" if policy.paper_depth else "shadow"
        for name, limits in (("diameter", table.diameters_mm), ("depth", table.depths_mm)):
            for band, limit in enumerate(limits):
                field = forms.FloatField(label=f"Start of {name} band {band + 1}", max_value=10**5)
                self._add_field(f"{name}_{band}", field, format_form_value(limit, self.factor))
        for row, grades in enumerate(table.classes):
            for column, grade in enumerate(grades):
                label = f"Severity in depth band {row + 1} and diameter band {column + 1}"
                self._add_field(
                    f"grade_{row}_{column}",
                    forms.ChoiceField(label=label, choices=SEVERITY_CHOICES),
                    grade,
                )

    def _add_field(self, name: str, field: forms.Field, initial: Any) -> None:
        field.widget.attrs["aria-label"] = field.label
        self.fields[name] = field
        self.initial[name] = initial

    def get_fields_with_prefix(self, prefix: str) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith(prefix)]

    def get_diameter_fields(self) -> list[forms.BoundField]:
        return self.get_fields_with_prefix("diameter_")

    def get_severity_rows(self) -> list[tuple[forms.BoundField, list[forms.BoundField]]]:
        return [
            (depth, self.get_fields_with_prefix(f"grade_{index}_"))
            for index, depth in enumerate(self.get_fields_with_prefix("depth_"))
        ]

    def _get_cleaned_values(self, prefix: str) -> tuple:
        return tuple(self.cleaned_data[field.name] for field in self.get_fields_with_prefix(prefix))

    @property
    def unit_name(self) -> str:
        return self.display_units.get_unit_name("mm")

    def _parse_limits(self, prefix: str, stored_limits: tuple[float, ...]) -> tuple[float, ...]:
        values = self._get_cleaned_values(prefix)
        if not all(low < high for low, high in pairwise((0, *values))):
            raise forms.ValidationError(
                f"The {prefix.rstrip('_')} limits must be above 0, each larger than the last, not "
                f"{', '.join(f'{value:g}' for value in values)} {self.unit_name}."
            )
        # Rounding makes 3 in equal to a tape depth of 76.2 mm, which starts its band.
        return tuple(
            round(parse_form_value(value, self.factor, stored_limit), 6)
            for value, stored_limit in zip(values, stored_limits, strict=True)
        )

    def clean(self) -> None:
        if self.errors:
            return
        grades = tuple(
            self._get_cleaned_values(f"grade_{row}_") for row in range(len(self.table.depths_mm))
        )
        try:
            self.table = SeverityTable(
                self._parse_limits("diameter_", self.table.diameters_mm),
                self._parse_limits("depth_", self.table.depths_mm),
                grades,
            )
        except InputError as error:
            raise forms.ValidationError(str(error)) from error

    def build_policy(self, astm: bool) -> Policy:
        return Policy(
            severity={} if astm else to_dict(self.table),
            paper_depth=self.cleaned_data["depth"] == "paper",
            imperial=self.cleaned_data["units"] == "imperial",
        )
