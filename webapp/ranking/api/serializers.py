"""Serializers for weights, previews and pairwise comparisons."""

from typing import Any

from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers

from inspection.detection.ensemble import WEIGHTINGS
from inspection.ranking.criteria import DEFAULT_WEIGHTS
from inspection.ranking.pairwise import AhpResult
from webapp.core.api import FiniteFloatField
from webapp.potholes.ranked.tuning import DetectionCounts
from webapp.potholes.ranked.types import RankedRow

CRITERION_KEYS_TEXT = ", ".join(DEFAULT_WEIGHTS)


@extend_schema_serializer(component_name="RankingSettings")
class RankingSettingsSerializer(serializers.Serializer):
    weights = serializers.DictField(
        child=FiniteFloatField(0, 10**6),
        required=False,
        help_text=f"On any scale, by {CRITERION_KEYS_TEXT}.",
    )
    bounds = serializers.DictField(
        child=serializers.ListField(child=FiniteFloatField(0, 10**9), min_length=2, max_length=2),
        required=False,
        help_text="[lowest, highest] by criterion, in place of the minimum and maximum.",
    )


@extend_schema_serializer(component_name="EnsembleSettings")
class EnsembleSettingsSerializer(serializers.Serializer):
    alpha = FiniteFloatField(0.01, 1, required=False)
    pairing_iou = FiniteFloatField(0, 1, required=False)
    ensemble = serializers.ChoiceField(WEIGHTINGS, required=False)


@extend_schema_serializer(component_name="Weights")
class WeightsSerializer(RankingSettingsSerializer, EnsembleSettingsSerializer):
    """A weight version. Omitted fields keep their active values."""

    id = serializers.IntegerField(read_only=True, allow_null=True)
    name = serializers.CharField(max_length=120)
    created_by: serializers.Field = serializers.StringRelatedField(allow_null=True)
    created_at = serializers.DateTimeField(read_only=True, allow_null=True)


@extend_schema_serializer(component_name="SavedWeights")
class SavedWeightsSerializer(WeightsSerializer):
    job = serializers.IntegerField(allow_null=True, help_text="It applies new ensemble settings.")


@extend_schema_serializer(component_name="Move")
class RankChangeSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    street = serializers.CharField(allow_null=True)
    severity = serializers.CharField()
    summary = serializers.SerializerMethodField()
    rank = serializers.IntegerField()
    new_rank = serializers.IntegerField()
    new_score = serializers.FloatField()

    def get_summary(self, row: RankedRow) -> str:
        units = self.context["units"]
        depth = units.format_depth(row["depth_low_mm"], row["depth_high_mm"], row["depth_method"])
        return f"{units.format_quantity(row['area_m2'], 'm²', row['rough'])}, depth {depth}"


@extend_schema_serializer(component_name="RankPreview")
class RankPreviewSerializer(serializers.Serializer):
    open = serializers.IntegerField()
    moved = serializers.IntegerField()
    top = RankChangeSerializer(many=True)
    up = RankChangeSerializer(many=True)
    down = RankChangeSerializer(many=True)


@extend_schema_serializer(component_name="Tally")
class DetectionCountsSerializer(serializers.Serializer):
    real = serializers.IntegerField(help_text="Detections that reviewers confirmed.")
    false = serializers.IntegerField(help_text="Detections that reviewers rejected.")
    precision = serializers.FloatField(allow_null=True)
    listed = serializers.IntegerField(help_text="Among the latest detections, reviewed or not.")

    def to_representation(self, counts: DetectionCounts) -> Any:
        return super().to_representation(
            {
                "real": counts.true_positives,
                "false": counts.false_positives,
                "precision": counts.precision,
                "listed": counts.listed_count,
            }
        )


@extend_schema_serializer(component_name="ListChanges")
class ListChangesSerializer(serializers.Serializer):
    added = serializers.IntegerField(
        source="max_added_count", help_text="At most: a sighting may match a listed pothole."
    )
    removed = serializers.IntegerField(source="removed_count")
    complete = serializers.BooleanField(
        source="is_complete", help_text="False if older detections would be rescored too."
    )


@extend_schema_serializer(component_name="EnsemblePreview")
class EnsemblePreviewSerializer(serializers.Serializer):
    of = DetectionCountsSerializer()
    now = DetectionCountsSerializer()
    then = DetectionCountsSerializer()
    list_changes = ListChangesSerializer()


@extend_schema_serializer(component_name="Comparison")
class ComparisonSerializer(serializers.Serializer):
    first = serializers.CharField(help_text=f"One of {CRITERION_KEYS_TEXT}.")
    second = serializers.CharField(help_text=f"One of {CRITERION_KEYS_TEXT}.")
    times = FiniteFloatField(0.11, 9, help_text="How many times more the first matters.")

    def validate(self, comparison: dict[str, Any]) -> dict[str, Any]:
        if not {comparison["first"], comparison["second"]} <= DEFAULT_WEIGHTS.keys():
            raise serializers.ValidationError(f"The criteria are {CRITERION_KEYS_TEXT}.")
        return comparison


@extend_schema_serializer(component_name="Pairwise")
class PairwiseSerializer(serializers.Serializer):
    # The stubs omit the list arguments that `many=True` accepts.
    comparisons = ComparisonSerializer(many=True, max_length=len(DEFAULT_WEIGHTS) ** 2)  # type: ignore[call-arg]


@extend_schema_serializer(component_name="Priorities")
class AhpResultSerializer(serializers.Serializer):
    weights = serializers.DictField(child=serializers.FloatField())
    consistency_ratio = serializers.FloatField()
    consistent = serializers.BooleanField()

    def to_representation(self, result: AhpResult) -> Any:
        return super().to_representation(
            {
                "weights": result.weights,
                "consistency_ratio": result.consistency_ratio,
                "consistent": result.is_consistent,
            }
        )
