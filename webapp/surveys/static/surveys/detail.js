import { createRouteMap } from "./route.js";

createRouteMap(document.getElementById("map"), true);
