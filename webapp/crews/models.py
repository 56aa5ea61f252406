"""Models for crews, day plans, work orders, tasks and crew entries."""

from datetime import date
from functools import cached_property

from django.core.validators import BaseValidator, MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone
from pydantic import TypeAdapter

from inspection.geometry.geodesy import Coordinates
from inspection.planning.quantities import RepairRates
from inspection.planning.types import PlanConstraints, Route
from inspection.serialization import from_dict, get_keys, to_dict
from webapp.accounts.models import User
from webapp.jobs.models import Job
from webapp.potholes.models import Pothole, Repair

ROUTES_ADAPTER = TypeAdapter(dict[int, Route])
NAVIGATION_LINKS = {
    "google": "https://www.google.com/maps/dir/?api=1&destination={place}",
    "apple": "https://maps.apple.com/?daddr={place}",
    "osm": "https://www.openstreetmap.org/directions?route=;{place}",
    "geo": "geo:{place}?q={place}",
}


def build_range_validators(min_value: float, max_value: float) -> list[BaseValidator]:
    return [MinValueValidator(min_value), MaxValueValidator(max_value)]


def _build_rate_field(
    key: str, label: str, min_value: float, max_value: float, help_text: str = ""
) -> models.FloatField:
    return models.FloatField(
        label,
        default=to_dict(RepairRates())[key],
        validators=build_range_validators(min_value, max_value),
        help_text=help_text,
    )


class WorkSettings(models.Model):
    """A singleton row. Its first fields mirror the keys of `RepairRates`."""

    margin_m = _build_rate_field("margin_m", "cut-back margin", 0, 2, "On every side of the hole.")
    cut_depth_mm = _build_rate_field(
        "cut_depth_mm", "cut depth", 10, 500, "A deeper hole is cut to its own depth."
    )
    density_kg_m3 = _build_rate_field("density_kg_m3", "compacted density", 1000, 3500)
    waste_percent = _build_rate_field("waste_percent", "waste (%)", 0, 100)
    price_per_tonne = _build_rate_field("price_per_tonne", "asphalt, per 1,000 kg", 0, 10**9)
    crew_cost_per_hour = _build_rate_field(
        "crew_cost_per_hour", "crew and truck, per hour", 0, 10**9
    )
    set_up_minutes = _build_rate_field(
        "set_up_minutes", "minutes to set up a stop", 0, 240, "Signs and cones."
    )
    minutes_per_pothole = _build_rate_field(
        "minutes_per_pothole", "minutes for each pothole", 0, 240
    )
    minutes_per_m2 = _build_rate_field("minutes_per_m2", "minutes for each m² of patch", 0, 240)
    one_stop_within_m = _build_rate_field(
        "one_stop_within_m", "neighbours share a stop within", 0, 200
    )
    reload_minutes = _build_rate_field(
        "reload_minutes", "minutes to reload", 0, 240, "At the depot, without the driving."
    )

    currency = models.CharField(
        max_length=5, blank=True, default="USD", help_text="Such as £, $ or EUR."
    )
    follow_up_days = models.PositiveSmallIntegerField(
        "days to follow up",
        default=28,
        validators=build_range_validators(1, 730),
        help_text="After making safe.",
    )
    navigation = models.CharField(
        "navigation links open",
        max_length=10,
        default="google",
        choices={
            "google": "Google Maps",
            "apple": "Apple Maps",
            "osm": "OpenStreetMap",
            "geo": "The phone's own map app (Android)",
        },
        help_text="That service learns a stop's place when a crew follows its link.",
    )

    def __str__(self) -> str:
        return "Quantities and rates"

    @classmethod
    def get_current(cls) -> WorkSettings:
        return cls.objects.first() or cls(pk=1)

    @property
    def rates(self) -> RepairRates:
        return from_dict(RepairRates, {key: getattr(self, key) for key in get_keys(RepairRates)})

    def build_navigation_link(self, destination: Coordinates) -> str:
        lat_lon = f"{destination.latitude:.6f},{destination.longitude:.6f}"
        return NAVIGATION_LINKS[self.navigation].format(place=lat_lon)


class Crew(models.Model):
    """A repair crew. It is deactivated, never deleted, so that its orders keep its name."""

    name = models.CharField(max_length=100, unique=True)
    members = models.ManyToManyField(
        User,
        blank=True,
        related_name="crews",
        limit_choices_to={"role": "crew"},
        help_text="They see this crew's orders, and no others.",
    )
    active = models.BooleanField("offered in new plans", default=True)

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name


