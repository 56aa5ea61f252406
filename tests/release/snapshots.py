"""Snapshots of an installation's responses, read identically from the release and from HEAD."""

import csv
import hashlib
import io
import json
import re
import sqlite3
from contextlib import closing
from zipfile import ZipFile

import openpyxl
import shapefile

ALL_STATUSES = "&".join(
    f"status={status}"
    for status in ("candidate", "confirmed", "ordered", "made_safe", "repaired", "rejected")
)
COLLECTIONS = ("surveys", "cameras", "weights", "imports", "crews", "plans", "orders")
COMMANDS = (
    *("inspect", "detect", "screen", "track", "train", "adopt", "evaluate"),
    *("serve", "worker", "backup", "restore"),
)


def get_json(installation, path):
    api = installation.api
    return json.loads(api.get(path).text.replace(api.url, ""))


def read_schema(installation):
    return installation.api.get("schema/", headers={"Accept": "application/json"}).json()


def parse_csv(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def read_stored_data(installation):
    """Map each API path to its JSON response, or to the SHA-256 of its file."""
    responses = {}

    def record_response(path):
        responses[path] = get_json(installation, path)
        return responses[path]

    def list_ids(table):
        return [row[0] for row in installation.execute_sql(f"SELECT id FROM {table} ORDER BY id")]

    for collection in COLLECTIONS:
        for row in record_response(f"{collection}/")["results"]:
            record_response(f"{collection}/{row['id']}/")
    for path in ("rates/", "weights/current/", "tasks/follow-ups/", "roads/", "coverage/"):
        record_response(path)
    record_response("streets/")
    for row in record_response(f"potholes/?{ALL_STATUSES}")["results"]:
        if row["latitude"] and row["status"] != "candidate":
            location = f"latitude={row['latitude']}&longitude={row['longitude']}"
            record_response(f"record/?{location}&day=2026-06-02")
    for pothole_id in list_ids("potholes_pothole"):  # Includes the hidden ones.
        record_response(f"potholes/{pothole_id}/")
    for survey_id in installation.manifest["surveys"].values():
        record_response(f"surveys/{survey_id}/files/")
        record_response(f"surveys/{survey_id}/track/")
    jobs = installation.manifest["jobs"]
    for job_id in jobs.values():
        record_response(f"jobs/{job_id}/")

    file_paths = [f"pictures/{picture_id}/" for picture_id in list_ids("potholes_picture")]
    file_paths += ["tasks/1/photo/", f"jobs/{jobs['done export']}/file/"]
    for path in file_paths:
        responses[path] = hashlib.sha256(installation.api.get(path).content).hexdigest()
    video_path = "/surveys/1/video/?file=drive.mp4"
    responses[video_path] = hashlib.sha256(installation.browser.get(video_path).content).hexdigest()
    return responses


def undo_changes(installation):
    """Request an undo of each change in the manifest, and return its potholes' new state."""
    keys = ("id", "status", "reason", "note", "merged_into", "latitude", "longitude", "area_m2")
    results = {}
    for name, change in installation.manifest["undoable_changes"].items():
        body = {"batch": change["batch"]}
        response = installation.api.post("review/undo/", json=body, check=False)
        potholes = [get_json(installation, f"potholes/{row['id']}/") for row in change["potholes"]]
        results[name] = [
            {key: pothole[key] for key in (*keys, "depth_method")}
            | {"sightings": [sighting["id"] for sighting in pothole["sightings"]]}
            | {"last_action": pothole["changes"][0]["action"], "http_status": response.status_code}
            for pothole in potholes
        ]
    return results


def read_survey_result(installation, name):
    """Return the survey's results that do not depend on the exact bundled weights."""
    survey_id = installation.manifest["surveys"][name]
    potholes = [
        get_json(installation, f"potholes/{row['id']}/")
        for row in get_json(installation, f"potholes/?survey={survey_id}")["results"]
    ]
    potholes.sort(key=lambda pothole: pothole["longitude"] or 0)
    files = get_json(installation, f"surveys/{survey_id}/files/")["results"]
    result = {
        "state": get_json(installation, f"surveys/{survey_id}/")["state"],
        "files": {file["name"]: file["state"] for file in files},
        "has_potholes": bool(potholes),
        "uses_user_model": any("Town YOLO" in row["sightings"][0]["found_by"] for row in potholes),
    }
    # In photos and keyframe-only videos, the count depends on the detector's range.
    if name in ("partly processed", "stereo"):
        keys = ("street", "passes", "area_m2")
        result["potholes"] = [{key: pothole[key] for key in keys} for pothole in potholes]
    return result


def read_job_results(installation):
    """Return the results of `retry_and_run_jobs` that do not depend on job order."""
    jobs = installation.manifest["jobs"]

    def download_file(name):
        return installation.api.get(f"jobs/{jobs[name]}/file/").content

    names = ("failed", "cancelled", "partly processed", "stereo", "queued")
    names += ("missing model", "expired lease")
    geojson = json.loads(download_file("failed export"))
    workbook = openpyxl.load_workbook(io.BytesIO(download_file("cancelled export")))
    dataset = ZipFile(io.BytesIO(download_file("queued dataset")))
    plan = get_json(installation, "plans/3/")
    return {
        "jobs": {name: get_json(installation, f"jobs/{jobs[name]}/")["state"] for name in jobs},
        "surveys": {name: read_survey_result(installation, name) for name in names},
        "imports": [row["state"] for row in get_json(installation, "imports/")["results"]],
        "plan": [plan["plan"]["state"], [len(route["stops"]) for route in plan["routes"]]],
        "surveyed_m": [row["surveyed_m"] for row in get_json(installation, "streets/")["results"]],
        "csv_export": [row["id"] for row in parse_csv(download_file("queued export"))],
        "geojson_export": geojson["crs"],
        "xlsx_export": workbook.sheetnames,
        "dataset_image_count": sum("/images/" in name for name in dataset.namelist()),
        "screening": [
            [row["file"], row["label"], sorted(row)]
            for row in json.loads(download_file("queued screening"))
        ],
    }


def read_export_columns(installation):
    def download_export(export_format):
        query = f"format={export_format}&crs=EPSG:3067&{ALL_STATUSES}"
        return installation.api.get(f"export/?{query}").content

    geojson = json.loads(download_export("geojson"))
    archive = ZipFile(io.BytesIO(download_export("shp")))
    [dbf_name] = [name for name in archive.namelist() if name.endswith(".dbf")]
    dbf_fields = shapefile.Reader(dbf=io.BytesIO(archive.read(dbf_name))).fields[1:]
    sheet = openpyxl.load_workbook(io.BytesIO(download_export("xlsx"))).worksheets[0]
    (geopackage_path := installation.directory / "export.gpkg").write_bytes(download_export("gpkg"))
    with closing(sqlite3.connect(geopackage_path)) as geopackage:
        query = "SELECT table_name || '.' || name FROM gpkg_contents, pragma_table_info(table_name)"
        geopackage_columns = [name for (name,) in geopackage.execute(query)]
    return {
        "csv": list(parse_csv(download_export("csv"))[0]),
        "geojson": list(geojson["features"][0]["properties"]),
        "geojson metadata": list(geojson["roadmend"]),
        "gpkg": geopackage_columns,
        "kml": sorted(set(re.findall(r'<Data name="(\w+)"', download_export("kml").decode()))),
        "shp": [field[0] for field in dbf_fields],
        "xlsx": [cell.value for cell in sheet[1]],
    }


def read_command_columns(installation):
    """Return the column names and JSON keys that commands write for the fixture's footage."""

    def copy_original(survey_name, file_name):
        [(key,)] = installation.execute_sql(
            f"SELECT original FROM surveys_surveyfile WHERE name = '{file_name}' "
            f"AND survey_id = {installation.manifest['surveys'][survey_name]}"
        )
        path = installation.directory / file_name
        path.write_bytes((installation.data_directory / "files" / key).read_bytes())
        return path

    def write_output(command, input_path, suffix):
        output_path = installation.directory / f"{command}.{suffix}"
        installation.run_command(command, input_path, "--out", output_path)
        return output_path.read_bytes()

    photo, track = copy_original("photos", "road.jpg"), copy_original("first pass", "drive.csv")
    return {
        "inspect": list(parse_csv(write_output("inspect", photo, "csv"))[0]),
        "detect": list(json.loads(write_output("detect", photo, "json"))[0]),
        "screen": list(parse_csv(write_output("screen", photo, "csv"))[0]),
        "track": list(parse_csv(write_output("track", track, "csv"))[0]),
    }


def read_command_options(installation):
    """Map each command to the options and `option=choice` pairs that its --help lists."""
    listing = installation.run_command("--help").partition("Commands:")[2]
    options = {"roadmend": re.findall(r"^  (\w+)", listing, re.MULTILINE)}
    for command in COMMANDS:
        usage, _, listing = installation.run_command(command, "--help").partition("Options:")
        names = options[command] = []
        for choices in re.findall(r"\{(.+?)\}", "".join(usage.split())):
            names += choices.split("|")
        for declaration in re.findall(r"^  (-\S+(?: \S+)*)", listing, re.MULTILINE):
            names += (flags := re.findall(r"--[\w-]+", declaration))
            for choices in re.findall(r"\[(.+?)\]", declaration):
                names += [f"{flags[0]}={choice}" for choice in choices.split("|")]
    return options
