// A map with one marker, bound in both directions to a form's latitude and longitude fields.
import { addPins, addTracks, createMap, computeExtent, fitExtent } from "./map.js";

const container = document.getElementById("map");
const form = document.getElementById("place");
const extent = JSON.parse(document.getElementById("extent").textContent);
const center = container.dataset.place?.split(",").map(Number);
const map = await createMap(container, center ? { center, zoom: 18 } : { extent });

if (map) {
  addTracks(
    map,
    () => container.dataset.query ?? "",
    (points) => {
      if (!center && !extent) fitExtent(map, computeExtent(points));
    },
  );
  addPins(map);
  const marker = new maplibregl.Marker({ color: "#17599c" });
  const { latitude: latitudeField, longitude: longitudeField } = form?.elements ?? {};
  const detailsPanel = form?.closest("details");
  const isEditable = () => Boolean(form) && (!detailsPanel || detailsPanel.open);
  const moveMarker = (lonLat) => {
    marker.setLngLat(lonLat).addTo(map);
    Object.assign(marker.getElement(), { role: "img", ariaLabel: "This pothole" });
  };
  const setCoordinates = ({ lng, lat }) => {
    longitudeField.value = lng.toFixed(7);
    latitudeField.value = lat.toFixed(7);
    moveMarker([lng, lat]);
  };
  const updateEditMode = () =>
    container.classList.toggle("drawing", marker.setDraggable(isEditable()).isDraggable());
  if (center) moveMarker(center);
  updateEditMode();
  detailsPanel?.addEventListener("toggle", updateEditMode);
  map.on("click", ({ lngLat }) => isEditable() && setCoordinates(lngLat));
  marker.on("dragend", () => setCoordinates(marker.getLngLat()));
  form?.addEventListener("change", ({ target }) => {
    if (
      ![latitudeField, longitudeField].includes(target) ||
      !latitudeField.validity.valid ||
      !longitudeField.validity.valid
    )
      return;
    moveMarker([longitudeField.value, latitudeField.value].map(Number));
    map.jumpTo({ center: marker.getLngLat(), zoom: Math.max(map.getZoom(), 17) });
  });
}
