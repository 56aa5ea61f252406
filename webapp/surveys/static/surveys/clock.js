// Computes the clock offset from a frame and its position on the map, and writes it to the form.
import { requestApi } from "../potholes/requests.js";
import { createFramePicker } from "./frames.js";
import { setNotice } from "./notices.js";
import { createRouteMap } from "./route.js";

const frameImage = document.getElementById("frame");
const container = document.getElementById("map");
const resultNotice = document.getElementById("matched");
const errorNotice = document.getElementById("problem");
const offsetField = document.getElementById("id_clock_offset_s");
const getSelectedFrame = createFramePicker(
  (image) => (frameImage.src = image.src),
  (message) => setNotice(errorNotice, message),
);
const map = await createRouteMap(container, false);
const marker = new maplibregl.Marker({ color: "#17599c" });

map?.on("click", async ({ lngLat }) => {
  marker.setLngLat(lngLat).addTo(map);
  setNotice(errorNotice, "");
  setNotice(resultNotice, "");
  try {
    const coordinates = { latitude: lngLat.lat, longitude: lngLat.lng };
    const response = await requestApi(container.dataset.match, {
      ...getSelectedFrame(),
      ...coordinates,
    });
    offsetField.value = response.clock_offset_s;
    setNotice(
      resultNotice,
      `That makes the clock offset ${offsetField.value} s. Save to move the pins.`,
    );
  } catch (error) {
    setNotice(errorNotice, error.message);
  }
});
