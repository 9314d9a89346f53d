// The page that stands in for one that is not saved. It offers only pages that are.
import "../shell/page.js";

for (const way of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("main .actions a"))) {
  self.caches?.match(way.href, { ignoreVary: true }).then((saved) => saved || way.remove());
}