class Plan(models.Model):
    """One day's routes. A draft reserves no potholes: only issuing the plan does."""

    class State(models.TextChoices):
        PLANNING = "planning", "Planning"
        FAILED = "failed", "Failed"
        DRAFT = "draft", "Draft"
        ISSUED = "issued", "Issued"

    day = models.DateField()
    crews = models.ManyToManyField(Crew, related_name="+", limit_choices_to={"active": True})
    depot_latitude = models.FloatField(validators=build_range_validators(-90, 90))
    depot_longitude = models.FloatField(validators=build_range_validators(-180, 180))
    shift_hours = models.FloatField(
        "shift (hours)", default=7.5, validators=build_range_validators(0.25, 24)
    )
    load_kg = models.FloatField(
        "asphalt load", default=3000, validators=build_range_validators(1, 100_000)
    )
    reloads = models.BooleanField("trucks may reload at the depot", default=True)
    budget = models.FloatField(
        null=True,
        blank=True,
        validators=build_range_validators(1, 10**12),
        help_text="For all the crews together.",
    )
    ward = models.CharField(max_length=200, blank=True)

    created_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    job = models.OneToOneField(Job, models.PROTECT, null=True, related_name="+")
    rates = models.JSONField(default=dict, help_text="As they were when it was made.")
    currency = models.CharField(max_length=5, blank=True, help_text="That of its rates.")
    ranked_by = models.TextField(blank=True, help_text="The weights that gave its priorities.")
    stored_routes = models.JSONField(default=dict, help_text="By crew.")
    version = models.PositiveIntegerField(default=1, help_text="Shows that a page is out of date.")
    issued_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"Plan for {self.day:%A} {self.day.day} {self.day:%B %Y}"

    def get_absolute_url(self) -> str:
        return str(reverse("crews:plan", args=[self.pk]))

    @property
    def planning_job(self) -> Job:
        """The plan's job. `job` is null only inside the transactions that create and discard it."""
        assert self.job is not None
        return self.job

    @property
    def state(self) -> Plan.State:
        if self.issued_at:
            return self.State.ISSUED
        if self.planning_job.is_unfinished:
            return self.State.PLANNING
        return self.State.DRAFT if self.planning_job.state == Job.State.DONE else self.State.FAILED

    @property
    def first_work_day(self) -> date:
        """The earliest date on which its work can have been done."""
        return min(self.day, timezone.localdate(self.issued_at))

    @cached_property
    def constraints(self) -> PlanConstraints:
        return PlanConstraints(
            depot=Coordinates(latitude=self.depot_latitude, longitude=self.depot_longitude),
            crew_count=len(self.crews.all()),
            shift_minutes=60 * self.shift_hours,
            load_kg=self.load_kg,
            budget=self.budget,
            rates=from_dict(RepairRates, self.rates),
            allows_reloads=self.reloads,
        )

    @cached_property
    def routes(self) -> dict[int, Route]:
        return ROUTES_ADAPTER.validate_python(self.stored_routes)

    @property
    def pothole_ids(self) -> list[int]:
        return [repair.pothole for route in self.routes.values() for repair in route.repairs]

    def find_crews_with_other_order(self) -> list[Crew]:
        """Return the crews with stops that also have open or done tasks elsewhere on `day`."""
        tasks = Task.objects.filter(order__plan__day=self.day).exclude(order__plan=self)
        crew_ids = tasks.exclude(outcome=Outcome.RETURNED).values("order__crew")
        return [crew for crew in self.crews.filter(pk__in=crew_ids) if self.routes[crew.pk].repairs]


class WorkOrderQuerySet(models.QuerySet):
    def filter_visible_to(self, user: User) -> WorkOrderQuerySet:
        return self if user.can_review else self.filter(crew__in=user.crews.all())

    def annotate_task_counts(self) -> WorkOrderQuerySet:
        is_done = models.Q(tasks__outcome__in=CREW_OUTCOMES, tasks__repair__withdrawn_at=None)
        return self.annotate(
            total=models.Count("tasks"),
            to_do=models.Count("tasks", models.Q(tasks__outcome="")),
            done=models.Count("tasks", is_done),
        )


class WorkOrder(models.Model):
    """One crew's route in an issued plan. It is open while any of its tasks is open."""

    plan = models.ForeignKey(Plan, models.PROTECT, related_name="orders")
    crew = models.ForeignKey(Crew, models.PROTECT, related_name="orders")

    objects = WorkOrderQuerySet.as_manager()

    class Meta:
        ordering = ["-id"]
        constraints = [models.UniqueConstraint(fields=["plan", "crew"], name="one_order_a_crew")]

    def __str__(self) -> str:
        return f"Work order {self.pk}"

    def get_absolute_url(self) -> str:
        return str(reverse("crews:order", args=[self.pk]))

    @property
    def route(self) -> Route:
        return self.plan.routes[self.crew_id]


