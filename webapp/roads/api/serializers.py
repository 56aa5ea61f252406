"""Serializers for map imports, streets and location history."""

from typing import Any

from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers

from inspection.roads.coverage import StreetCoverage
from webapp.jobs.api.serializers import JobSerializer
from webapp.ranking.selectors import get_active_units
from webapp.roads.history_potholes import list_recorded_potholes
from webapp.roads.history_types import HistoryEvent, LocationHistory
from webapp.roads.models import LAYER_KIND_CHOICES, Import


@extend_schema_serializer(component_name="Import")
class ImportSerializer(serializers.ModelSerializer):
    state = serializers.CharField(help_text=", ".join(Import.State.values))
    kind = serializers.CharField(help_text="roads or wards")
    job = JobSerializer()

    class Meta:
        model = Import
        fields = ["id", "kind", "name", "created_at", "state", "job", "layers", "choices"]


@extend_schema_serializer(component_name="MapFile")
class MapFileSerializer(serializers.Serializer):
    kind = serializers.RegexField(
        f"^({'|'.join(LAYER_KIND_CHOICES)})\\Z", help_text="roads or wards"
    )
    file = serializers.ListField(child=serializers.FileField(), help_text="Repeat for a Shapefile.")


def _build_text_field(help_text: str) -> serializers.CharField:
    return serializers.CharField(
        required=False, allow_blank=True, max_length=400, help_text=help_text
    )


@extend_schema_serializer(component_name="FieldChoice")
class FieldChoiceSerializer(serializers.Serializer):
    """A field that is left out is guessed, and "" is none."""

    layer = _build_text_field("The largest, if left out.")
    name = _build_text_field("The field that holds names.")
    road_class = _build_text_field("The field that holds road classes.")
    ref = _build_text_field("The field that holds ids.")
    traffic = _build_text_field("The field that holds vehicles a day.")
    one_way = _build_text_field("The field that marks one-way roads.")
    crs = _build_text_field("Such as EPSG:27700. It overrules the file's own.")
    replace = serializers.BooleanField(default=False, help_text="Remove what the file lacks.")


@extend_schema_serializer(component_name="Street")
class StreetSerializer(serializers.Serializer):
    name = serializers.CharField(help_text="Empty for the unnamed roads of one class.")
    road_class = serializers.CharField()
    length_m = serializers.FloatField()
    surveyed_m = serializers.FloatField()
    potholes = serializers.IntegerField(help_text="Open ones.")
    per_km = serializers.FloatField(allow_null=True, help_text="On its surveyed part.")
    surveyed_at = serializers.DateTimeField(allow_null=True)
    inspection = serializers.CharField(
        allow_null=True, help_text="current, due or overdue; null if its class has no interval."
    )
    inspect_by = serializers.DateField(allow_null=True, help_text="Null if it was never covered.")

    def to_representation(self, street: StreetCoverage) -> Any:
        inspection = self.context["inspections"].by_street.get(street.key)
        return super().to_representation(
            {
                "name": street.name,
                "road_class": street.road_class,
                "length_m": street.length_m,
                "surveyed_m": street.surveyed_m,
                "potholes": street.pothole_count,
                "per_km": street.potholes_per_km,
                "surveyed_at": street.surveyed_at,
                "inspection": inspection and inspection.state,
                "inspect_by": inspection and inspection.deadline,
            }
        )


@extend_schema_serializer(component_name="Event")
class EventSerializer(serializers.Serializer):
    at = serializers.DateTimeField()
    kind = serializers.CharField(help_text="pass, sighting, decision or repair")
    what = serializers.CharField()
    detail = serializers.CharField()
    by = serializers.CharField(help_text="A person or a survey.")
    pothole = serializers.IntegerField(allow_null=True)
    survey = serializers.IntegerField(allow_null=True)
    usable = serializers.BooleanField(
        allow_null=True, help_text="For a pass: whether it counts as a survey of this place."
    )
    street = serializers.CharField()
    finding = serializers.CharField(help_text="What a pass detected, or a tape measured.")

    def to_representation(self, event: HistoryEvent) -> Any:
        return super().to_representation(
            {
                "at": event.at,
                "kind": event.kind,
                "what": event.title,
                "detail": event.detail,
                "by": event.source,
                "pothole": event.pothole,
                "survey": event.survey,
                "usable": event.usable,
                "street": event.street,
                "finding": event.finding,
            }
        )


@extend_schema_serializer(component_name="RecordedPothole")
class RecordedPotholeSerializer(serializers.Serializer):
    id = serializers.IntegerField(source="number")
    street = serializers.CharField()
    known = serializers.CharField(source="known_text", help_text="When the day began.")
    outcome = serializers.CharField(source="outcome_text", help_text="What it turned out to be.")


@extend_schema_serializer(component_name="Record")
class RecordSerializer(serializers.Serializer):
    street = serializers.CharField()
    last_surveyed = serializers.DateTimeField(allow_null=True, help_text="Before the day.")
    known_open = serializers.ListField(
        child=serializers.IntegerField(), help_text="As it began, with unreviewed detections."
    )
    potholes = RecordedPotholeSerializer(many=True)
    events = EventSerializer(many=True)

    def to_representation(self, history: LocationHistory) -> Any:
        return super().to_representation(
            {
                "street": history.street,
                "last_surveyed": history.last_surveyed,
                "known_open": history.open_pothole_ids,
                "potholes": list_recorded_potholes(history, None, get_active_units()),
                "events": history.listed_events,
            }
        )
