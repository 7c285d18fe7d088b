// Turns the work into what the server reads, and a grid from the server into work.

import { symmetryOf } from "./edits.js";
import { layoutOf, slotsTouching } from "./slots.js";
import { blank, cellAt, placeOf } from "./work.js";

function shapeOf(work) {
  const { cells, width, height } = work;
  const bar = (step) => (cell) => [placeOf(work, cell), placeOf(work, cell + step)];
  return {
    cells: Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width)),
    bars: [...work.right.map(bar(1)), ...work.below.map(bar(width))],
    voids: work.voids.map((cell) => placeOf(work, cell)),
  };
}

export function gridOf(work) {
  const { title, author, copyright, notes } = work;
  const circles = work.circles.map((cell) => placeOf(work, cell));
  const clues = Object.fromEntries(layoutOf(work).slots.map(({ name, key }) => [name, work.clues[key] ?? ""]));
  return { ...shapeOf(work), circles, clues, title, author, copyright, notes };
}

export const entriesIn = (text) => text.split(/[,;\n]/).map((word) => word.trim()).filter(Boolean);

/** Everything that a search depends on, and nothing else: writing a clue starts none. */
export function questionOf(work) {
  return {
    grid: shapeOf(work),
    lists: work.lists,
    min_score: work.floor,
    language: work.language,
    allow_repeats: work.allowRepeats,
    max_shared: work.maxShared,
    ban: work.bans,
    require: entriesIn(work.required),
    theme: entriesIn(work.theme),
    only: slotsTouching(work, work.region).map((slot) => slot.name),
  };
}

/** `last` lends its settings. */
export function workOf(grid, last) {
  const { cells: rows, bars, voids, circles, clues, ...texts } = grid;
  const work = { ...blank(rows.length, rows[0].length, last), ...texts, cells: rows.flat() };
  const indexed = (places) => places.map((place) => cellAt(work, place));
  const barred = (inRow) => indexed(bars.filter(([one, other]) => (one[0] === other[0]) === inRow).map(([one]) => one));
  Object.assign(work, { right: barred(true), below: barred(false), voids: indexed(voids), circles: indexed(circles) });
  for (const { name, key } of layoutOf(work).slots) if (clues[name]) work.clues[key] = clues[name];
  return { ...work, symmetry: symmetryOf(work) };
}
