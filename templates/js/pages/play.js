// The home page, the embedded page and each day's pages.
import "../shell/page.js";
import { joinHost } from "../embed/guest.js";
import { playDaily } from "../shell/daily.js";
import { byId } from "../shell/dom.js";

const host = byId("game");
if (host.dataset.embedded) joinHost();
playDaily(host);
