"""Serializers for crews, plans and work orders. All values are in metric units."""

import math
from dataclasses import replace
from typing import Any

from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers

from inspection.planning.quantities import Patch
from inspection.roads.routing import Leg
from webapp.accounts.models import User
from webapp.core.api import FiniteFloatField
from webapp.crews.forms import CONSTRAINT_FIELDS
from webapp.crews.models import (
    CREW_OUTCOMES,
    EXTRA_OUTCOMES,
    Crew,
    CrewEntry,
    EntryOutcome,
    Plan,
    Task,
    WorkOrder,
    WorkSettings,
)
from webapp.crews.plans import MAX_REPAIRS_PER_ROUTE, AdjustmentType, check_crew_count
from webapp.crews.route_sheets import PlanOverview, RouteSheet, RouteSheetEntry, RouteSheetStop
from webapp.jobs.api.serializers import JobSerializer
from webapp.potholes.api.serializers import build_id_field, build_tape_depth_field


class FiniteModelSerializer(serializers.ModelSerializer):
    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        for name, value in attrs.items():
            if isinstance(value, float) and math.isnan(value):
                raise serializers.ValidationError({name: "A number is required."})
        return attrs


@extend_schema_serializer(component_name="Crew")
class CrewSerializer(serializers.ModelSerializer):
    class Meta:
        model = Crew
        fields = ["id", "name", "members", "active"]


@extend_schema_serializer(component_name="WorkSettings")
class WorkSettingsSerializer(FiniteModelSerializer):
    class Meta:
        model = WorkSettings
        exclude = ["id"]


@extend_schema_serializer(component_name="Task")
class TaskSerializer(serializers.ModelSerializer):
    outcome = serializers.CharField(help_text="Empty, repaired, made_safe, not_found or returned.")
    done_by: serializers.StringRelatedField[User] = serializers.StringRelatedField()
    has_photo = serializers.BooleanField(source="photo.name")
    withdrawn = serializers.BooleanField(
        source="is_withdrawn", read_only=True, help_text="The office has withdrawn its repair."
    )

    class Meta:
        model = Task
        fields = [
            *("id", "order", "pothole", "follows", "outcome", "done_by", "done_at"),
            *("tape_depth_mm", "note", "has_photo", "follow_up_due", "withdrawn"),
        ]


@extend_schema_serializer(component_name="Patch")
class PatchSerializer(serializers.Serializer):
    length_m = serializers.FloatField()
    width_m = serializers.FloatField()
    depth_mm = serializers.FloatField()
    asphalt_kg = serializers.FloatField(help_text="With waste.")
    minutes = serializers.FloatField()

    def to_representation(self, patch: Patch) -> Any:
        return super().to_representation(
            {
                "length_m": patch.length_m,
                "width_m": patch.width_m,
                "depth_mm": patch.depth_mm,
                "asphalt_kg": patch.asphalt_kg,
                "minutes": patch.minutes,
            }
        )


@extend_schema_serializer(component_name="Repair")
class RepairSerializer(serializers.Serializer):
    pothole = serializers.IntegerField()
    priority = serializers.FloatField()
    urgent = serializers.BooleanField()
    overdue = serializers.BooleanField()
    patch = PatchSerializer(
        help_text="Potholes in one patch share its asphalt and minutes equally."
    )
    one_patch_with = serializers.ListField(child=serializers.IntegerField())
    side = serializers.CharField()
    task = TaskSerializer(allow_null=True, help_text="Null until the plan is issued.")

    def to_representation(self, entry: RouteSheetEntry) -> Any:
        cut = entry.repair.cut
        count = len(cut.pothole_ids)
        share = replace(
            cut.patch, asphalt_kg=cut.patch.asphalt_kg / count, minutes=cut.patch.minutes / count
        )
        return super().to_representation(
            {
                "pothole": entry.repair.pothole,
                "priority": entry.repair.priority,
                "urgent": entry.repair.urgent,
                "overdue": entry.repair.overdue,
                "patch": share,
                "one_patch_with": entry.other_pothole_ids,
                "side": entry.side,
                "task": entry.task,
            }
        )


class LonLatField(serializers.ListField):
    """Longitude and latitude."""

    child = serializers.FloatField()


class RangeField(serializers.ListField):
    """A lower and an upper bound."""

    child = serializers.FloatField()


