import "../../../js/shell/page.js";
import { offerSolutions, offerWidgets } from "../../../js/shell/widgets.js";
import { say } from "../../../js/shell/words.js";

offerWidgets({
  replay: { label: say("widget.replay"), load: () => import("../replay.js") },
  exercise: { label: say("widget.exercise"), load: () => import("../exercise.js") },
});
offerSolutions("deal-solution", () => import("../solution.js"));
