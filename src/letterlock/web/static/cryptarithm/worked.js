// Draws a solution: the puzzle in columns, and the same with its digits.

import { element } from "../dom.js";

const isRule = (row) => /^-+$/.test(row.digits);
const isSymbol = (character) => /[\p{L}\p{M}\p{N}?@#]/u.test(character);

/** The digits give the spacing for both sides: a letter of any script then takes exactly one column. */
function line(row, side) {
  if (isRule(row)) return element("hr");
  const symbols = [...row[side].replaceAll(" ", "")];
  const tile = (digit) => {
    const symbol = digit === " " ? " " : symbols.shift();
    return element("span", { class: isSymbol(symbol) && "tile" }, symbol);
  };
  return element("div", {}, [...row.digits].map(tile));
}

export function worked({ rows }) {
  const side = (name) => {
    const label = rows.filter((row) => !isRule(row)).map((row) => row[name].trim()).join(", ");
    const kind = `${name} ${rows.some(isRule) ? "columns" : "equations"}`;
    return element("div", { class: kind, role: "img", "aria-label": label }, rows.map((row) => line(row, name)));
  };
  return [side("puzzle"), side("digits")];
}
