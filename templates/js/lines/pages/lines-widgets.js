import "../../shell/page.js";
import { offerWidgets } from "../../shell/widgets.js";

offerWidgets({
  "lines-replay": { label: "Step through it", load: () => import("../replay.js") },
  "lines-exercise": { label: "Try it", load: () => import("../puzzle.js") },
});
