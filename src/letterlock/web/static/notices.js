// Short messages at the foot of the page. Warnings stay until they are dismissed.

import { $, button, element, sentence } from "./dom.js";

const READING_TIME = 6000;

function show(text, kind) {
  for (const old of [...$("notices").children]) {
    if (old.firstChild.textContent === text || old.classList.contains("note")) old.remove();
  }
  const notice = element("div", { class: `notice ${kind}` }, element("span", {}, text));
  notice.append(button("×", () => notice.remove(), { class: "quiet", "aria-label": "Dismiss" }));
  $("notices").append(notice);
  return notice;
}

export function note(text) {
  const notice = show(text, "note");
  setTimeout(() => notice.remove(), READING_TIME);
}

export const warn = (text) => show(text, "warning");

/** Wraps an action so that its failure is shown. */
export const reporting = (action) => async (...values) => {
  try {
    await action(...values);
  } catch (error) {
    warn(error.named ? error.message : sentence(error.message));
  }
};
