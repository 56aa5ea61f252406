"""Issuing and closing work orders."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from inspection.errors import InputError
from webapp.accounts.models import User
from webapp.core.exceptions import ConflictError
from webapp.crews.backlog import ORDERABLE_STATUSES, get_follow_up_tasks
from webapp.crews.models import Outcome, Plan, Task, WorkOrder
from webapp.crews.plans import update_draft
from webapp.potholes.models import ActionCode, Status
from webapp.potholes.review.audit import open_change_set
from webapp.potholes.review.transitions import transition_status
from webapp.potholes.revisions import lock_revision


def issue_orders(
    plan: Plan, version: int, user: User, second_order_crew_ids: Collection[int] = ()
) -> None:
    """Create the work orders of `plan` atomically.

    A crew that already has an order for that day must be in `second_order_crew_ids`.
    """
    with transaction.atomic(), lock_revision():
        update_draft(plan, version, issued_at=timezone.now())
        if not plan.pothole_ids:
            raise InputError("This plan has no stops.")
        for crew in plan.find_crews_with_other_order():
            if crew.pk not in second_order_crew_ids:
                raise ConflictError(f"{crew} already has a work order for that day.")
        follow_up_task_ids = dict(get_follow_up_tasks().values_list("pothole", "pk"))
        for crew in plan.crews.all():
            if not (repairs := plan.routes[crew.pk].repairs):
                continue
            order = WorkOrder.objects.create(plan=plan, crew=crew)
            with open_change_set(
                ActionCode.ORDER, "Ordered", user, f"{order}, {crew}.", undoable=False
            ) as change_set:
                for pothole in [change_set.load_pothole(repair.pothole) for repair in repairs]:
                    if pothole.status not in ORDERABLE_STATUSES:
                        status_text = pothole.get_status_display().lower()
                        raise ConflictError(
                            f"{pothole} is now {status_text}. Leave it out, and issue again."
                        )
                    order.tasks.create(
                        pothole=pothole,
                        status_before=pothole.status,
                        follows_id=follow_up_task_ids.get(pothole.pk),
                    )
                    transition_status(pothole, str(Status.ORDERED))


def close_order(order: WorkOrder, user: User) -> int:
    """Return the unfinished tasks of `order` to the backlog, and return their count."""
    return return_tasks(order, order.tasks.all(), user)


def return_tasks(order: WorkOrder, tasks: QuerySet[Task], user: User | None) -> int:
    """Close the unfinished `tasks` of `order` as not done, and return their count."""
    with open_change_set(
        ActionCode.REMOVE_FROM_ORDER, "Taken off its work order", user, f"{order}.", undoable=False
    ) as change_set:
        open_tasks = tasks.filter(outcome="")
        for task in open_tasks:
            transition_status(change_set.load_pothole(task.pothole_id), task.status_before)
        return int(
            open_tasks.update(outcome=Outcome.RETURNED, done_by=user, done_at=timezone.now())
        )
