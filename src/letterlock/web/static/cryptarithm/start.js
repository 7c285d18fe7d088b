// Puts the cryptarithm half together, and saves what is typed in it.

import { $, button, setValue } from "../dom.js";
import { Records } from "../records.js";
import { createMaker } from "./maker.js";
import { createSolver } from "./solver.js";

const FIRST = { puzzle: "SEND + MORE = MONEY", base: "", zeros: "none", theme: "", total: "", addends: "" };

const PUZZLES = {
  "a product": "TWO * TWO = THREE",
  "a system": "AB * C = DE; DE + FG = HI",
  "many answers": "TWO + TWO = FOUR",
  blanks: "  ?7?\n×  ??\n-----\n  ??5\n?7??\n-----\n?????",
};
const THEMES = {
  weather:
    "rain, snow, hail, sleet, storm, mist, frost, wind, sun, cloud, thunder, breeze, gale, heat, haze, " +
    "shower, tornado, season, winter, autumn, summer, spring, weather",
  kitchen:
    "pan, pot, plate, spoon, knife, bowl, oven, stove, toast, salt, pepper, pasta, salad, sauce, roast, " +
    "onion, lemon, potato, tomato, carrot, supper, dessert",
};

const isSheet = (sheet) => Object.keys(FIRST).every((name) => typeof sheet[name] === "string");

/** Returns the function that lets this half search, or not. */
export function startCryptarithm() {
  const fields = [...$("cryptarithm").querySelectorAll("[data-field]")];
  const records = new Records("cryptarithm", isSheet, show);
  const parts = [createSolver(), createMaker((puzzle) => typeIn("puzzle", puzzle))];
  let sheet = records.resume() ?? FIRST;
  let awake = false;

  function show(shown) {
    sheet = shown;
    for (const field of fields) setValue(field, sheet[field.dataset.field]);
    if (awake) for (const update of parts) update(sheet);
  }

  function change(changes) {
    records.save({ ...sheet, ...changes });
    show({ ...sheet, ...changes });
  }

  /** As if typed, so that the field's own undo brings back what it held. */
  function typeIn(name, text) {
    const focused = document.activeElement;
    $(name).focus();
    $(name).select();
    if (!document.execCommand("insertText", false, text)) change({ [name]: text });
    focused.focus();
  }

  function offer(place, name, examples) {
    const chip = ([label, text]) => button(label, () => typeIn(name, text), { class: "chip" });
    place.append(...Object.entries(examples).map(chip));
  }

  for (const field of fields) field.addEventListener("input", () => change({ [field.dataset.field]: field.value }));
  offer($("examples"), "puzzle", PUZZLES);
  offer($("themes"), "theme", THEMES);

  return (isAwake) => {
    awake = isAwake;
    show(sheet);
  };
}
