"""Record which of a survey's videos and photos were not examined, or had no usable frame.

A file's state is decided at planning, before any of its frames is decoded.
"""

from collections import Counter, defaultdict
from itertools import batched
from typing import Any

from inspection.capture.frame_types import FrameQuality

type StoredJson = dict[str, Any]


def _get_file_names(frame_info: StoredJson) -> list[str]:
    depth_source = frame_info.get("stereo")
    return [frame_info["file"], *([depth_source["partner"]] if depth_source else [])]


def _describe_shortfall(qualities: Counter[str | None]) -> tuple[str, str] | None:
    """Return a file's examination and message, given its frames' qualities (None if unexamined)."""
    examined_fraction = 1 - qualities[None] / qualities.total()
    if not examined_fraction:
        return "unexamined", "The survey stopped before this file."
    if examined_fraction < 1:
        percent = max(1, int(100 * examined_fraction))
        return "partial", f"The survey stopped after {percent}% of this file."
    if not qualities[FrameQuality.USABLE]:
        return "unusable", f"No picture in it is usable: {qualities.most_common(1)[0][0]}."
    return None


def record_examination(survey: Any) -> None:
    """Set `examination` of the files of `survey`, from its stored segments.

    A migration also calls this with a historical model, so it uses only fields and stored keys.
    """
    qualities_by_name: dict[str, Counter[str | None]] = defaultdict(Counter)
    for plan, results in survey.segments.values_list("plan", "examined").iterator(20):
        frames = [(result["shot"], result["condition"]) for result in results]
        if not frames and survey.state != "done":
            frames = [(frame_info, None) for frame_info in plan.get("shots", ())]
        for frame_info, quality in frames:
            for name in _get_file_names(frame_info):
                qualities_by_name[name][quality] += 1
    accepted_files = survey.files.filter(
        kind__in=("video", "photo"), state__in=("used", "needs an answer")
    )
    if survey.state != "done":  # A repeated run's new files are in no stored segment until it ends.
        for name in accepted_files.values_list("name", flat=True):
            qualities_by_name.setdefault(name, Counter([None]))
    names_by_shortfall = defaultdict(list)
    for name, qualities in qualities_by_name.items():
        if shortfall := _describe_shortfall(qualities):
            names_by_shortfall[shortfall].append(name)
    clear_examination(survey)
    for (examination, message), names in names_by_shortfall.items():
        for batch in batched(names, 900, strict=False):
            files = accepted_files.filter(name__in=batch)
            files.update(examination=examination, examination_message=message)


def clear_examination(survey: Any) -> None:
    survey.files.exclude(examination="").update(examination="", examination_message="")
