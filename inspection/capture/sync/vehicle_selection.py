"""Select the logs of the survey's vehicle, where the files describe more than one vehicle."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field

from inspection.capture.file_reader import GpsLog
from inspection.capture.file_reports import FileKind, FileReport, FileStatus
from inspection.capture.gps.vehicles import (
    MAX_SEPARATION_M,
    compute_separation_m,
    format_vehicle_names,
)

OWN_GPS_MESSAGE = "Not needed: the footage has its own GPS."


@dataclass
class VehicleSelection:
    logs: dict[str, GpsLog] = field(default_factory=dict)
    """The usable logs, each reduced to one vehicle."""
    excluded_reports: dict[str, FileReport] = field(default_factory=dict)
    vehicles_by_log: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The valid answers for each log that depends on the choice of vehicle."""

    def exclude_log(self, name: str, status: FileStatus, message: str) -> None:
        del self.logs[name]
        self.excluded_reports[name] = FileReport(
            name, status, message, FileKind.TRACK, vehicles=self.vehicles_by_log.get(name, ())
        )


def select_vehicle_logs(
    logs: Mapping[str, GpsLog], vehicle: str, paired_logs: Collection[str], *, needs_log: bool
) -> VehicleSelection:
    """Select the logs of `vehicle`, which is a name in a fleet log or the name of a log file.

    `paired_logs` are named after a video, so they may differ from one another. `needs_log` is
    False if all footage has its own GPS, in which case the user is not asked.
    """
    selection = VehicleSelection(dict(logs))
    selected_logs = {vehicle, *paired_logs}
    # One answer applies to all fleet logs, so each offers the vehicles of all of them.
    fleet_vehicles = tuple(
        dict.fromkeys(name for log in logs.values() for name in log.logs_by_vehicle)
    )
    for name, log in logs.items():
        if not log.logs_by_vehicle:
            continue
        if vehicle in log.logs_by_vehicle:
            selection.vehicles_by_log[name] = fleet_vehicles
            selection.logs[name] = log.logs_by_vehicle[vehicle]
            selected_logs.add(name)
        elif needs_log:
            selection.vehicles_by_log[name] = fleet_vehicles
            if vehicle in fleet_vehicles:
                message = f"From other vehicles: it has no positions for {vehicle}."
                selection.exclude_log(name, FileStatus.SKIPPED, message)
            else:
                selection.exclude_log(name, FileStatus.NEEDS_ANSWER, log.describe_vehicles())
        else:
            selection.exclude_log(name, FileStatus.SKIPPED, OWN_GPS_MESSAGE)
    if needs_log:
        _exclude_conflicting_logs(selection, vehicle, selected_logs)
    return selection


def _exclude_conflicting_logs(
    selection: VehicleSelection, vehicle: str, selected_logs: set[str]
) -> None:
    conflicts = [pair for pair in _iter_conflicts(selection.logs) if not set(pair) <= selected_logs]
    candidates = tuple(sorted({name for pair in conflicts for name in pair}))
    if vehicle in candidates:
        selection.vehicles_by_log[vehicle] = candidates
    for pair in conflicts:
        for name, other_name in (pair, pair[::-1]):
            if other_name in selected_logs and name in selection.logs:
                message = f"From another vehicle: it is elsewhere at the times of {other_name}."
                selection.exclude_log(name, FileStatus.SKIPPED, message)
    undecided_names = sorted(
        {name for pair in conflicts if set(pair) <= selection.logs.keys() for name in pair}
    )
    for name in undecided_names:
        selection.vehicles_by_log[name] = tuple(undecided_names)
        message = f"These logs come from several vehicles: {format_vehicle_names(undecided_names)}."
        selection.exclude_log(name, FileStatus.NEEDS_ANSWER, message)


def _iter_conflicts(logs: Mapping[str, GpsLog]) -> Iterator[tuple[str, str]]:
    """Yield the pairs of logs that are in different places at the same time."""
    tracks = {name: log.fixes for name, log in logs.items() if not log.fixes.has_video_times}
    active_names: list[str] = []
    for name in sorted(tracks, key=lambda name: tracks[name].time_s[0]):
        track = tracks[name]
        active_names = [
            other for other in active_names if tracks[other].time_s[-1] >= track.time_s[0]
        ]
        for other in active_names:
            if (
                tracks[other].has_timezone == track.has_timezone
                and compute_separation_m(tracks[other], track) > MAX_SEPARATION_M
            ):
                yield other, name
        active_names.append(name)
