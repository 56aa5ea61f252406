// A marker bound in both directions to the coordinate fields that the form's data attributes name.
import { EMPTY_FEATURE_COLLECTION, addPins } from "../potholes/map.js";
import { readJsonScript, initializeMap } from "./map-init.js";

const METERS_PER_DEGREE = 111_320;
const form = document.getElementById("place");
const [longitudeField, latitudeField, radiusField] = ["longitude", "latitude", "radius"].map(
  (name) => form.elements[form.dataset[name]],
);
const readLonLat = () =>
  [longitudeField, latitudeField].every(({ validity }) => validity.valid) &&
  [longitudeField, latitudeField].map(({ value }) => Number(value));
const shouldZoomToMarker =
  readLonLat() && !("wholeArea" in form.dataset && readJsonScript("extent"));
const map = await initializeMap(shouldZoomToMarker ? { center: readLonLat(), zoom: 17.5 } : null);

function buildCircle([longitude, latitude], radiusM) {
  const latitudeRadiusDeg = radiusM / METERS_PER_DEGREE;
  const longitudeRadiusDeg = latitudeRadiusDeg / Math.cos((latitude * Math.PI) / 180);
  const angles = Array.from({ length: 49 }, (_, index) => (index * Math.PI) / 24);
  return {
    type: "LineString",
    coordinates: angles.map((angle) => [
      longitude + longitudeRadiusDeg * Math.sin(angle),
      latitude + latitudeRadiusDeg * Math.cos(angle),
    ]),
  };
}

/** Mark each [number, lonLat] of a record, which also lists repaired and rejected potholes. */
function addNumberMarkers(markers) {
  for (const [number, lonLat] of markers) {
    const element = Object.assign(document.createElement("a"), {
      className: "number-marker",
      href: `#pothole-${number}`,
      textContent: number,
    });
    element.addEventListener("click", (event) => event.stopPropagation());
    new maplibregl.Marker({ element }).setLngLat(lonLat).addTo(map);
    element.ariaLabel = `No. ${number}`;
  }
}

if (map) {
  map.getContainer().classList.add("drawing");
  map.addSource("circle", { type: "geojson", data: EMPTY_FEATURE_COLLECTION });
  map.addLayer({
    id: "circle",
    type: "line",
    source: "circle",
    paint: { "line-color": "#17599c", "line-width": 2 },
  });
  if (document.getElementById("markers")) addNumberMarkers(readJsonScript("markers"));
  else addPins(map, () => form.dataset.pins ?? "");
  const marker = new maplibregl.Marker({ color: "#17599c", draggable: true });
  const renderMarker = () => {
    const lonLat = readLonLat();
    if (!lonLat) return;
    Object.assign(marker.setLngLat(lonLat).addTo(map).getElement(), {
      role: "img",
      ariaLabel: form.dataset.label,
    });
    if (radiusField)
      map.getSource("circle").setData(buildCircle(lonLat, Number(radiusField.value)));
    if (!map.getBounds().contains(lonLat)) map.jumpTo({ center: lonLat });
  };
  const setCoordinates = ({ lng, lat }) => {
    longitudeField.value = lng.toFixed(6);
    latitudeField.value = lat.toFixed(6);
    renderMarker();
  };
  map.on("click", ({ lngLat }) => setCoordinates(lngLat));
  marker.on("dragend", () => setCoordinates(marker.getLngLat()));
  form.addEventListener("change", renderMarker);
  renderMarker();
}
