"""Write data.tar.xz with the code of release 0.1.0 (commit bf22d9c), from simulated footage.

This script runs in that release's environment (see record_expected.py), so the names that it
imports are the release's and must not follow later renames.

The archive holds `data` (a data directory), `backup` (its backup), `data-with-demo` (the same
directory after `serve --demo`) and `manifest.json` (credentials, and IDs by scenario).
"""

# Django must be set up before its models are imported.
# ruff: noqa: E402

import io
import json
import os
import shutil
import sqlite3
import tarfile
import tempfile
from contextlib import closing
from dataclasses import asdict, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from unittest.mock import patch

import av
import django
import numpy as np
from django.utils import timezone
from PIL import Image

ARCHIVE_PATH = Path(__file__).resolve().with_name("data.tar.xz")
PASSWORD = "only-for-the-release-fixture"
# The frame decoder is a spawned process, which imports this module again.
if __name__ == "__main__":
    os.environ["FIXTURE_WORK_DIRECTORY"] = tempfile.mkdtemp()
WORK_DIRECTORY = Path(os.environ["FIXTURE_WORK_DIRECTORY"])
DATA_DIRECTORY = WORK_DIRECTORY / "live"
OUTPUT_DIRECTORY = WORK_DIRECTORY / "output"

# Every deadline is then in the past, so `overdue` does not depend on the date of a test run.
CLOCK_OFFSET = datetime(2026, 6, 1, 9, tzinfo=UTC) - datetime.now(UTC)
timezone.now = lambda: datetime.now(UTC) + CLOCK_OFFSET

DATA_DIRECTORY.mkdir(exist_ok=True)
os.chdir(DATA_DIRECTORY)
os.environ |= {
    "DJANGO_SETTINGS_MODULE": "webapp.settings",
    "ROADMEND_DATA": str(DATA_DIRECTORY),
    "ROADMEND_MODELS": "models",  # Relative, because a failed job's message includes it.
    "ROADMEND_TIME_ZONE": "Europe/Helsinki",
}
django.setup()

from django.core.files.uploadedfile import SimpleUploadedFile
from inspection.detection.model_folder import SHIPPED, read_model
from inspection.geometry.placement import place
from inspection.measurement.sun import Sun
from inspection.simulation.relief import dig
from rest_framework.test import APIClient
from webapp.jobs.running import work_through

from inspection import segments
from inspection.geometry.camera import Camera
from inspection.simulation.drive import START, STARTED_AT, render_drive
from inspection.simulation.lighting import Light, LitRelief
from inspection.simulation.rendering import Hole
from inspection.simulation.road import pave
from inspection.simulation.stereo import StereoRig
from webapp.accounts.models import ApiToken, User
from webapp.jobs import leases
from webapp.jobs.models import Job, Queue
from webapp.operations import backups, services
from webapp.ranking.forms import PolicyForm
from webapp.ranking.models import Policy
from webapp.surveys import demo
from webapp.surveys.models import Processing, Survey

client = APIClient(SERVER_NAME="localhost")
manifest = {"password": PASSWORD, "surveys": {}, "jobs": {}, "undoable_changes": {}}


def call_api(method, path, body=None, **options):
    response = getattr(client, method)(f"/api/v1/{path}", body, **options)
    assert response.status_code < 300, (path, response.content)
    return response.json()


def submit_form(path, values):
    response = client.post(path, values, format="multipart")
    assert response.status_code == 302, (path, response.content)


def restrict_queue(jobs):
    return patch.object(leases, "waiting", lambda queue: jobs.filter(state="queued", queue=queue))


def run_jobs(jobs=None):
    with restrict_queue(Job.objects.all() if jobs is None else jobs):
        for queue in Queue.values:
            work_through(queue, "fixture")


def get_survey_jobs(survey_id):
    return Job.objects.filter(arguments__survey_id=survey_id)


def run_planning(survey_id):
    run_jobs(get_survey_jobs(survey_id).filter(queue=Queue.GENERAL))


def get_coordinates(right_m, ahead_m):
    return list(place(START, right_m, ahead_m)[::-1])


def encode_image(pixels, image_format="JPEG"):
    Image.fromarray(pixels).save(output := io.BytesIO(), image_format)
    return output.getvalue()


def read_frame(index):
    with av.open(drive.video) as video:
        return list(video.decode(video=0))[index].to_ndarray(format="rgb24")


