// Runs before the first paint, so that a chosen theme never flashes the other.
import { surroundings } from "./embed/protocol.js";

document.documentElement.classList.add("js");
try {
  const theme = surroundings()?.theme ?? localStorage.getItem("threebythree:theme");
  if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
} catch {
  // With storage blocked, the system's theme applies.
}
