// The options under Make: which of them apply, and the request that they stand for.

import { call } from "../api.js";
import { $, element, setValue } from "../dom.js";
import { numberIn } from "./sheet.js";

// With repeats and no stated end, the library adds up to this many words.
const TERMS_WITH_REPEATS = 5;
// The codes that a browser cannot name.
const LANGUAGE_NAMES = { ce: "Chechen", kz: "Kazakh", tet: "Tetum" };

let languages = null;

/** Asked for on first sight, since the server takes a moment to load the speller of numbers. */
async function listLanguages() {
  const names = new Intl.DisplayNames("en", { type: "language", languageDisplay: "standard" });
  const nameOf = (code) => LANGUAGE_NAMES[code] ?? names.of(code.replace("_", "-"));
  const codes = (await call("languages")).sort((one, other) => nameOf(one).localeCompare(nameOf(other)));
  $("languages").replaceChildren(...codes.map((code) => element("option", { value: code }, `${nameOf(code)} numbers`)));
}

/**
 * Shows the fields that apply. Each names its kinds in `data-for`, and in `data-needs` what else it depends on.
 * Returns the request, and the `source` of its puzzles: "theme", "numbers" or "key words".
 */
export function showOptions(sheet) {
  const { kind, themed } = sheet;
  const isPlain = kind === "sum" || kind === "product";
  const source = isPlain ? (sheet.doubly_true ? "numbers" : "theme") : themed ? "theme" : "key words";
  const hasKeyWord = sheet.key_word.trim() !== "";
  const has = { numbers: source === "numbers", "key-words": !themed || hasKeyWord || kind === "long-division" };
  for (const label of $("maker").querySelectorAll("[data-for]")) {
    const { for: kinds, needs } = label.dataset;
    label.hidden = !kinds.split(" ").includes(kind) || has[needs] === false;
  }
  $("theme-box").hidden = source !== "theme";
  $("doubly-true-hint").hidden = source !== "numbers";

  // The saved language can be shown only once it is in the list. If the server is away, the next change asks again.
  languages ??= listLanguages().catch(() => (languages = null));
  languages.then(() => setValue($("doubly_true"), sheet.doubly_true));

  const applies = (field) => !field.parentNode.hidden;
  const used = (name) => (applies($(name)) ? sheet[name].trim() : "");
  const repeats = applies($("allow_repeats")) && sheet.allow_repeats;
  $("addends").placeholder = repeats ? Math.max(TERMS_WITH_REPEATS, sheet.fewest) : "Any";

  // Theme words that one key word spells may have any length.
  const lengths = [...$("maker").querySelectorAll("[data-usual]")].filter(applies);
  const isGiven = lengths.some(({ id }) => used(id));
  for (const field of lengths) field.placeholder = themed && hasKeyWord && !isGiven ? "Any" : field.dataset.usual;

  const request = {
    theme: source === "theme" ? sheet.theme : "",
    kind,
    grade: sheet.grade || null,
    base: numberIn(sheet.makeBase),
    zeros: sheet.makeZeros,
    allow_repeats: repeats,
    lengths: isGiven ? lengths.map(({ id, dataset }) => Number(used(id) || dataset.usual)) : null,
  };
  for (const name of ["total", "key_word", "doubly_true"]) request[name] = used(name) || null;
  for (const name of ["fewest", "addends", "up_to", "size"]) request[name] = numberIn(used(name));
  return { source, request };
}