def make_drive_files(day, start_m, speed_m_s=7, keyframes_only=False):
    """Remux the rendered video with another date, so that the archive stores it once."""
    started_at = STARTED_AT + timedelta(days=day)
    with av.open(drive.video) as source, av.open(video := io.BytesIO(), "w", "mp4") as output:
        output.metadata["creation_time"] = started_at.isoformat()
        stream = output.add_stream_from_template(source.streams.video[0])
        for packet in source.demux(video=0):
            if packet.size and (packet.is_keyframe or not keyframes_only):
                packet.stream = stream
                output.mux(packet)
    rows = ["time,longitude,latitude"]
    for second in range(-2, 9):
        longitude, latitude = get_coordinates(0, start_m + speed_m_s * second)
        rows.append(f"{started_at + timedelta(seconds=second)},{longitude:.8f},{latitude:.8f}")
    return {"drive.mp4": video.getvalue(), "drive.csv": "\n".join(rows).encode()}


def make_stereo_files():
    rig = StereoRig(Camera(height_m=0.8, pitch_deg=55, hfov_deg=70), (640, 400))
    relief = LitRelief(dig(np.random.default_rng(6), 0.25, 50, "gravel"), Light(Sun(50, 120)))
    road, hole = pave(np.random.default_rng(5)), Hole(relief, rig.place_at(0.56, 0.55))
    left, right = rig.film(np.random.default_rng(7), road, [hole])
    return {
        "left.jpg": encode_image(left),
        "right.jpg": encode_image(right),
        "rig.txt": f"focal_px: {rig.focal_px:.2f}\nbaseline_mm: 120\n".encode(),
    }


def start_survey(name, files, model="", **values):
    Processing(pk=1, yolo_model=model).save()
    survey_id = call_api("post", "surveys/", {"name": name, "camera_profile": 1} | values)["id"]
    for file_name, content in files.items():
        body = {"file": SimpleUploadedFile(file_name, content)}
        call_api("post", f"surveys/{survey_id}/files/", body, format="multipart")
    call_api("post", f"surveys/{survey_id}/start/", {})
    manifest["surveys"][name] = survey_id
    return survey_id


def upload_map(kind, geometry_type, features):
    collection = {
        "type": "FeatureCollection",
        "features": [
            {
                "type": "Feature",
                "geometry": {"type": geometry_type, "coordinates": coordinates},
                "properties": properties,
            }
            for coordinates, properties in features
        ],
    }
    file = SimpleUploadedFile(f"{kind}.geojson", json.dumps(collection).encode())
    return call_api("post", "imports/", {"kind": kind, "file": file}, format="multipart")


def start_import(uploaded):
    run_jobs(Job.objects.filter(pk=uploaded["job"]["id"]))
    call_api("post", f"imports/{uploaded['id']}/start/", {})


def upload_ward(name, start_m, end_m):
    corners = [(-300, start_m), (300, start_m), (300, end_m), (-300, end_m), (-300, start_m)]
    ring = [get_coordinates(*corner) for corner in corners]
    return upload_map("wards", "Polygon", [([ring], {"name": name})])


def upload_roads():
    high_street = [get_coordinates(0, ahead_m) for ahead_m in (-100, 180, 900)]
    side_street = [get_coordinates(right_m, 180) for right_m in (-200, 0, 200)]
    features = [
        (high_street, {"name": "High Street", "highway": "primary", "aadt": 12000, "ref": "A1"}),
        (side_street, {"name": "Mäkitie", "highway": "residential", "oneway": "yes"}),
    ]
    return upload_map("roads", "LineString", features)


def get_version(pothole_id):
    return {"id": pothole_id, "version": call_api("get", f"potholes/{pothole_id}/")["version"]}


def list_pothole_ids(survey_id):
    return sorted(row["id"] for row in call_api("get", f"potholes/?survey={survey_id}")["results"])


def decide_status(pothole_ids, status, **values):
    body = {"potholes": list(map(get_version, pothole_ids)), "status": status} | values
    return call_api("post", "review/decide/", body)


def correct_pothole(pothole_id, **values):
    return call_api("patch", f"potholes/{pothole_id}/", get_version(pothole_id) | values)


def add_pothole(right_m, ahead_m):
    longitude, latitude = get_coordinates(right_m, ahead_m)
    body = {"latitude": latitude, "longitude": longitude, "length_m": 0.6, "width_m": 0.4}
    return call_api("post", "potholes/", body)["potholes"][0]["id"]


def merge_new_potholes(name, right_m):
    body = {"potholes": [get_version(add_pothole(right_m + gap_m, 180)) for gap_m in (0, 3)]}
    manifest["undoable_changes"][name] = call_api("post", "review/merge/", body)


