// The practice page. Its address says what to serve.
import "../shell/page.js";
import { offerWith } from "../practice/links.js";
import { readResults } from "../practice/log.js";
import { Session } from "../practice/session.js";
import { byId, fill, notice } from "../shell/dom.js";
import { site } from "../shell/site.js";
import { say } from "../shell/words.js";

const LONGEST_RUN = 100;

const query = new URLSearchParams(location.search);
/** @type {string[]} */
const complaints = [];

/** @param {string | null | undefined} name */
const offerNamed = (name) => site.practice.find(({ kind }) => kind === name);

/** @returns {Promise<import("../practice/session.js").Plan>} */
async function readPlan() {
  if (query.get("show") === "mistakes") return { early: query.has("early") };
  const [theme, kind, length] = ["theme", "kind", "run"].map((name) => query.get(name) ?? "");
  const themed = offerWith(theme);
  const run = /^[1-9]\d*$/.test(length) && Number(length) <= LONGEST_RUN ? Number(length) : undefined;
  if (theme && !themed) complaints.push(say("practice.unknown.theme", { name: theme.slice(0, 40) }));
  if (kind && !offerNamed(kind)) complaints.push(say("practice.unknown.kind", { name: kind.slice(0, 40) }));
  if (length && !run) complaints.push(say("practice.unknown.run", { most: LONGEST_RUN }));
  const latest = async () => offerNamed((await readResults()).findLast(({ rating }) => rating)?.kind);
  return { offer: themed ?? offerNamed(kind) ?? (await latest()) ?? site.practice[0], theme: themed && theme, run };
}

readPlan().then(async (plan) => {
  const session = new Session(plan);
  await session.next();
  fill(byId("game"), complaints.length > 0 && notice(complaints.join(" ")), ...session.parts);
});
