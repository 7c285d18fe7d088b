// What the buttons and shortcuts do to the fill.

import { note } from "../notices.js";
import { cleared, lettered, withTokens } from "./edits.js";
import { crossings, wordIn } from "./slots.js";
import { cellAt, given, isOpen } from "./work.js";

export function createActions(editor, filler) {
  const accepted = (cells) => cells.filter((cell) => editor.work.accepted.includes(cell));

  /** The cells that Accept would write: those of the selection, if there is one. */
  function acceptable() {
    const { work, selection } = editor;
    const cells = selection.length ? selection : [...work.cells.keys()];
    return cells.filter((cell) => filler.fill && isOpen(work.cells[cell]) && given(filler.fill.cells[cell]));
  }

  /** The cells that Refill would empty. The user's own letters go only from a selection that has no others. */
  function refillable() {
    const { work, selection } = editor;
    if (!selection.length) return work.accepted;
    const filled = accepted(selection);
    return filled.length ? filled : lettered(work, selection);
  }

  function currentWord() {
    const { work, slot } = editor;
    return slot ? wordIn(filler.fill?.cells ?? work.cells, slot) : "";
  }

  function accept() {
    const changes = acceptable().map((cell) => [cell, filler.fill.cells[cell]]);
    editor.change(withTokens(editor.work, changes, { accepted: true }));
  }

  function refill() {
    const { work } = editor;
    if (!refillable().length) return;
    const key = filler.fill?.key;
    editor.change(cleared(work, refillable()));
    if (key) filler.another(key);
  }

  function place({ cells, fill }) {
    filler.offer(fill);
    editor.change(withTokens(editor.work, cells.map(([place, token]) => [cellAt(editor.work, place), token])));
  }

  /** If the word stands at the cursor it leaves the grid, and the accepted letters that cross it make room. */
  function ban(word = currentWord()) {
    if (!word) return;
    let { work, slot } = editor;
    if (slot && wordIn(work.cells, slot) === word) {
      const around = crossings(work, slot).flatMap((crossing) => crossing?.cells ?? []);
      work = cleared(work, [...looseCells(work, slot), ...accepted(around)]);
    }
    editor.change({ ...work, bans: [...new Set([...work.bans, word])] });
    note(`${word} is banned. Undo, or the Words tab, allows it again.`);
  }

  function toggleRegion() {
    const { work, selection } = editor;
    editor.change({ ...work, region: work.region.length ? [] : selection });
  }

  const another = () => filler.fill && filler.another();

  return { acceptable, refillable, currentWord, accept, refill, another, place, ban, toggleRegion };
}

/** The cells to empty to take out a slot's word: all but those that the user's own whole entries cross. */
function looseCells(work, slot) {
  const isOwn = (crossing) =>
    crossing && wordIn(work.cells, crossing) && !crossing.cells.some((cell) => work.accepted.includes(cell));
  const across = crossings(work, slot);
  const loose = slot.cells.filter((_, place) => !isOwn(across[place]));
  return loose.length ? loose : slot.cells;
}
