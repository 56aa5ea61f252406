"""A pothole status change as a work order makes it, without creating the order."""

from webapp.potholes.review.audit import open_change_set
from webapp.potholes.review.transitions import ACTION_CODES, get_action_text, transition_status


def set_status(pothole_id, status, user, at=None):
    with open_change_set(
        ACTION_CODES[status], get_action_text(status), user, undoable=False
    ) as change_set:
        pothole = change_set.load_pothole(pothole_id)
        transition_status(pothole, status, at)
    return pothole
