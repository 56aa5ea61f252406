"""OpenStreetMap's credit appears on maps, and in each file that has its street names."""

from io import BytesIO
from zipfile import ZipFile

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.road_factories import build_road, import_features, offset_to_lon_lat
from webapp.reports.exporting import MAX_SYNC_ROWS

COPYRIGHT_URL = "https://www.openstreetmap.org/copyright"
OSM_ROADS = [build_road("High Street", (0, -100), (0, 900), osm_id=1)]


def extract_content(response):
    content = response.getvalue()
    if content.startswith(b"%PDF"):
        return PdfReader(BytesIO(content)).pages[0].extract_text().encode()
    if content.startswith(b"PK"):
        with ZipFile(BytesIO(content)) as archive:
            return b"".join(map(archive.read, archive.namelist()))
    return content


def test_downloads_have_credit_only_for_osm_roads(tasks, make_client):
    client = make_client("reviewer")
    longitude, latitude = offset_to_lon_lat(0, 200)
    urls = [f"/api/v1/export/?format={name}" for name in MAX_SYNC_ROWS]
    urls += [f"/api/v1/orders/{tasks[0].order_id}/{name}/" for name in ("pdf", "gpx")]
    urls.append(f"/coverage/record/?latitude={latitude}&longitude={longitude}&day=2026-06-20&pdf=1")

    def list_credited_urls():
        return [url for url in urls if COPYRIGHT_URL.encode() in extract_content(client.get(url))]

    import_features([build_road("High Street", (0, -100), (0, 900))])
    assert list_credited_urls() == []
    import_features(OSM_ROADS)
    assert list_credited_urls() == urls


def test_map_links_credit_to_license(make_page):
    import_features(OSM_ROADS)
    page = make_page("viewer")
    page.goto("/coverage/")
    link = page.locator("#map").get_by_role("link", name="OpenStreetMap")
    expect(link).to_have_attribute("href", COPYRIGHT_URL)