def create_plan(day):
    longitude, latitude = get_coordinates(150, 180)
    body = {"day": day, "crews": [1], "depot_latitude": latitude, "depot_longitude": longitude}
    return call_api("post", "plans/", body | {"budget": 9000, "shift_hours": 7})["id"]


def create_settings():
    """Values differ from the defaults, so that a key that is lost on loading is detected."""
    services.prepare()
    admin = User(username="admin", role="admin")
    admin.set_password(PASSWORD)
    admin.save()
    client.force_login(admin, "django.contrib.auth.backends.ModelBackend")
    manifest["token"] = ApiToken.issue(admin, "GIS export")
    member = User.objects.create(username="crew", role="crew")
    call_api("post", "crews/", {"name": "North", "members": [member.pk]})
    call_api("post", "cameras/", {"name": "Van"} | asdict(drive.camera))
    rates = call_api("get", "rates/")
    rates = {key: value * 1.25 for key, value in rates.items() if isinstance(value, float)}
    call_api("patch", "rates/", rates | {"currency": "EUR", "follow_up_days": 21})
    weights = {"weights": {"size": 3, "depth": 5, "traffic": 1}, "bounds": {"depth": [0, 120]}}
    call_api("post", "weights/", {"name": "Talvi ❄"} | weights)
    policy = {"days_H": 5, "diameter_2": 500, "depth_2": 70, "grade_1_2": "M", "grade_2_2": "M"}
    submit_form("/policy/", PolicyForm(Policy()).initial | {"days_below": ""} | policy)
    start_import(upload_roads())
    start_import(upload_ward("West", -200, 190))
    run_jobs()


def create_reviews():
    first = start_survey("first pass", make_drive_files(1, 100))
    run_jobs()
    start_survey("second pass", make_drive_files(8, 100))
    other = start_survey("other section", make_drive_files(9, 200))
    dark = np.zeros((540, 960, 3), np.uint8)
    photos = {"road.jpg": encode_image(read_frame(8)), "dark.jpg": encode_image(dark)}
    start_survey("photos", photos, camera_profile=None)
    run_jobs()

    split_id, taped_id, outlined_id = list_pothole_ids(first)
    rejected_id, *ordered_ids = list_pothole_ids(other)
    changes = manifest["undoable_changes"]
    sighting = call_api("get", f"potholes/{split_id}/")["sightings"][-1]
    body = get_version(split_id) | {"sightings": [sighting["id"]]}
    changes["split"] = call_api("post", "review/split/", body)
    changes["tape depth"] = correct_pothole(taped_id, tape_depth_mm=48, note="Near the kerb")
    picture = call_api("get", f"potholes/{outlined_id}/")["sightings"][0]["pictures"][0]
    outline = [[x + 3, y] for x, y in picture["outline"][::2]]
    changes["outline"] = correct_pothole(outlined_id, picture=picture["id"], outline=outline)
    changes["rejection"] = decide_status([rejected_id], "rejected", reason="patch", comment="Old")
    merge_new_potholes("merge, then ordered", 60)
    changes["repair"] = decide_status([add_pothole(-90, 180)], "repaired")
    triangle = [[200, 400], [300, 400], [250, 450]]
    body = {"survey": other, "file": "drive.mp4", "video_s": 2.5, "outline": triangle}
    call_api("post", "potholes/from-frame/", body)
    decide_status([*ordered_ids, add_pothole(0, 800)], "confirmed")


def create_work_order():
    plan_id = create_plan("2026-06-01")
    run_jobs()
    call_api("post", f"plans/{plan_id}/issue/", {"version": 1})
    photo = SimpleUploadedFile("repair.jpg", encode_image(read_frame(0)[::4, ::4]))
    body = {"outcome": "repaired", "tape_depth_mm": 45, "photo": photo}
    call_api("post", "tasks/1/outcome/", body, format="multipart")
    call_api("post", "tasks/2/outcome/", {"outcome": "made_safe", "tape_depth_mm": 62})
    assert call_api("get", "orders/")["results"][0]["to_do"] > 0
    decide_status([add_pothole(0, 850)], "confirmed")
    create_plan("2026-06-02")
    run_jobs()