@extend_schema_serializer(component_name="Leg")
class LegSerializer(serializers.Serializer):
    seconds = serializers.FloatField()
    metres = serializers.FloatField()
    estimated = serializers.BooleanField(help_text="By straight line, not along the network.")
    path = serializers.ListField(child=LonLatField())

    def to_representation(self, leg: Leg) -> Any:
        return super().to_representation(
            {
                "seconds": leg.duration_s,
                "metres": leg.distance_m,
                "estimated": leg.estimated,
                "path": leg.path,
            }
        )


@extend_schema_serializer(component_name="Stop")
class StopSerializer(serializers.Serializer):
    number = serializers.IntegerField()
    street = serializers.CharField()
    place = LonLatField()
    navigation_link = serializers.CharField()
    reload_kg = serializers.FloatField(allow_null=True, help_text="Loaded on the way to this stop.")
    repairs = RepairSerializer(many=True)

    def to_representation(self, stop: RouteSheetStop) -> Any:
        return super().to_representation(
            {
                "number": stop.number,
                "street": stop.street,
                "place": stop.coordinates.to_lon_lat(),
                "navigation_link": stop.navigation_link,
                "reload_kg": stop.reload and stop.reload.asphalt_kg,
                "repairs": stop.entries,
            }
        )


@extend_schema_serializer(component_name="Route")
class RouteSerializer(serializers.Serializer):
    crew = serializers.IntegerField()
    order = serializers.IntegerField(allow_null=True)
    minutes = serializers.FloatField()
    asphalt_kg = serializers.FloatField()
    asphalt_range_kg = RangeField()
    over_shift = serializers.BooleanField()
    over_load = serializers.BooleanField()
    stops = StopSerializer(many=True)
    legs = LegSerializer(many=True, help_text="To each stop, and then back.")

    def to_representation(self, sheet: RouteSheet) -> Any:
        return super().to_representation(
            {
                "crew": sheet.crew.pk,
                "order": sheet.order and sheet.order.pk,
                "minutes": sheet.minutes,
                "over_shift": sheet.exceeds_shift,
                "over_load": sheet.exceeds_load,
                "asphalt_kg": sheet.route.asphalt_kg,
                "asphalt_range_kg": sheet.route.asphalt_range_kg,
                "legs": sheet.route.legs,
                "stops": sheet.stops,
            }
        )


@extend_schema_serializer(component_name="LeftOut")
class LeftOutSerializer(serializers.Serializer):
    pothole = serializers.IntegerField(source="id")
    urgent = serializers.BooleanField()
    overdue = serializers.BooleanField()
    why = serializers.CharField(
        source="exclusion_reason", help_text="Empty where others simply gave more for the time."
    )


@extend_schema_serializer(component_name="Plan")
class PlanSerializer(FiniteModelSerializer):
    state = serializers.CharField(read_only=True, help_text=", ".join(Plan.State.values))
    job = JobSerializer(read_only=True)
    reloads = serializers.BooleanField(default=True)  # A form's absent boolean would be false.

    class Meta:
        model = Plan
        read_only_fields = ["version", "ranked_by", "rates", "issued_at"]
        fields = [
            "id",
            "day",
            "crews",
            "ward",
            *CONSTRAINT_FIELDS,
            "state",
            "job",
            *read_only_fields,
        ]

    def to_internal_value(self, data: Any) -> Any:
        """Check the crew count first, since validation runs one query per crew."""
        if isinstance(data, dict) and isinstance(crew_ids := data.get("crews"), list):
            check_crew_count(len(crew_ids))
        return super().to_internal_value(data)


@extend_schema_serializer(component_name="PlanDetail")
class PlanDetailSerializer(serializers.Serializer):
    plan = PlanSerializer()
    cost = serializers.FloatField()
    cost_range = RangeField()
    currency = serializers.CharField()
    over_budget = serializers.BooleanField()
    routes = RouteSerializer(many=True)
    outdated = serializers.ListField(child=serializers.IntegerField(), help_text="Leave these out.")
    left_out = LeftOutSerializer(many=True, help_text="The 100 most needed.")
    left_out_count = serializers.IntegerField(read_only=True)

    def to_representation(self, overview: PlanOverview) -> Any:
        return super().to_representation(
            {
                "plan": overview.plan,
                "cost": overview.cost,
                "cost_range": overview.cost_range,
                "currency": overview.currency,
                "over_budget": overview.exceeds_budget,
                "outdated": overview.outdated_pothole_ids,
                "left_out": overview.unplanned_rows,
                "routes": overview.sheets,
                "left_out_count": len(overview.unplanned_indices),
            }
        )


