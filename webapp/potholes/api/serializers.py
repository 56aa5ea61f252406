"""Request and response serializers of the potholes API."""

from datetime import date
from typing import Any

from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers
from rest_framework.reverse import reverse

from inspection.exports.columns import COLUMNS
from inspection.measurement.severity import SEVERITIES
from inspection.ranking.mcdm import ScoreContribution
from webapp.core.api import FiniteFloatField
from webapp.potholes.models import (
    DEPTH_FIELDS,
    SIZE_FIELDS,
    Change,
    Picture,
    RejectionReason,
    Repair,
    Sighting,
)
from webapp.potholes.review.audit import MAX_BATCH_SIZE
from webapp.potholes.review.decisions import DECISION_STATUSES
from webapp.surveys.models import Survey

FIELD_CLASS_BY_TYPE = {
    int: serializers.IntegerField,
    float: serializers.FloatField,
    str: serializers.CharField,
    bool: serializers.BooleanField,
    date: serializers.DateField,
}


def build_tape_depth_field() -> FiniteFloatField:
    return FiniteFloatField(1, 2000, required=False, allow_null=True)


def build_id_field(**options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=1, max_value=2**53, **options)


def build_note_field() -> serializers.CharField:
    return serializers.CharField(max_length=2000, allow_blank=True, required=False)


def build_confirmation_field() -> serializers.BooleanField:
    help_text = "Apply a request that was answered with 409 and `confirmable`."
    return serializers.BooleanField(required=False, help_text=help_text)


def build_offer_nearby_field() -> serializers.BooleanField:
    help_text = "Answer 409, with `links`, if a known pothole is close to the new one."
    return serializers.BooleanField(required=False, help_text=help_text)


def build_polygon_field(**options: Any) -> serializers.ListField:
    vertex_field = serializers.ListField(
        child=FiniteFloatField(0, 10**5), min_length=2, max_length=2
    )
    help_text = "Corners as [x, y] in the frame's pixels."
    return serializers.ListField(
        child=vertex_field, min_length=3, max_length=2000, help_text=help_text, **options
    )


@extend_schema_serializer(component_name="Pothole")
class PotholeSerializer(serializers.Serializer):
    """A row of the ranked list. Only open potholes have a rank and a score."""

    def get_fields(self) -> dict[str, serializers.Field]:
        column_fields = {
            column.key: FIELD_CLASS_BY_TYPE[column.value_type](
                help_text=f"{column.heading} ({column.unit})".removesuffix(" ()"),
                allow_null=column.key != "id",
                required=column.key == "id",
            )
            for column in COLUMNS
            if column.key not in ("x", "y")
        }
        return column_fields | super().get_fields()


@extend_schema_serializer(component_name="Part")
class ScoreContributionSerializer(serializers.Serializer):
    criterion = serializers.CharField()
    value = serializers.FloatField(allow_null=True)
    normalised = serializers.FloatField()
    weight = serializers.FloatField()
    points = serializers.FloatField()

    def to_representation(self, contribution: ScoreContribution) -> Any:
        return super().to_representation(
            {
                "criterion": contribution.criterion.key,
                "value": contribution.value,
                "normalised": contribution.normalized,
                "weight": contribution.weight,
                "points": contribution.points,
            }
        )


@extend_schema_serializer(component_name="Explanation")
class ExplanationSerializer(serializers.Serializer):
    parts = ScoreContributionSerializer(many=True)
    best_rank = serializers.IntegerField(help_text="As each weight in turn changes by a fifth.")
    worst_rank = serializers.IntegerField()
    out_of = serializers.IntegerField()


@extend_schema_serializer(component_name="Picture")
class PictureSerializer(serializers.ModelSerializer):
    url = serializers.SerializerMethodField()

    class Meta:
        model = Picture
        fields = ["id", "url", "file", "video_s", "frame_size", "window", "outline"]

    def get_url(self, thumbnail: Picture) -> str:
        return str(reverse("api:picture", [thumbnail.pk], request=self.context.get("request")))


@extend_schema_serializer(component_name="Sighting")
class SightingSerializer(serializers.ModelSerializer):
    pictures = PictureSerializer(many=True)
    state = serializers.CharField(help_text="current, stale or replaced.")

    class Meta:
        model = Sighting
        fields = [
            *("id", "survey", "state", "seen_at", "latitude", "longitude", *SIZE_FIELDS),
            *(*DEPTH_FIELDS, "paper_depth_mm", "confidence", "yolo_confidence"),
            *("mask_rcnn_confidence", "found_by", "pictures"),
        ]


@extend_schema_serializer(component_name="Change")
class ChangeSerializer(serializers.ModelSerializer):
    user: serializers.Field = serializers.StringRelatedField(allow_null=True)

    class Meta:
        model = Change
        fields = ["batch", "action", "user", "at", "before", "after", "comment", "undone"]


