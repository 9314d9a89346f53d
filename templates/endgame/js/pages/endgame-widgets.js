import "../../../js/shell/page.js";
import { offerSolutions, offerWidgets } from "../../../js/shell/widgets.js";
import { say } from "../../../js/shell/words.js";

offerWidgets({
  endgame: { label: say("widget.exercise"), load: () => import("../exercise.js") },
  "endgame-replay": { label: say("widget.replay"), load: () => import("../replay.js") },
});
offerSolutions("endgame-solution", () => import("../solution.js"));
