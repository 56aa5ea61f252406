"""Tell the user which mount was assumed for each video camera, and whether its GPS is wrong."""

from collections.abc import Sequence
from dataclasses import replace

from inspection.capture.footage import Footage
from inspection.geometry.self_calibration import MountSource
from inspection.pipeline.segments import Segment

MOUNT_MESSAGES = {
    MountSource.ESTIMATED: "The camera's mount was estimated from the video: {mount}.",
    MountSource.HAND_HELD: (
        "The camera seems to be hand-held, so the whole frame is searched. Sizes assume {mount}."
    ),
    MountSource.UNKNOWN: (
        "Warning: the camera's mount could not be estimated from the video, so the whole frame is "
        "searched. Sizes and positions assume {mount}; calibrate the camera to correct them."
    ),
}
GPS_MISMATCH_MESSAGE = (
    "Warning: the GPS speed disagrees with the motion in the video, so positions may be wrong. "
    "Potholes are counted by image motion. Check the GPS log, the clock offset, the time-lapse "
    "factor and the camera's height."
)


def _describe_mount(segment: Segment) -> list[str]:
    camera, sentences = segment.camera, []
    if template := MOUNT_MESSAGES.get(segment.mount_source):
        direction = "up" if camera.pitch_deg < 0 else "down"
        pitch = f"{abs(camera.pitch_deg):g}° {direction}"
        mount = f"a height of {camera.height_m:g} m and a pitch of {pitch}"
        sentences.append(template.format(mount=mount))
    if camera.hood_line < 1:
        sentences.append(f"The bottom {1 - camera.hood_line:.0%} is left out as bonnet or caption.")
    if segment.has_gps_mismatch:
        sentences.append(GPS_MISMATCH_MESSAGE)
    return sentences


def add_mount_reports(footage: Footage, segments: Sequence[Segment]) -> Footage:
    """Append each video camera's mount and warnings to the report of its first file."""
    camera_names = {clip.name: clip.video.camera for clip in footage.clips}
    first_segments = {
        camera_names[file]: segment
        for segment in reversed(segments)
        if (file := segment.frame_infos[0].file) in camera_names
    }
    sentences = {
        segment.frame_infos[0].file: _describe_mount(segment) for segment in first_segments.values()
    }
    reports = tuple(
        replace(report, message=" ".join([report.message, *sentences.get(report.file, ())]))
        for report in footage.file_reports
    )
    return replace(footage, file_reports=reports)