@extend_schema_serializer(component_name="PotholeRepair")
class RepairSerializer(serializers.ModelSerializer):
    user: serializers.Field = serializers.StringRelatedField(allow_null=True)

    class Meta:
        model = Repair
        fields = ["id", "at", "user", "recorded_at", "withdrawn_at", "opened_on", "due_at"]


@extend_schema_serializer(component_name="PotholeDetail")
class PotholeDetailSerializer(PotholeSerializer):
    merged_into = serializers.IntegerField(allow_null=True)
    explanation = ExplanationSerializer(allow_null=True)
    sightings = SightingSerializer(many=True)
    repairs = RepairSerializer(many=True)
    changes = ChangeSerializer(many=True)


@extend_schema_serializer(component_name="Seen")
class PotholeVersionSerializer(serializers.Serializer):
    id = build_id_field()
    version = build_id_field(
        help_text="As last read. If the pothole has changed since, the answer is 409."
    )


@extend_schema_serializer(component_name="Outcome")
class ChangeSetSerializer(serializers.Serializer):
    batch = serializers.UUIDField(help_text="Give this to undo.")
    action = serializers.CharField()
    potholes = PotholeVersionSerializer(many=True)


@extend_schema_serializer(component_name="Several")
class PotholeBatchSerializer(serializers.Serializer):
    # The stubs omit the list arguments that `many=True` accepts.
    potholes = PotholeVersionSerializer(many=True, min_length=1, max_length=MAX_BATCH_SIZE)  # type: ignore[call-arg]

    def validate(self, validated_data: dict[str, Any]) -> dict[str, Any]:
        versions = {pothole["id"]: pothole["version"] for pothole in validated_data.pop("potholes")}
        return validated_data | {"versions": versions}


@extend_schema_serializer(component_name="Decision")
class DecisionSerializer(PotholeBatchSerializer):
    status = serializers.CharField(help_text=f"One of {', '.join(map(str, DECISION_STATUSES))}.")
    reason = serializers.ChoiceField(RejectionReason.choices, required=False)
    comment = build_note_field()
    repaired_on = serializers.DateField(required=False, help_text="Today unless given.")

    def validate_status(self, status: str) -> str:
        return str(serializers.ChoiceField(DECISION_STATUSES).run_validation(status))


@extend_schema_serializer(component_name="Split")
class SplitSerializer(PotholeVersionSerializer):
    sightings = serializers.ListField(child=build_id_field(), max_length=MAX_BATCH_SIZE)


@extend_schema_serializer(component_name="Undo")
class UndoSerializer(serializers.Serializer):
    batch = serializers.UUIDField()


class MeasurementsSerializer(serializers.Serializer):
    latitude = FiniteFloatField(-90, 90)
    longitude = FiniteFloatField(-180, 180)
    length_m = FiniteFloatField(0.01, 100, help_text="Along the road.")
    width_m = FiniteFloatField(0.01, 100)
    tape_depth_mm = build_tape_depth_field()
    note = build_note_field()
    confirmed = build_confirmation_field()


@extend_schema_serializer(component_name="Measures")
class AdditionSerializer(MeasurementsSerializer):
    offer_nearby = build_offer_nearby_field()


@extend_schema_serializer(component_name="Correction")
class CorrectionSerializer(MeasurementsSerializer):
    """A partial update: `version` and only the fields to change."""

    PAIRED_FIELDS = (("latitude", "longitude"), ("length_m", "width_m"), ("picture", "outline"))

    version = build_id_field()
    area_m2 = FiniteFloatField(
        0.0001, 10**4, help_text="With length and width; an ellipse's unless given."
    )
    picture = build_id_field()
    outline = build_polygon_field()
    severity = serializers.ChoiceField(
        SEVERITIES, allow_null=True, help_text="Overrides the severity table. Null removes it."
    )

    def validate(self, validated_data: dict[str, Any]) -> dict[str, Any]:
        if "version" not in validated_data:
            raise serializers.ValidationError({"version": "This field is required."})
        for first, second in self.PAIRED_FIELDS:
            if (first in validated_data) != (second in validated_data):
                raise serializers.ValidationError(f"Give {first} and {second} together.")
        if "area_m2" in validated_data and "length_m" not in validated_data:
            raise serializers.ValidationError("Give area_m2 together with length_m and width_m.")
        return validated_data


@extend_schema_serializer(component_name="FromFrame")
class FramePolygonSerializer(serializers.Serializer):
    survey = serializers.PrimaryKeyRelatedField(
        queryset=Survey.objects.all(), pk_field=build_id_field()
    )
    file = serializers.CharField(max_length=400, trim_whitespace=False)
    video_s = FiniteFloatField(
        0, 10**7, default=None, allow_null=True, help_text="Null for a photo."
    )
    outline = build_polygon_field()
    drawn_width = FiniteFloatField(
        1, 10**5, required=False, help_text="If drawn on a shrunken frame."
    )
    note = build_note_field()
    confirmed = build_confirmation_field()
    offer_nearby = build_offer_nearby_field()
