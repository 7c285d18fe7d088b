// Says whether the grid fills, and offers what can be done about it.

import { $, button, element, sentence, setText, watcher } from "../dom.js";
import { cleared } from "./edits.js";
import { layoutOf } from "./slots.js";
import { cellAt, isOpen } from "./work.js";

const WEAKEST_SHOWN = 6;

function summary(entries) {
  const scores = entries.map(({ score }) => score).filter((score) => typeof score === "number");
  if (!scores.length) return "";
  const mean = scores.reduce((sum, score) => sum + score) / scores.length;
  return `Mean score ${mean.toFixed(1)}, lowest ${Math.min(...scores)}`;
}

/** The kind of verdict, its headline and its detail. */
function verdictOf(work, filler, entries) {
  const { state, fill, failure } = filler;
  const subject = work.region.length ? "This area" : "This grid";
  if (state === "error") return ["error", "No answer", sentence(filler.error)];
  if (failure) return ["none", `${subject} cannot be filled`, sentence(failure.reason)];
  if (!fill && state === "searching") return ["searching", "Looking for a fill…", ""];
  if (!fill) return ["unknown", "Not known yet", "The search stopped with no fill and no proof that there is none."];
  if (!work.cells.some(isOpen)) return ["complete", "The grid is full", summary(entries)];
  let standing = state === "searching" ? "improving…" : "best found";
  if (fill.proven) standing = "proven best";
  if (filler.exhausted) standing = "there is no other fill";
  return ["fills", `${subject} fills`, [summary(entries), standing].filter(Boolean).join(" · ")];
}

export function createVerdict(editor, filler, suggestions, actions) {
  const findingsChanged = watcher();

  function goTo(cursor, way) {
    editor.move({ cursor, way });
    $("keys").focus();
  }

  const chip = (slot, label, kind) => button(label, () => goTo(slot.cells[0], slot.way), { class: `chip ${kind}` });
  const chips = (label, all) => all.length > 0 && element("p", { class: "chips" }, element("span", {}, label), all);

  function remedy({ text, cells, floor }) {
    if (!cells.length && floor === null) {
      return button(`${sentence(text)}, under Words`, () => $("words-tab").click(), { class: "remedy" });
    }
    function apply() {
      const work = cleared(editor.work, cells.map((place) => cellAt(editor.work, place)));
      editor.change({ ...work, floor: floor ?? work.floor });
      $("keys").focus();
    }
    return button(sentence(text), apply, { class: "remedy" });
  }

  function warning({ text, cells }) {
    const show = () => cells.length && goTo(cellAt(editor.work, cells[0]));
    return element("li", {}, button(sentence(text), show, { class: "link", title: sentence(text) }));
  }

  function drawFindings(entries) {
    const { failure, warnings } = filler;
    const weak = failure ? [] : entries.filter((entry) => entry.weak).sort((one, other) => one.score - other.score);
    const weakest = weak.slice(0, WEAKEST_SHOWN);
    const summaryKey = weakest.map(({ slot, word }) => slot.key + word).join() + weak.length;
    if (!findingsChanged(failure, warnings, summaryKey)) return;
    const conflict = layoutOf(editor.work).slots.filter(({ name }) => failure?.conflict.includes(name));
    const parts = [
      chips("Where", conflict.map((slot) => chip(slot, slot.name, "bad"))),
      failure?.remedies.length > 0 && element("p", { class: "hint" }, "It fills after any one of these:"),
      ...(failure?.remedies.map(remedy) ?? []),
      chips(`${weak.length} weak`, weakest.map(({ slot, word, score }) => chip(slot, `${word} ${score}`, "weak"))),
      warnings.length > 0 && element("ul", { class: "warnings", "aria-label": "Warnings" }, warnings.map(warning)),
    ];
    if ($("findings").contains(document.activeElement)) $("verdict").focus();
    $("findings").replaceChildren(...parts.filter(Boolean));
  }

  function drawButtons(kind) {
    const { work, selection } = editor;
    const searching = filler.state === "searching" || suggestions.searching;
    const word = actions.currentWord();
    const settled = kind === "none" || kind === "complete" || filler.fill?.proven;
    $("accept").disabled = !actions.acceptable().length;
    setText($("accept"), selection.length ? "Accept here" : "Accept");
    $("another").disabled = kind !== "fills";
    $("refill").disabled = !actions.refillable().length;
    setText($("refill"), selection.length ? "Refill here" : "Refill");
    $("stop").disabled = !searching && settled;
    setText($("stop"), searching || settled ? "Stop" : kind === "error" ? "Try again" : "Keep looking");
    $("ban").hidden = !word;
    setText($("ban"), `Ban ${word}`);
    $("region").hidden = !selection.length && !work.region.length;
    setText($("region"), work.region.length ? "Fill the whole grid" : "Fill only the selection");
  }

  return function draw() {
    const entries = filler.entries();
    const [kind, headline, detail] = verdictOf(editor.work, filler, entries);
    Object.assign($("verdict").dataset, { kind, state: filler.state });
    setText($("headline"), headline);
    setText($("detail"), detail);
    drawFindings(entries);
    drawButtons(kind);
  };
}
