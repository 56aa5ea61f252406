"""Admin pages for the weights and the policy."""

from itertools import combinations

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from inspection.detection.ensemble import WEIGHTINGS
from inspection.ranking.criteria import CRITERIA
from inspection.serialization import to_dict
from webapp.accounts.authentication import get_authenticated_user
from webapp.core.permissions import ADMINS, allow_roles
from webapp.potholes.ranked.table import get_ranked_table
from webapp.ranking.deadline_forms import WorkingCalendarForm, build_response_time_forms
from webapp.ranking.forms import PolicyForm
from webapp.ranking.models import WeightVersion
from webapp.ranking.selectors import get_active_policy
from webapp.roads.models import RoadClass

MAX_LISTED_VERSIONS = 50


@allow_roles(GET=ADMINS)
def show_tuning(request: HttpRequest) -> HttpResponse:
    ranked_table = get_ranked_table()
    units = ranked_table.policy.units
    weighting = ranked_table.weights.weighting
    criteria = [
        {
            "criterion": criterion,
            "percent": 100 * weighting.normalized_weights[criterion.key],
            "unit": units.get_unit_name(criterion.unit),
            "factor": (factor := units.get_conversion_factor(criterion.unit)),
            "bounds": [
                f"{bound * factor:.6g}" for bound in ranked_table.ranking.bounds[criterion.key]
            ],
            "fixed": criterion.key in weighting.bounds,
        }
        for criterion in CRITERIA
    ]
    context = {
        "active_version": ranked_table.weights,
        "criteria": criteria,
        "units": units,
        "pairs": list(combinations(CRITERIA, 2)),
        "weightings": WEIGHTINGS,
        "versions": WeightVersion.objects.select_related("created_by")[:MAX_LISTED_VERSIONS],
    }
    return render(request, "ranking/tuning.html", context)


@allow_roles(GET=ADMINS, POST=ADMINS)
def edit_policy(request: HttpRequest) -> HttpResponse:
    active_policy = get_active_policy()
    # The figures of an outdated form may be in other units, and would undo a colleague's save.
    if request.method == "POST" and request.POST.get("version") != str(active_policy.pk or 0):
        messages.error(
            request,
            f"Not saved: {active_policy.created_by or 'someone'} saved these settings after you "
            "opened the page. It now shows that version.",
        )
        return redirect("ranking:policy")
    data = request.POST if request.method == "POST" else None
    form = PolicyForm(active_policy, data)
    working_calendar = active_policy.deadline_rules.calendar
    calendar_form = WorkingCalendarForm(working_calendar, data)
    road_classes = RoadClass.objects.values_list("name", flat=True)
    time_forms = build_response_time_forms(active_policy.response_times, road_classes, data)
    all_forms = [*time_forms, calendar_form, form]
    if all(each_form.is_valid() for each_form in all_forms):
        new_policy = form.build_policy(astm="astm" in request.POST)
        new_policy.response_times = {
            time_form.road_class: times
            for time_form in time_forms
            if (times := time_form.build_times())
        }
        new_policy.calendar = to_dict(calendar_form.build_calendar())
        new_policy.created_by = get_authenticated_user(request)
        new_policy.save()
        messages.success(request, "Saved. It applies to every pothole from now on.")
        return redirect("ranking:policy")
    today = timezone.localdate()
    holidays = working_calendar.list_holidays(range(today.year, today.year + 2)).items()
    context = {
        "form": form,
        "calendar_form": calendar_form,
        "time_forms": time_forms,
        "all_forms": all_forms,
        "holidays": [(day, name) for day, name in holidays if 0 <= (day - today).days <= 365],
        "policy": active_policy,
    }
    return render(request, "ranking/policy.html", context)
