"""The form that selects the period and ward of the report for councillors."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from django import forms
from django.utils import timezone

from webapp.roads.forms import build_date_field, check_date_order


def _compute_default_start(until: date) -> date:
    """Return the first day of the twelve calendar months that end with that of `until`."""
    return date(until.year - 1 + until.month // 12, until.month % 12 + 1, 1)


class CouncilReportForm(forms.Form):
    since = build_date_field(label="From", required=False)
    until = build_date_field(label="To", required=False)

    def __init__(self, wards: Sequence[str], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        choices = {"": "All wards"} | {name: name for name in wards}
        self.fields["ward"] = forms.ChoiceField(required=False, choices=choices)

    def clean(self) -> dict[str, Any]:
        """Fill in the dates that are empty, and end the period today at the latest."""
        params, today = self.cleaned_data, timezone.localdate()
        params["until"] = min(params.get("until") or today, today)
        params["since"] = params.get("since") or _compute_default_start(params["until"])
        check_date_order(params)
        return params
