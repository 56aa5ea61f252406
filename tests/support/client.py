"""An HTTP client for a running Roadmend server."""

import base64
import http.client
import re
from contextlib import closing, contextmanager

import requests

from tests.support.processes import wait_until

TUS_HEADERS = {"Content-Type": "application/offset+octet-stream"}
ADMIN_PASSWORD = "tack coat and roller"


class Client(requests.Session):
    """A session with paths relative to the server or its API. A status of 400 or more raises."""

    def __init__(self, url, verify=True):
        super().__init__()
        self.url = url
        self.trust_env = False
        self.verify = verify
        self.headers.update({"Origin": url, "Connection": "close"})

    def request(self, method, path, *arguments, check=True, **options):
        path = path if path.startswith("/") else f"/api/v1/{path}"
        response = super().request(method, self.url + path, *arguments, timeout=900, **options)
        assert response.ok or not check, (
            f"{method} {path}: {response.status_code} {response.text[:300]}"
        )
        return response

    def submit_form(self, path, values, **options):
        if "csrftoken" not in self.cookies:
            self.get(path)
        return self.post(
            path, values | {"csrfmiddlewaretoken": self.cookies["csrftoken"]}, **options
        )

    def sign_in(self, password, name="admin"):
        self.submit_form("/sign-in/", {"username": name, "password": password})
        self.headers["X-CSRFToken"] = self.cookies["csrftoken"]
        return self

    def replace_initial_password(self, initial_password):
        """Sign in as admin with the one-time password, and replace it with ADMIN_PASSWORD."""
        form = self.submit_form("/sign-in/", {"username": "admin", "password": initial_password})
        passwords = {"new_password1": ADMIN_PASSWORD, "new_password2": ADMIN_PASSWORD}
        self.submit_form(form.url.removeprefix(self.url), passwords)
        self.headers["X-CSRFToken"] = self.cookies["csrftoken"]
        return self

    def create_token(self):
        return re.search(r"rm_[\w-]{43}", self.submit_form("/account/", {"name": "Tests"}).text)[0]

    def create_resource(self, collection, **values):
        return self.post(f"{collection}/", json=values).json()["id"]

    def begin_upload(self, survey_id, name, size, **options):
        metadata = f"filename {base64.b64encode(name.encode()).decode()}"
        headers = {"Upload-Length": str(size), "Upload-Metadata": metadata}
        return self.post(f"surveys/{survey_id}/uploads/", headers=headers, **options)

    def send_bytes(self, upload_url, offset, content, **options):
        headers = TUS_HEADERS | {"Upload-Offset": str(offset)}
        return self.patch(upload_url, content, headers=headers, **options)

    @contextmanager
    def send_partial_request(self, upload_url, offset, content):
        """Send half of an upload request's body, and close the connection on exit."""
        headers = TUS_HEADERS | {"Upload-Offset": offset, "Content-Length": len(content)}
        session_headers = self.prepare_request(requests.Request("PATCH", self.url)).headers
        with closing(http.client.HTTPConnection(self.url.partition("//")[2])) as connection:
            connection.request(
                "PATCH", upload_url, content[: len(content) // 2], {**session_headers, **headers}
            )
            yield

    def get_upload_offset(self, upload_url):
        return int(self.head(upload_url).headers["Upload-Offset"])

    def upload_survey(self, files, **values):
        """Create a survey from `files` (bytes by name) without starting it, and return its ID."""
        survey_id = self.create_resource("surveys", **values)
        for name, content in files.items():
            self.send_bytes(
                self.begin_upload(survey_id, name, len(content)).headers["Location"], 0, content
            )
        return survey_id

    def get_survey(self, survey_id):
        return self.get(f"surveys/{survey_id}/").json()

    def wait_until_finished(self, survey_id):
        wait_until(lambda: self.get_survey(survey_id)["finished_at"], 900)
        return self.get_survey(survey_id)

    def list_potholes(self, survey_id=""):
        return self.get(f"potholes/?survey={survey_id}&page_size=1000").json()["results"]


def read_initial_password(server):
    """Wait for the password, which is printed only once the server has answered a request."""
    pattern = re.compile(r"with the password (\S+)\n")
    return server.wait_until(lambda: pattern.search(server.log.read_text()))[1]
