// Starting a puzzle: from a stock pattern, or blank at any size.

import { $, button, counted, element } from "../dom.js";
import { thumbnail } from "./board.js";
import { layoutOf } from "./slots.js";
import { blank } from "./work.js";

export const stockPatterns = async () => (await fetch("/static/crossword/patterns.json")).json();

export function workFrom({ rows, right = [], below = [] }, last) {
  return { ...blank(rows.length, rows[0].length, last), cells: [...rows.join("")], right, below };
}

export function offerPatterns(editor, patterns) {
  function start(work) {
    $("new-dialog").close();
    editor.create(work);
    $("keys").focus();
  }

  function card(pattern) {
    const work = workFrom(pattern);
    const words = counted(layoutOf(work).slots.length, "word");
    const caption = element("small", {}, `${work.height}×${work.width}, ${words}`);
    const label = [thumbnail(work), element("span", {}, pattern.name), caption];
    return button(label, () => start(workFrom(pattern, editor.work)), { class: "card" });
  }

  $("patterns").replaceChildren(...patterns.map(card));
  $("new").addEventListener("click", () => $("new-dialog").showModal());
  $("blank-form").addEventListener("submit", () =>
    start(blank($("new-rows").valueAsNumber, $("new-columns").valueAsNumber, editor.work)),
  );
}
