"""Form rendering without a colon after labels, also for Django's built-in forms."""

from typing import Any

from django.forms import BoundField
from django.forms.renderers import DjangoTemplates


class PlainLabelBoundField(BoundField):
    def __init__(self, form: Any, field: Any, name: str) -> None:
        super().__init__(form, field, name)
        form.label_suffix = ""


class FormRenderer(DjangoTemplates):
    bound_field_class = PlainLabelBoundField
