"""Models of the admin settings: weight versions, and the severity and deadline policy."""

from django.conf import settings
from django.db import models

from inspection.detection.ensemble import EnsembleConfig
from inspection.formatting import UnitFormatter
from inspection.measurement.severity import SeverityTable
from inspection.ranking.criteria import Weighting
from inspection.serialization import from_dict
from webapp.ranking.deadlines import ALL_ROADS, DeadlineRules, ResponseTime
from webapp.ranking.working_calendar import WorkingCalendar


class WeightVersion(models.Model):
    """A version of the ranking weights. The newest is active; restoring one saves a copy."""

    name = models.CharField(max_length=120)
    created_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+"
    )
    created_at = models.DateTimeField(auto_now_add=True)
    weights = models.JSONField()
    bounds = models.JSONField(default=dict)
    alpha = models.FloatField()
    pairing_iou = models.FloatField()
    ensemble = models.CharField(max_length=10)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.name

    @property
    def weighting(self) -> Weighting:
        return Weighting(self.weights, {key: tuple(pair) for key, pair in self.bounds.items()})

    @property
    def ensemble_config(self) -> EnsembleConfig:
        return EnsembleConfig(
            alpha=self.alpha, pairing_iou=self.pairing_iou, weighting=self.ensemble
        )


def default_response_days() -> dict[str, int | None]:
    """Return the default of a removed field. The first migration imports this name."""
    return {"H": 7, "M": 28, "L": 90, "below": None}


def build_default_response_times() -> dict[str, dict[str, ResponseTime]]:
    days_by_class = {"H": 7, "M": 28, "L": 90, "inspect": 7}
    times = {key: ResponseTime(amount=days, unit="days") for key, days in days_by_class.items()}
    return {ALL_ROADS: times}


def default_imperial() -> bool:
    return bool(settings.UNITS == "imperial")


class Policy(models.Model):
    """A version of the severity, deadline and unit settings.

    The newest is active, and the older ones are its audit log.
    """

    created_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+"
    )
    created_at = models.DateTimeField(auto_now_add=True)
    severity = models.JSONField(default=dict, help_text="Empty for ASTM D6433's table.")
    response_times = models.JSONField(
        default=build_default_response_times, help_text="By road class, then by deadline class."
    )
    calendar = models.JSONField(default=dict, help_text="Empty for Monday to Friday.")
    paper_depth = models.BooleanField(default=False)
    imperial = models.BooleanField(default=default_imperial)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"Policy {self.pk}"

    @property
    def severity_table(self) -> SeverityTable:
        return from_dict(SeverityTable, self.severity)

    @property
    def deadline_rules(self) -> DeadlineRules:
        return DeadlineRules(self.response_times, from_dict(WorkingCalendar, self.calendar))

    @property
    def units(self) -> UnitFormatter:
        return UnitFormatter(self.imperial)
