export { Player } from "./player.js";
