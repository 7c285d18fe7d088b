// Changes to a puzzle. Each takes the work and returns the new one.

import { BLOCK, EMPTY, cellAt, given, placeOf } from "./work.js";

// Whether each symmetry flips top with bottom, and left with right.
const FLIPS = { rotational: [true, true], mirror: [false, true], vertical: [true, false] };

function twin(work, cell, symmetry = work.symmetry) {
  const [row, column] = placeOf(work, cell);
  const [upended, mirrored] = FLIPS[symmetry] ?? [];
  return cellAt(work, [upended ? work.height - 1 - row : row, mirrored ? work.width - 1 - column : column]);
}

/** The first symmetry that the blocks have. */
export function symmetryOf(work) {
  const holds = (symmetry) =>
    work.cells.every((token, cell) => token !== BLOCK || work.cells[twin(work, cell, symmetry)] === BLOCK);
  return Object.keys(FLIPS).find(holds) ?? "none";
}

function switched(list, cells, on) {
  const members = new Set(list);
  for (const cell of cells) members[on ? "add" : "delete"](cell);
  return [...members];
}

/** `changes` are pairs of a cell and its token. */
export function withTokens(work, changes, { accepted = false } = {}) {
  const cells = [...work.cells];
  for (const [cell, token] of changes) cells[cell] = token;
  const touched = changes.map(([cell]) => cell);
  return {
    ...work,
    cells,
    accepted: switched(work.accepted, touched, accepted),
    voids: work.voids.filter((cell) => cells[cell] === BLOCK),
  };
}

export function withBlocks(work, cells, on) {
  const all = cells.flatMap((cell) => [cell, twin(work, cell)]);
  const changing = all.filter((cell) => (work.cells[cell] === BLOCK) !== on);
  return withTokens(work, changing.map((cell) => [cell, on ? BLOCK : EMPTY]));
}

/** A letter typed on a block opens its twin too. */
export function withLetter(work, cell, token) {
  return withTokens(work.cells[cell] === BLOCK ? withBlocks(work, [cell], false) : work, [[cell, token]]);
}

export function cleared(work, cells) {
  return withTokens(work, cells.filter((cell) => work.cells[cell] !== BLOCK).map((cell) => [cell, EMPTY]));
}

export const lettered = (work, cells) => cells.filter((cell) => given(work.cells[cell]));

/** `side` is "right" or "below". */
export function withBarToggled(work, cell, side) {
  const [row, column] = placeOf(work, cell);
  if (side === "right" ? column === work.width - 1 : row === work.height - 1) return work;
  const neighbour = cell + (side === "right" ? 1 : work.width);
  const opposite = Math.min(twin(work, cell), twin(work, neighbour));
  return { ...work, [side]: switched(work[side], [cell, opposite], !work[side].includes(cell)) };
}

export function withCirclesToggled(work, cells) {
  return { ...work, circles: switched(work.circles, cells, !work.circles.includes(cells[0])) };
}
