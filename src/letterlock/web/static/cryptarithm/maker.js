// Lists the puzzles that a theme makes, as they are found.

import { $, button, counted, download, element, sentence, setText } from "../dom.js";
import { Inquiry } from "./inquiry.js";
import { showOptions } from "./make-options.js";

const MOST_LISTED = 2000;
// Without a theme there are millions, so they come a few at a time.
const BATCH = 24;
// The puzzles that fill a worksheet or two.
const WORKSHEET = 12;
const NONE = {
  theme: "These words make no puzzle; add more",
  numbers: "These numbers make no puzzle; go higher, or let words repeat",
  "key words": "There is no such puzzle",
};

export function createMaker(solve) {
  let found, problem, limit, sheet, source;
  let seed = Math.floor(Math.random() * 1e9);

  const ticked = () => [...$("made-puzzles").querySelectorAll(":checked")].map(({ value }) => value);

  function clear() {
    found = new Set();
    $("made-puzzles").replaceChildren();
    setText($("theme-notes"), "");
    countTicks();
  }

  function hear({ event, puzzle, text, printed, message, words, notes }) {
    if (event === "theme") setText($("theme-notes"), [counted(words, "word"), ...notes.map(sentence)].join(" · "));
    if (event === "error") problem = message;
    if (event !== "puzzle" || found.has(puzzle)) return;
    found.add(puzzle);
    const tick = element("input", { type: "checkbox", value: printed, "aria-label": `Print ${puzzle}` });
    $("made-puzzles").append(
      element(
        "li",
        {},
        tick,
        button(puzzle, () => solve(text)),
      ),
    );
  }

  function verdict() {
    const amount = counted(found.size, "puzzle");
    if (inquiry.state === "idle") return ["idle", ""];
    if (inquiry.state === "error") return ["error", sentence(problem)];
    if (inquiry.state === "searching") return ["searching", `${amount} so far…`];
    if (inquiry.state === "stopped") return ["unknown", `Stopped at ${amount}; there may be more`];
    if (found.size === BATCH && limit === BATCH) return ["fills", amount];
    if (found.size >= limit) return ["unknown", `The first ${amount}; there may be more`];
    return found.size ? ["fills", `${amount} in all`] : ["none", NONE[source]];
  }

  function countTicks() {
    setText($("worksheet"), ticked().length ? `Worksheet of ${ticked().length}` : "Worksheet");
  }

  function draw() {
    const [kind, text] = verdict();
    $("made").dataset.kind = kind;
    // A screen reader hears the outcome, not each step of the count.
    $("harvest").setAttribute("aria-live", kind === "searching" ? "off" : "polite");
    setText($("harvest"), text);
    $("save-made").hidden = $("worksheet").hidden = !found.size;
  }

  const inquiry = new Inquiry("generate", $("make-stop"), { clear, hear, draw });
  $("made-puzzles").addEventListener("change", countTicks);
  $("save-made").addEventListener("click", () => download("cryptarithms.txt", `${[...found].join("\n")}\n`));
  $("worksheet").addEventListener("click", () => {
    if (!ticked().length)
      for (const tick of [...$("made-puzzles").querySelectorAll("input")].slice(0, WORKSHEET)) tick.checked = true;
    countTicks();
    $("print").click();
  });

  function update(current) {
    sheet = current;
    const asked = showOptions(sheet);
    source = asked.source;
    limit = source === "key words" ? BATCH : MOST_LISTED;
    $("others").hidden = source !== "key words";
    const question = { ...asked.request, limit, ...(source === "key words" && { seed }) };
    inquiry.update(source !== "theme" || sheet.theme.trim() ? question : null);
  }

  $("others").addEventListener("click", () => ((seed += 1), update(sheet)));
  return { update, ticked };
}
