// The counts that editors ask about: words by length, and letters used.

import { $, element, watcher } from "../dom.js";
import { layoutOf } from "./slots.js";
import { given } from "./work.js";

function tally(values) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts];
}

export function createStatistics(editor, filler) {
  const changed = watcher();
  return function draw() {
    const { work } = editor;
    if ($("details").hidden || !changed(work, filler.fill)) return;
    const lengths = tally(layoutOf(work).slots.map(({ cells }) => cells.length)).sort(([one], [other]) => one - other);
    const max = Math.max(...lengths.map(([, count]) => count));
    const bar = ([length, value]) => [
      element("span", {}, String(length)),
      element("progress", { max, value, "aria-label": `Words of ${length} letters` }),
      element("span", {}, String(value)),
    ];
    $("lengths").replaceChildren(...lengths.flatMap(bar));
    const letters = tally((filler.fill?.cells ?? work.cells).map(given).filter(Boolean));
    const chip = ([letter, count]) => element("span", { class: "chip" }, element("b", {}, letter), ` ${count}`);
    $("letters").replaceChildren(...letters.sort(([one], [other]) => one.localeCompare(other)).map(chip));
  };
}
