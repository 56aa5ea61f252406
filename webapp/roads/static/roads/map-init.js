// Initializes a page's single map, by default at the extent that the server supplies.
import { createMap } from "../potholes/map.js";

export const readJsonScript = (id) => JSON.parse(document.getElementById(id).textContent);
export const initializeMap = (options) =>
  createMap(document.getElementById("map"), options ?? { extent: readJsonScript("extent") });
