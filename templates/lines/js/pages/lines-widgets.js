import "../../../js/shell/page.js";
import { offerSolutions, offerWidgets } from "../../../js/shell/widgets.js";
import { say } from "../../../js/shell/words.js";

offerWidgets({
  "lines-replay": { label: say("widget.replay"), load: () => import("../replay.js") },
  "lines-exercise": { label: say("widget.exercise"), load: () => import("../exercise.js") },
});
offerSolutions("lines-solution", () => import("../solution.js"));
