// What is typed in the cryptarithm half, as it is saved. Solve and Make each have a base of their own.

export const FIRST_SHEET = {
  puzzle: "SEND + MORE = MONEY",
  base: "",
  zeros: "none",
  decode: "",
  mode: "solve",
  // A player's digits, and the question that they answer.
  entered: {},
  enteredFor: "",
  theme: "",
  kind: "sum",
  grade: "",
  key_word: "",
  themed: false,
  total: "",
  fewest: "",
  addends: "",
  allow_repeats: false,
  doubly_true: "",
  up_to: "",
  size: "",
  // The digits of the numbers that key words spell.
  dividend: "",
  divisor: "",
  multiplicand: "",
  multiplier: "",
  addend: "",
  makeBase: "",
  makeZeros: "none",
};

/** A sheet may lack a field that was added after it was saved. */
export const isSheet = (sheet) =>
  "puzzle" in sheet &&
  Object.entries(FIRST_SHEET).every(([name, value]) => typeof (sheet[name] ?? value) === typeof value);

export const numberIn = (text) => (text === "" ? null : Number(text));

export const questionOf = ({ puzzle, base, zeros }) => ({ puzzle, base: numberIn(base), zeros });

const LONGEST_NAME = 40;

export const nameOfSheet = ({ puzzle, theme }) =>
  (puzzle.trim() || theme.trim()).replace(/\s+/g, " ").slice(0, LONGEST_NAME) || "Empty";
