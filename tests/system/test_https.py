"""The production settings, behind Caddy with the Caddyfile in deploy/."""

import contextlib
import os
import shutil

import pytest
import requests

from tests.support.client import Client
from tests.support.processes import ROOT, ManagedProcess, find_free_port
from tests.support.site import Site

LOOPBACK_CADDYFILE = """{
    admin off
    default_bind 127.0.0.1
    local_certs
    skip_install_trust
    auto_https disable_redirects
    ocsp_stapling off
}
import "%s"
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    if not shutil.which("caddy"):
        pytest.skip("Install Caddy to test HTTPS.")
    directory = tmp_path_factory.mktemp("site")
    url = f"https://localhost:{find_free_port()}"
    (config := directory / "Caddyfile").write_text(LOOPBACK_CADDYFILE % (ROOT / "deploy/Caddyfile"))
    ca_certificate_path = directory / "caddy/pki/authorities/local/root.crt"

    def is_proxy_ready():
        with contextlib.suppress(OSError):
            return site.create_client().get("/health/ready/")

    with Site(directory, inject_faults=False, ROADMEND_URL=url) as site:
        site.create_client = lambda: Client(url, verify=str(ca_certificate_path))
        server = site.start_server("--no-worker", "--processes", 1)
        variables = {
            "ROADMEND_URL": url,
            "ROADMEND_UPSTREAM": f"127.0.0.1:{server.port}",
            "XDG_DATA_HOME": str(directory),
            "XDG_CONFIG_HOME": str(directory),
        }
        proxy = ManagedProcess(
            ["caddy", "run", "--config", config], directory / "proxy.log", variables
        )
        site.enter_context(proxy).wait_until(is_proxy_ready)
        yield site


def test_deployment_check_reports_no_warnings(site):
    result = site.run_command("manage", "check", "--deploy", "--fail-level", "WARNING")
    assert (result.returncode, result.stderr) == (0, "")


def test_sign_in_and_upload_succeed_through_proxy(site):
    admin = site.sign_in(site.create_client())
    assert {cookie.name: cookie.secure for cookie in admin.cookies}["sessionid"]
    assert "max-age=31536000" in admin.get("/surveys/").headers["Strict-Transport-Security"]
    assert admin.get("/static/site.css").ok
    survey_id = admin.upload_survey({"a.mp4": os.urandom(32 * 2**20)})
    assert admin.get(f"surveys/{survey_id}/files/").json()["results"][0]["state"] == "received"
    page = admin.submit_form("/people/new/", {"username": "ann", "role": "crew", "is_active": "on"})
    assert f"{admin.url}/password/" in page.text
    assert (
        admin.post("surveys/", headers={"Origin": "https://x.test"}, check=False).status_code == 403
    )


def test_http_redirects_to_https_except_for_health_endpoints(site):
    direct_client = Client(site.server.url)
    assert (
        direct_client.get("/sign-in/", allow_redirects=False)
        .headers["Location"]
        .startswith("https://")
    )
    assert direct_client.get("/health/ready/", allow_redirects=False).status_code == 200


class SourceAddressAdapter(requests.adapters.HTTPAdapter):
    def init_poolmanager(self, *arguments, **options):
        super().init_poolmanager(*arguments, source_address=("127.0.0.2", 0), **options)


def test_lockout_applies_only_to_failing_client_address(site):
    locked_out_client = site.create_client()
    locked_out_client.mount("https://", SourceAddressAdapter())
    for attempt in range(5):
        spoofed_headers = {"X-Forwarded-For": f"192.0.2.{attempt}"}
        credentials = {"username": "admin", "password": "wrong"}
        response = locked_out_client.submit_form(
            "/sign-in/", credentials, headers=spoofed_headers, check=False
        )
    assert response.status_code == 429
    assert site.sign_in(site.create_client()).get("surveys/").ok
