"""Tests of `roadmend backup` and `roadmend restore`."""

import io
import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.apps import apps
from django.core.files.storage import default_storage
from django.core.management.color import no_style
from django.db import connection

from inspection.errors import InputError
from tests.support.client import Client
from tests.support.factories import build_sighting, create_potholes
from webapp.operations import backups, database_dump
from webapp.potholes.ingest import service
from webapp.potholes.models import Picture
from webapp.surveys.models import Survey

STATUS_QUERY = "&".join(f"status={status}" for status in ("candidate", "ordered", "repaired"))
JSON_PATHS = (
    "surveys/ surveys/1/files/ cameras/ weights/ imports/ crews/ plans/1/ orders/1/ tasks/1/"
)
FILE_PATHS = ["tasks/1/photo/", "/surveys/1/video/?file=drive.mp4"]


def fetch_visible_data(client):
    ranked = client.get(f"potholes/?{STATUS_QUERY}").json()["results"]
    paths = [*JSON_PATHS.split(), *(f"potholes/{row['id']}/" for row in ranked)]
    files = [*FILE_PATHS, *(f"potholes/{row['id']}/picture/" for row in ranked)]
    json_by_path = {
        path: json.loads(client.get(path).text.replace(client.url, "")) for path in paths
    }
    return json_by_path | {"ranked": ranked} | {path: client.get(path).content for path in files}


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("embedded", "scaled"),
        ("scaled", "embedded"),
        pytest.param("embedded", "embedded", marks=pytest.mark.soak),
        pytest.param("scaled", "scaled", marks=pytest.mark.soak),
    ],
)
def test_restore_reproduces_api_data_and_files(
    create_populated_site, make_site, services, tmp_path, source, target
):
    services_by_mode = {"embedded": None, "scaled": services}
    source_site = create_populated_site(services_by_mode[source])
    target_site = make_site(services_by_mode[target], inject_faults=False)
    token = source_site.admin.create_token()
    expected = fetch_visible_data(source_site.admin)
    assert len(expected["ranked"]) >= 2
    deleted_id = source_site.admin.create_resource("surveys")
    source_site.admin.delete(f"surveys/{deleted_id}/")
    assert source_site.run_command("backup", tmp_path).stderr == ""
    assert target_site.run_command("restore", tmp_path).stderr == ""

    target_site.start_server("--no-worker", "--processes", 1, password=source_site.password)
    token_client = Client(target_site.server.url)
    token_client.headers["Authorization"] = f"Bearer {token}"
    assert token_client.get("surveys/").json()["count"] == 1
    assert fetch_visible_data(target_site.sign_in()) == expected
    assert target_site.admin.create_resource("surveys") == deleted_id + 1
    assert "This install is in use" in target_site.run_command("restore", tmp_path).stderr


def ignore_progress(keys, step_label):
    return keys


def test_restore_backup_does_not_reuse_id_of_deleted_survey(transactional_db, tmp_path):
    deleted_id = Survey.objects.create(name="Deleted").pk
    Survey.objects.all().delete()
    backups.create_backup(tmp_path, ignore_progress)
    sequence = {"table": Survey._meta.db_table, "column": "id"}
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_by_name_sql(no_style(), [sequence]):
            cursor.execute(statement)
    backups.restore_backup(tmp_path, ignore_progress)
    assert Survey.objects.create(name="New").pk == deleted_id + 1


def test_dump_covers_every_persistent_model(db):
    model_labels = {model._meta.label for model in apps.get_models(include_auto_created=True)}
    assert (
        set(database_dump.get_historical_models(database_dump.get_applied_migrations()))
        == model_labels - database_dump.TRANSIENT_MODELS
    )


def parse_tables(lines):
    return {label: rows for label, _, rows in map(json.loads, lines)}


def test_dump_tables_neither_blocks_nor_includes_concurrent_writes(transactional_db):
    create_potholes(build_sighting(0))
    written = threading.Event()

    def write_survey():
        create_potholes(build_sighting(500), name="Later")
        connection.close()
        written.set()

    class ConcurrentWriteStream(io.StringIO):
        def write(self, line):
            if not written.is_set():
                with ThreadPoolExecutor() as executor:
                    executor.submit(write_survey).result()
            return super().write(line)

    output_stream = ConcurrentWriteStream()
    database_dump.dump_tables(database_dump.get_applied_migrations(), output_stream)
    rows_by_label = parse_tables(output_stream.getvalue().splitlines())
    assert Survey.objects.count() == 2
    assert [len(rows_by_label[name]) for name in ("surveys.Survey", "potholes.Pothole")] == [1, 1]


def test_create_backup_stays_consistent_when_survey_is_deleted_concurrently(
    transactional_db, tmp_path
):
    create_potholes(build_sighting(0), name="Deleted")
    create_potholes(build_sighting(500))

    def delete_survey_on_progress(keys, step_label):
        for survey in Survey.objects.filter(name="Deleted"):
            service.delete_survey(survey)
        return keys

    backup = backups.create_backup(tmp_path, delete_survey_on_progress)
    assert (list(backup.files), backup.missing) == ([Picture.objects.get().image.name], [])


def test_backup_hard_links_unchanged_files_and_reports_missing_ones(
    transactional_db, tmp_path, run_roadmend
):
    create_potholes(build_sighting(0))
    first = backups.create_backup(tmp_path, ignore_progress)
    [shared_key] = first.files
    create_potholes(build_sighting(500))
    default_storage.delete(missing_key := Picture.objects.last().image.name)
    result = run_roadmend("backup", tmp_path)
    assert (result.exit_code, missing_key in result.stderr) == (1, True)
    second = backups.verify_backup(tmp_path, ignore_progress)
    assert second.directory != first.directory
    assert second.get_file_path(shared_key).samefile(first.get_file_path(shared_key))


@pytest.mark.parametrize("corrupt_pattern", ["files/pictures/*/*", backups.MANIFEST_FILE_NAME])
def test_create_backup_is_valid_when_previous_backup_is_corrupt(
    transactional_db, tmp_path, corrupt_pattern
):
    create_potholes(build_sighting(0))
    first = backups.create_backup(tmp_path, ignore_progress)
    [path] = first.directory.glob(corrupt_pattern)
    path.write_bytes(path.read_bytes()[:-1])
    backups.create_backup(tmp_path, ignore_progress)
    assert backups.verify_backup(tmp_path, ignore_progress).files == first.files


def test_verify_backup_rejects_missing_corrupt_or_newer_backup(transactional_db, tmp_path):
    with pytest.raises(InputError, match="holds no backup"):
        backups.verify_backup(tmp_path, ignore_progress)
    create_potholes(build_sighting(0))
    backup = backups.create_backup(tmp_path, ignore_progress)
    for path in (backup.get_file_path(*backup.files), backup.directory / backups.TABLES_FILE_NAME):
        path.write_bytes(path.read_bytes()[:-1])
        with pytest.raises(InputError, match=f"damaged: {path}"):
            backups.verify_backup(tmp_path, ignore_progress)
    with pytest.raises(InputError, match="newer Roadmend"):
        database_dump.get_historical_models([("surveys", "0999_future")])
