import "../../shell/page.js";
import { offerSolutions, offerWidgets } from "../../shell/widgets.js";
import { say } from "../../shell/words.js";

offerWidgets({
  "lines-replay": { label: say("widget.replay"), load: () => import("../replay.js") },
  "lines-exercise": { label: say("widget.exercise"), load: () => import("../exercise.js") },
});
offerSolutions("lines-solution", () => import("../solution.js"));
