// The list of entries, each with its score and a field for its clue.

import { $, element, setAttribute, setText, setValue, watcher } from "../dom.js";
import { WAYS, layoutOf, titleOf } from "./slots.js";
import { given } from "./work.js";

export function createClues(editor, filler) {
  const slotsChanged = watcher();
  const currentChanged = watcher();
  let rows = new Map();

  function row(slot) {
    const { key } = slot;
    function write({ target }) {
      const { work } = editor;
      editor.change({ ...work, clues: { ...work.clues, [key]: target.value } }, { kind: `clue ${key}` });
    }
    function press(event) {
      if (event.isComposing || event.ctrlKey || event.metaKey) return;
      const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
      const all = [...rows.values()];
      if (step) all[all.indexOf(rows.get(key)) + step]?.field.focus();
      else if (event.key === "Escape") $("keys").focus();
      else return;
      event.preventDefault();
    }
    const focus = () => editor.slot?.key !== key && editor.move({ cursor: slot.cells[0], way: slot.way });
    const field = element("input", { placeholder: "Clue", dir: "auto", input: write, keydown: press, focus });
    const word = element("span", { class: "word" });
    const score = element("span", { class: "score" });
    const number = element("span", { class: "number" }, String(slot.number));
    return { slot, field, word, score, node: element("label", { class: "entry" }, number, word, score, field) };
  }

  function build(slots) {
    rows = new Map(slots.map((slot) => [slot.key, row(slot)]));
    const section = ([way, heading]) => [
      element("h3", {}, heading),
      ...[...rows.values()].filter(({ slot }) => slot.way === way).map(({ node }) => node),
    ];
    $("entries").replaceChildren(...Object.entries(WAYS).flatMap(section));
  }

  function draw() {
    const { work } = editor;
    const { slots } = layoutOf(work);
    const rebuilt = slotsChanged(slots.map(({ key, cells }) => `${key}-${cells.at(-1)}`).join());
    if (rebuilt) build(slots);
    const entries = new Map(filler.entries().map((entry) => [entry.slot.key, entry]));
    const current = editor.slot?.key;
    for (const [key, { slot, node, field, word, score }] of rows) {
      const entry = entries.get(key);
      setText(word, entry?.word ?? slot.cells.map((cell) => given(work.cells[cell]) || "·").join(""));
      setText(score, entry?.score === null ? "not in the lists" : String(entry?.score ?? ""));
      setValue(field, work.clues[key]?.replace(/[\r\n]+/g, " "));
      setAttribute(field, "aria-label", `Clue for ${titleOf(slot)}, ${entry?.word ?? "not filled"}`);
      // One stop for the Tab key; Enter and the arrows move within the list.
      setAttribute(field, "tabindex", key === (current ?? slots[0].key) ? 0 : -1);
      word.classList.toggle("written", Boolean(entry?.standing));
      score.classList.toggle("weak", Boolean(entry?.weak));
      node.classList.toggle("current", key === current);
    }
    setText($("clued"), `${slots.filter(({ key }) => work.clues[key]?.trim()).length}/${slots.length}`);
    if (currentChanged(current) || rebuilt) reveal(rows.get(current)?.node);
  }

  /** Scrolls the list alone: on a narrow screen the page must stay on the grid. */
  function reveal(node) {
    if (!node) return;
    const list = $("entries");
    const margin = node.offsetHeight;
    const lowest = node.offsetTop + 2 * margin - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), node.offsetTop - margin);
  }

  return { draw, focus: () => rows.get(editor.slot?.key)?.field.focus() };
}