class Outcome(models.TextChoices):
    REPAIRED = "repaired", "Repaired"
    MADE_SAFE = "made_safe", "Made safe"
    NOT_FOUND = "not_found", "Not found"
    RETURNED = "returned", "Not done"
    """The order was closed before the task had an outcome."""


CREW_OUTCOMES = (Outcome.REPAIRED, Outcome.MADE_SAFE, Outcome.NOT_FOUND)


class OutcomeModel(models.Model):
    """A row with an `outcome`, and the repair that recorded it in the pothole's history."""

    repair = models.ForeignKey(Repair, models.SET_NULL, null=True, related_name="+")

    class Meta:
        abstract = True

    @property
    def is_withdrawn(self) -> bool:
        return bool(self.repair and self.repair.withdrawn_at)

    @property
    def outcome_text(self) -> str:
        return "Repair withdrawn" if self.is_withdrawn else str(self.get_outcome_display())  # type: ignore[attr-defined]


class Task(OutcomeModel):
    """One pothole on one work order. It is open until it has an outcome.

    It summarizes its applied entries: the current outcome, and the first note and photo.
    """

    order = models.ForeignKey(WorkOrder, models.PROTECT, related_name="tasks")
    pothole = models.ForeignKey(Pothole, models.PROTECT, related_name="tasks")
    follows = models.ForeignKey(
        "self", models.PROTECT, null=True, related_name="+", help_text="The task that made it safe."
    )
    status_before = models.CharField(max_length=10)

    outcome = models.CharField(max_length=10, choices=Outcome, blank=True)
    done_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    done_at = models.DateTimeField(null=True)
    tape_depth_mm = models.FloatField(null=True)
    note = models.TextField(blank=True)
    photo = models.FileField(blank=True)
    follow_up_due = models.DateField(null=True, help_text="Set by making safe.")

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=["pothole"], condition=models.Q(outcome=""), name="one_open_order_a_pothole"
            )
        ]

    def __str__(self) -> str:
        return f"Pothole {self.pothole_id} on work order {self.order_id}"


class EntryOutcome(models.TextChoices):
    REPAIRED = "repaired", "Repaired"
    MADE_SAFE = "made_safe", "Made safe"
    NOT_FOUND = "not_found", "Not found"
    FOUND = "found", "Found"
    """An extra pothole was found and left for a later plan."""


EXTRA_OUTCOMES = (EntryOutcome.FOUND, EntryOutcome.REPAIRED)


class CrewEntryQuerySet(models.QuerySet):
    def filter_pending(self) -> CrewEntryQuerySet:
        return self.filter(state=CrewEntry.State.PENDING)


class CrewEntry(OutcomeModel):
    """One submission from a crew, about a task or an extra pothole. It is never deleted."""

    class State(models.TextChoices):
        APPLIED = "applied", "Recorded"
        PENDING = "pending", "With the office"
        DISMISSED = "dismissed", "Dismissed by the office"

    key = models.CharField(max_length=64, help_text="Sending the same key again changes nothing.")
    sender = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    author_unknown = models.BooleanField(
        default=False, help_text="Release 0.1.0 stored it on the phone, without its user."
    )
    received_at = models.DateTimeField(default=timezone.now)
    order = models.ForeignKey(WorkOrder, models.PROTECT, related_name="entries")
    task = models.ForeignKey(
        Task, models.PROTECT, null=True, related_name="entries", help_text="Null if it is extra."
    )
    pothole = models.ForeignKey(Pothole, models.PROTECT, null=True, related_name="crew_entries")

    outcome = models.CharField(max_length=10, choices=EntryOutcome)
    done_at = models.DateTimeField()
    done_on = models.DateField(null=True, help_text="Set if the date was typed.")
    tape_depth_mm = models.FloatField(null=True)
    note = models.TextField(blank=True)
    photo = models.FileField(blank=True)
    latitude = models.FloatField(null=True)
    longitude = models.FloatField(null=True)
    length_m = models.FloatField(null=True)
    width_m = models.FloatField(null=True)

    state = models.CharField(max_length=10, choices=State, default=State.APPLIED, db_index=True)
    conflict = models.TextField(blank=True, help_text="Why the office had to decide.")
    decided_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    decided_at = models.DateTimeField(null=True)
    batch = models.UUIDField(null=True, db_index=True, help_text="That of its outcome's change.")

    objects = CrewEntryQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["sender", "key"], name="unique_entry_sender_key")
        ]

    def __str__(self) -> str:
        return f"Entry {self.pk} on work order {self.order_id}"

    @property
    def author(self) -> User | None:
        return None if self.author_unknown else self.sender

    @property
    def author_text(self) -> str:
        return str(self.author or f"an unknown member (sent by {self.sender})")
