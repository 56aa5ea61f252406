// A survey's track and pins. The pins are reloaded whenever the pothole count changes.
import {
  addPins,
  addTracks,
  createMap,
  computeExtent,
  fitExtent,
  mapSettings,
} from "../potholes/map.js";

export async function createRouteMap(container, arePinsClickable) {
  const map = await createMap(container, { cooperativeGestures: arePinsClickable });
  if (!map) return null;
  const getQuery = () => `survey=${container.dataset.survey}`;
  addTracks(map, getQuery, (points) => fitExtent(map, computeExtent(points)));
  const openPothole = (id) => location.assign(`${mapSettings.list}${id}/`);
  const pinLayer = addPins(map, getQuery, arePinsClickable ? openPothole : null);
  const readPotholeCount = () => document.getElementById("found")?.textContent;
  let previousCount = readPotholeCount();
  document.addEventListener("htmx:afterSwap", () => {
    if (previousCount !== readPotholeCount()) pinLayer.reload();
    previousCount = readPotholeCount();
  });
  return map;
}
