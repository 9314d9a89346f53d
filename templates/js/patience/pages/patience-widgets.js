import "../../shell/page.js";
import { offerWidgets } from "../../shell/widgets.js";

offerWidgets({
  replay: { label: "Step through it", load: () => import("../replay.js") },
  exercise: { label: "Try it", load: () => import("../exercise.js") },
});
