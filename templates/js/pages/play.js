// The home page, the embedded page and each day's pages.
import "../shell/page.js";
import { playDaily } from "../shell/daily.js";
import { byId } from "../shell/dom.js";

playDaily(byId("game"));
