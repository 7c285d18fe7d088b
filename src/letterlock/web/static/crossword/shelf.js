// The puzzles that this browser keeps.

import { $, button, download, element } from "../dom.js";
import { warn } from "../notices.js";
import { thumbnail } from "./board.js";
import { nameOf } from "./work.js";

export function offerShelf(editor) {
  const { records } = editor;

  function leave(action) {
    $("shelf-dialog").close();
    action();
    $("keys").focus();
  }

  function open(key) {
    // Read again: another tab may have changed it since the list was drawn.
    const record = records.read(key);
    if (record.problem) draw();
    else leave(() => key !== records.key && editor.open(record));
  }

  function remove(key, name) {
    if (!confirm(`Delete ${name}? This cannot be undone.`)) return;
    records.remove(key);
    if (!records.isSaved) records.save(editor.work);
    draw();
    $("shelf-dialog").querySelector(".close").focus();
  }

  function item({ key, text, saved, content, problem }) {
    const name = problem ? "this saved work" : nameOf(content);
    const tool = (label, click) => button(label, click, { class: "quiet", "aria-label": `${label} ${name}` });
    const deleter = key !== records.key && tool("Delete", () => remove(key, name));
    if (problem) {
      const card = element("div", { class: "card unreadable" }, problem, element("small", {}, "Kept as it is"));
      return element("li", {}, card, tool("Download", () => download(`${key}.json`, text)), deleter);
    }
    const time = new Date(saved).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const caption = element("small", {}, key === records.key ? "Open now" : time);
    const card = button([thumbnail(content), element("span", {}, name), caption], () => open(key), { class: "card" });
    const copy = () => leave(() => editor.create({ ...content, title: `${name} (copy)` }));
    return element("li", {}, card, tool("Copy", copy), deleter);
  }

  const draw = () => $("shelf").replaceChildren(...records.all().map(item));

  $("puzzles").addEventListener("click", () => {
    draw();
    $("shelf-dialog").showModal();
  });
  if (records.all().some(({ problem }) => problem)) {
    warn("Some saved work is damaged or from a newer Letterlock. It is kept as it is, under My puzzles.");
  }
}