def create_unfinished_surveys():
    failed = start_survey("failed", {"road.jpg": encode_image(read_frame(7))}, model="town-yolo")
    run_jobs()  # Fails, since that model directory is created only below.
    assert Survey.objects.get(pk=failed).state == "failed"
    model_directory = shutil.copytree(SHIPPED / "yolo", DATA_DIRECTORY / "models/town-yolo")
    replace(read_model(model_directory), name="Town YOLO", slope=0.9, intercept=0.5).describe()

    # One frame every 10 m gives Segment.band_m a value other than its default.
    cancelled = start_survey("cancelled", make_drive_files(11, 400, 10, keyframes_only=True))
    run_planning(cancelled)
    call_api("post", f"surveys/{cancelled}/cancel/")

    partial = start_survey("partly processed", make_drive_files(12, 500))
    with patch.object(segments, "OWNED_SHOTS", 5):  # Several segments from a short video.
        run_planning(partial)
    run_jobs(get_survey_jobs(partial).filter(turn=0))
    assert Survey.objects.get(pk=partial).state == "running"

    run_planning(start_survey("stereo", make_stereo_files(), camera_profile=None))
    photos = {"road.jpg": encode_image(read_frame(20))}
    run_planning(start_survey("missing model", photos, model="deleted-yolo"))
    start_survey("queued", make_drive_files(13, 600, keyframes_only=True), model="town-yolo")

    # The worker crashed on its last attempt, while reading crash.jpg.
    photos = {"crash.jpg": encode_image(read_frame(1)), "road.jpg": encode_image(read_frame(24))}
    jobs = get_survey_jobs(start_survey("expired lease", photos))
    jobs.update(attempts=2)
    with restrict_queue(jobs):
        leases.claim_next(Queue.GENERAL, "crashed")
    jobs.update(reading="crash.jpg")


def create_unfinished_jobs():
    def record_job(name):
        manifest["jobs"][name] = Job.objects.latest("pk").pk
        return Job.objects.filter(pk=manifest["jobs"][name])

    call_api("post", "export/?format=csv")
    run_jobs(record_job("done export"))
    call_api("post", "export/?format=geojson&crs=EPSG:3067")
    with restrict_queue(record_job("failed export")):
        leases.claim_next(Queue.GENERAL, "fixture").fail("The worker crashed or hung.")
    call_api("post", "export/?format=xlsx")
    submit_form(record_job("cancelled export").get().get_absolute_url(), {"cancel": "1"})
    call_api("post", "export/?format=csv&status=repaired")
    record_job("queued export")
    submit_form("/accuracy/dataset/", {})
    record_job("queued dataset")
    call_api("post", f"surveys/{manifest['surveys']['photos']}/screen/")
    record_job("queued screening")
    call_api("post", "weights/", {"name": "Stricter pairing", "pairing_iou": 0.35})
    record_job("queued rescoring")
    create_plan("2026-06-03")
    start_import(upload_ward("East", 190, 1000))
    upload_roads()


def copy_data_directory(name):
    ignored = shutil.ignore_patterns("*.sqlite3*")
    directory = shutil.copytree(DATA_DIRECTORY, OUTPUT_DIRECTORY / name, ignore=ignored)
    for database_name in ("roadmend.sqlite3", "broker.sqlite3"):
        with closing(sqlite3.connect(DATA_DIRECTORY / database_name)) as database:
            database.execute("VACUUM INTO ?", [str(directory / database_name)])
        assert str(WORK_DIRECTORY).encode() not in (directory / database_name).read_bytes()


def filter_member(member):
    """Weights are left out for size: the tests read them from the release's commit."""
    if "/town-yolo/" in member.name and not member.name.endswith("model.json"):
        return None
    return member.replace(uid=0, gid=0, uname="", gname="", mtime=0, deep=False)


def write_archive():
    copy_data_directory("data")
    backups.make(OUTPUT_DIRECTORY / "backup", lambda names, _: names)
    with patch.object(demo, "render_drive", lambda _: drive):  # The default video is too large.
        run_jobs(get_survey_jobs(demo.add_demo().pk))
    assert list_pothole_ids(Survey.objects.get(simulated=True).pk)
    copy_data_directory("data-with-demo")
    (OUTPUT_DIRECTORY / "manifest.json").write_text(json.dumps(manifest, indent=1))
    with tarfile.open(ARCHIVE_PATH, "w:xz", preset=7) as archive:
        for path in sorted(OUTPUT_DIRECTORY.iterdir()):
            archive.add(path, path.name, filter=filter_member)


if __name__ == "__main__":
    drive = render_drive(WORK_DIRECTORY / "drive", seed=3, seconds=6, width=960, fps=10)
    create_settings()
    create_reviews()
    create_work_order()
    create_unfinished_surveys()
    create_unfinished_jobs()
    merge_new_potholes("merge", 110)
    write_archive()
    shutil.rmtree(WORK_DIRECTORY)
