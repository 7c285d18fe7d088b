// A puzzle with its settings: what is saved, and what undo restores. It is never changed in place.
//
// A cell is its index in reading order. A token is "#", ".", "*", "A", "{CAT}" or "[AEIOU]", as in the library.
// `right` and `below` list the cells with a bar on that side. `accepted` lists those whose letters came
// from a preview. A clue is keyed by its slot's direction and first cell, "A17", so it follows renumbering.

export const BLOCK = "#";
export const EMPTY = ".";
export const BUILTIN = "builtin";
export const LONGEST_SIDE = 100;

/** What a new puzzle takes over from the last. */
const SETTINGS = {
  lists: [BUILTIN],
  floor: null,
  language: null,
  weakBelow: 60,
  allowRepeats: false,
  maxShared: null,
  bans: [],
};

const CELL_LISTS = ["right", "below", "circles", "voids", "accepted", "region"];
const TEXTS = ["title", "author", "copyright", "notes", "required", "theme", "symmetry"];

export function blank(height, width, last = SETTINGS) {
  return {
    height,
    width,
    cells: Array(height * width).fill(EMPTY),
    ...Object.fromEntries(CELL_LISTS.map((name) => [name, []])),
    ...Object.fromEntries(TEXTS.map((name) => [name, ""])),
    ...Object.fromEntries(Object.keys(SETTINGS).map((name) => [name, last[name]])),
    clues: {},
    symmetry: "rotational",
  };
}

export function isWork(work) {
  const isText = (value) => typeof value === "string";
  const isCell = (cell) => Number.isInteger(cell) && cell >= 0 && cell < work.cells.length;
  return (
    [work.height, work.width].every((side) => Number.isInteger(side) && side >= 1 && side <= LONGEST_SIDE) &&
    work.cells.length === work.height * work.width &&
    work.cells.every((token) => isText(token) && token) &&
    CELL_LISTS.every((name) => work[name].every(isCell)) &&
    TEXTS.every((name) => isText(work[name])) &&
    [work.lists, work.bans, Object.values(work.clues)].every((texts) => texts.every(isText)) &&
    [work.floor, work.maxShared, work.weakBelow].every((value) => value === null || Number.isInteger(value)) &&
    (work.language === null || isText(work.language))
  );
}

/** The letters that a token is known to hold, or "". */
export function given(token) {
  if (token[0] === "{") return token.slice(1, -1);
  return "#.*[".includes(token[0]) ? "" : token;
}

export const isOpen = (token) => token === EMPTY || token[0] === "[";

export const placeOf = ({ width }, cell) => [Math.floor(cell / width), cell % width];
export const cellAt = ({ width }, [row, column]) => row * width + column;

export const nameOf = (work) => work.title.trim() || `Untitled ${work.height}×${work.width}`;
