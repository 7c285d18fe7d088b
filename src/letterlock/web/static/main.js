// Starts the two halves of the page. Only the one in view searches.

import { startCrossword } from "./crossword/start.js";
import { startCryptarithm } from "./cryptarithm/start.js";
import { $, tabs } from "./dom.js";
import { session } from "./records.js";

const halves = { crossword: await startCrossword(), cryptarithm: startCryptarithm() };

function wake() {
  for (const [name, setAwake] of Object.entries(halves)) setAwake(!document.hidden && !$(name).hidden);
}

const choose = tabs($("halves"), (tab) => {
  document.body.dataset.half = tab.getAttribute("aria-controls");
  session.set("half", tab.id);
  wake();
});
choose($(session.get("half")) ?? $("crossword-tab"));
document.addEventListener("visibilitychange", wake);

$("help").addEventListener("click", () => $("help-dialog").showModal());
for (const closer of document.querySelectorAll("dialog .close")) {
  closer.addEventListener("click", () => closer.closest("dialog").close());
}
if (!$("crossword").hidden) $("keys").focus();
