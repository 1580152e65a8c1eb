// Whoever imports this gets the styles of uploads, previews and refusals.

import { el } from "../ui.js";

document.head.append(el("link", { rel: "stylesheet", href: new URL("importing.css", import.meta.url) }));
