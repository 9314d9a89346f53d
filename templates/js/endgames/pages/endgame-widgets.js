import "../../shell/page.js";
import { offerSolutions, offerWidgets } from "../../shell/widgets.js";
import { say } from "../../shell/words.js";

offerWidgets({
  endgame: { label: say("widget.exercise"), load: () => import("../exercise.js") },
  "endgame-replay": { label: say("widget.replay"), load: () => import("../../patience/replay.js") },
});
offerSolutions("endgame-solution", () => import("../solution.js"));
