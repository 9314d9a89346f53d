import "../shell/page.js";
