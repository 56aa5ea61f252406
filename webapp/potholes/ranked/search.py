"""Find potholes by number, or by words of their street and notes."""

import re
import threading
import unicodedata
from dataclasses import dataclass

import numpy as np
from django.db import connection
from django.db.models.functions import Coalesce

from webapp.potholes.models import ActionCode, Change, Pothole
from webapp.potholes.revisions import Ledger

NUMBER_PATTERN = re.compile(r"(?P<prefix>(?:pothole ?)?(?:no\.? ?|# ?)?)(?P<number>[0-9]{1,15})")
COMBINING_MARKS = re.compile("[\u0300-\u036f]")
COMMENTED_ACTIONS = (
    *(ActionCode.CONFIRM, ActionCode.REJECT),
    *(ActionCode.REPAIR, ActionCode.MAKE_SAFE, ActionCode.REPORT_NOT_FOUND),
)
"""The changes whose comment holds a reviewer's or a crew's note."""


def normalize_text(text: str) -> str:
    """Remove the differences of case, accents and apostrophes, which people type in many ways."""
    if not text.isascii():
        text = COMBINING_MARKS.sub("", unicodedata.normalize("NFKD", text)).replace("’", "")
    return text.replace("'", "").casefold()


@dataclass(frozen=True)
class _TextIndex:
    revision_counter: Ledger
    texts_by_id: dict[int, str]


def _read_texts(since_revision: int) -> dict[int, str]:
    potholes = Pothole.objects.filter(revision__gt=since_revision)
    rows = potholes.values_list("pk", "street", "note").iterator(5000)
    texts_by_id = {pk: normalize_text(f"{street}\n{note}") for pk, street, note in rows}
    # A merge leaves each change on its source pothole.
    changes = Change.objects.filter(action_code__in=COMMENTED_ACTIONS, undone=False).annotate(
        target_id=Coalesce("pothole__merged_into", "pothole")
    )
    changes = changes.filter(target_id__in=potholes.values("pk")).exclude(comment="")
    for pk, comment in changes.order_by().values_list("target_id", "comment"):
        texts_by_id[pk] = f"{texts_by_id.get(pk, '')}\n{normalize_text(comment)}"
    return texts_by_id


class _TextIndexCache:
    lock = threading.Lock()
    index: _TextIndex | None = None


def _get_texts_by_id() -> dict[int, str]:
    """Return each pothole's normalized text, reading only the rows written since the last call.

    SQLite folds the case of ASCII letters only, and neither database ignores accents by default.
    """
    with _TextIndexCache.lock:
        counter, index = Ledger.get_current(), _TextIndexCache.index
        if (
            index is None
            or index.revision_counter.epoch != counter.epoch
            or index.revision_counter.revision > counter.revision
        ):
            index = _TextIndex(counter, _read_texts(-1))
        elif index.revision_counter.revision < counter.revision:
            changed_texts = _read_texts(index.revision_counter.revision)
            index = _TextIndex(counter, index.texts_by_id | changed_texts)
        if not connection.in_atomic_block:  # Uncommitted data may still be rolled back.
            _TextIndexCache.index = index
        return index.texts_by_id


def find_numbered_pothole(query: str) -> int | None:
    """Return the id of the pothole that `query` names by number, following any merges."""
    if not (match := NUMBER_PATTERN.fullmatch(normalize_text(query))):
        return None
    pk, visited_ids = int(match["number"]), set()
    merge_targets = Pothole.objects.values_list("merged_into", flat=True)
    while pk not in visited_ids:
        visited_ids.add(pk)
        pk = merge_targets.filter(pk=pk).first() or pk
    return pk


def find_potholes_by_text(query: str) -> np.ndarray:
    """Return the ids of the potholes whose street and notes together hold every word of `query`.

    A word can be part of a longer one, but a number must be whole. "No. 12" matches no text.
    """
    query = normalize_text(query)
    if (match := NUMBER_PATTERN.fullmatch(query)) and match["prefix"]:
        return np.empty(0, int)
    texts_by_id = _get_texts_by_id()
    for word in dict.fromkeys(re.findall(r"\w+", query) or [query]):
        texts_by_id = {pk: text for pk, text in texts_by_id.items() if word in text}
        if word.isdecimal():
            search_number = re.compile(rf"(?<!\d){word}(?!\d)").search
            texts_by_id = {pk: text for pk, text in texts_by_id.items() if search_number(text)}
    return np.fromiter(texts_by_id, int)
