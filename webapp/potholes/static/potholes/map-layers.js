// Base layers that every map draws below its own. Each initializer takes the map.
import { addRoads } from "../roads/network.js";

export const sharedLayerInitializers = [(map) => addRoads(map, Boolean(map.getSource("tiles")))];