class PlanVersionSerializer(serializers.Serializer):
    version = serializers.IntegerField(help_text="The plan's, as you last saw it.")


@extend_schema_serializer(component_name="PlanVersion")
class IssueSerializer(PlanVersionSerializer):
    second_order_crews = serializers.ListField(
        child=serializers.IntegerField(),
        required=False,
        help_text="Crews that may get this order although they have one for that day.",
    )


@extend_schema_serializer(component_name="Adjustment")
class AdjustmentSerializer(PlanVersionSerializer):
    change = serializers.ChoiceField([adjustment.value for adjustment in AdjustmentType])
    potholes = serializers.ListField(
        child=serializers.IntegerField(min_value=1, max_value=2**62),
        min_length=1,
        max_length=MAX_REPAIRS_PER_ROUTE,
        help_text="Earlier and later move the stop that holds the first of them.",
    )
    crew = serializers.IntegerField(required=False, help_text="To assign them to.")


@extend_schema_serializer(component_name="WorkOrder")
class WorkOrderSerializer(serializers.ModelSerializer):
    day = serializers.DateField(source="plan.day")
    crew_name = serializers.CharField(source="crew.name")
    total = serializers.IntegerField()
    to_do = serializers.IntegerField()
    done = serializers.IntegerField(help_text="Those returned when it was closed are neither.")

    class Meta:
        model = WorkOrder
        fields = ["id", "plan", "day", "crew", "crew_name", "total", "to_do", "done"]


@extend_schema_serializer(component_name="WorkDone")
class WorkDoneSerializer(serializers.Serializer):
    outcome = serializers.ChoiceField([str(outcome) for outcome in CREW_OUTCOMES])
    tape_depth_mm = build_tape_depth_field()
    note = serializers.CharField(required=False, allow_blank=True, max_length=1000)
    photo = serializers.FileField(required=False)
    done_at = serializers.DateTimeField(required=False, help_text="If it was not just now.")
    done_on = serializers.DateField(required=False, help_text="The date on a paper sheet.")


@extend_schema_serializer(component_name="NewCrewEntry")
class NewCrewEntrySerializer(WorkDoneSerializer):
    EXTRA_POTHOLE_FIELDS = ("order", "latitude", "longitude", "length_m", "width_m")

    key = serializers.CharField(max_length=64, help_text="Unique to this entry, for safe retries.")
    author_unknown = serializers.BooleanField(required=False)
    outcome = serializers.ChoiceField(EntryOutcome.choices)
    task = build_id_field(required=False, help_text="Omit it for an extra pothole.")
    order = build_id_field(required=False)
    latitude = FiniteFloatField(-90, 90, required=False)
    longitude = FiniteFloatField(-180, 180, required=False)
    length_m = FiniteFloatField(0.01, 50, required=False)
    width_m = FiniteFloatField(0.01, 50, required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        is_extra = "task" not in attrs
        if any((name in attrs) != is_extra for name in self.EXTRA_POTHOLE_FIELDS):
            names = ", ".join(self.EXTRA_POTHOLE_FIELDS)
            raise serializers.ValidationError(f"Give either task, or all of {names}.")
        outcomes = EXTRA_OUTCOMES if is_extra else CREW_OUTCOMES
        if attrs["outcome"] not in outcomes:
            raise serializers.ValidationError({"outcome": f"Choose from {', '.join(outcomes)}."})
        return attrs


@extend_schema_serializer(component_name="CrewEntry")
class CrewEntrySerializer(serializers.ModelSerializer):
    state = serializers.CharField(help_text=", ".join(CrewEntry.State.values))
    author: serializers.StringRelatedField[User] = serializers.StringRelatedField()
    decided_by: serializers.StringRelatedField[User] = serializers.StringRelatedField()
    has_photo = serializers.BooleanField(source="photo.name")

    class Meta:
        model = CrewEntry
        fields = [
            *("id", "order", "task", "pothole", "author", "outcome", "done_at", "received_at"),
            *("tape_depth_mm", "note", "has_photo", "latitude", "longitude", "length_m", "width_m"),
            *("state", "conflict", "decided_by", "decided_at"),
        ]


@extend_schema_serializer(component_name="EntryDecision")
class EntryDecisionSerializer(serializers.Serializer):
    accept = serializers.BooleanField()
    pothole = build_id_field(required=False, help_text="The known one that an extra pothole is.")
