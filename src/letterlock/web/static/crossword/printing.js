// Lays out the puzzle with its clues, and the key on a page of its own.

import { $, element } from "../dom.js";
import { picture } from "./board.js";
import { WAYS, layoutOf } from "./slots.js";

function heading(work, title) {
  const byline = [work.author, work.copyright].filter(Boolean).join(" · ");
  return element("hgroup", {}, element("h1", {}, title), element("p", {}, byline));
}

function clues(work) {
  const clue = ({ number, key }) =>
    element("p", {}, element("b", {}, String(number)), element("span", { dir: "auto" }, work.clues[key] ?? ""));
  const list = ([way, name]) => [
    element("h2", {}, name),
    ...layoutOf(work).slots.filter((slot) => slot.way === way).map(clue),
  ];
  return element("div", { class: "printed-clues" }, Object.entries(WAYS).flatMap(list));
}

export function offerPrinting(editor) {
  $("print").addEventListener("click", () => print());
  addEventListener("beforeprint", () => {
    const { work } = editor;
    const title = work.title.trim() || "Crossword";
    const notes = element("p", { class: "printed-notes" }, work.notes);
    $("printout").replaceChildren(
      element("section", {}, heading(work, title), notes, picture(work, { letters: false }), clues(work)),
      element("section", {}, heading(work, `${title}: key`), picture(work)),
    );
  });
}
