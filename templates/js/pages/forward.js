// The 404 page of a compact site. It leads on from the addresses of the full layout, as pages/compact.go moves them.
import "../shell/page.js";
import { siteUrl } from "../shell/dom.js";
import { site } from "../shell/site.js";

const [, date, isSolution, name] =
  /\/day\/(\d{4}-\d\d-\d\d)\/(solution\/)?([^/]+)(?:\/|\/index\.html)?$/.exec(location.pathname) ?? [];
const series = site.series.find((each) => each.name === name);
const home = site.kinds.find((kind) => kind.name === series?.kind)?.home;

if (series && isSolution) location.replace(siteUrl(`day/${date}/solution/#of-${name}`));
else if (home) location.replace(siteUrl(home, { date, series: name }));
