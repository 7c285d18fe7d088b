// Choosing, adding and removing word lists, and lifting bans.

import { $, button, counted, download, element, watcher } from "../dom.js";
import { note, reporting, warn } from "../notices.js";
import { reading } from "./encodings.js";
import { addList, removeList, storedLists } from "./list-store.js";
import { entriesIn } from "./wire.js";
import { BUILTIN } from "./work.js";

export function createWordsPanel(editor) {
  const listsChanged = watcher();
  const bansChanged = watcher();
  let stored = null;

  const reload = reporting(async () => {
    stored = await storedLists().catch((error) => {
      warn(error.message);
      return [];
    });
    draw();
  });

  /** Lists stack in the order shown, so that a later one's score wins. */
  function choose(id, on, replaced = []) {
    const order = [BUILTIN, ...stored.map((list) => list.id)];
    const lists = editor.work.lists.filter((other) => other !== id && !replaced.includes(other));
    if (on) lists.push(id);
    editor.change({ ...editor.work, lists: lists.sort((one, other) => order.indexOf(one) - order.indexOf(other)) });
  }

  async function add(file) {
    note(`Reading ${file.name}…`);
    const list = await reading(file, (encoding) => addList(file, encoding));
    if (!list) return;
    await reload();
    // Words deleted from a list must not live on through its earlier edition.
    choose(list.id, true, stored.filter(({ name }) => name === list.name).map(({ id }) => id));
    note(`${list.name}: ${counted(list.count, "entry", "entries")}.`);
  }

  async function remove({ id, name }) {
    if (!confirm(`Remove ${name} from this browser? This cannot be undone.`)) return;
    await removeList(id);
    choose(id, false);
    await reload();
  }

  function row(list) {
    const { id, name, count, notes = [], file } = list;
    const change = ({ target }) => choose(id, target.checked);
    const box = element("input", { type: "checkbox", value: id, change });
    const tools = file && [
      button("Save", () => download(name, file), { class: "quiet", "aria-label": `Save ${name}` }),
      button("Remove", reporting(() => remove(list)), { class: "quiet", "aria-label": `Remove ${name}` }),
    ];
    const remarks = [count && counted(count, "entry", "entries"), ...notes].filter(Boolean);
    return element(
      "li",
      {},
      element("label", { class: "check" }, box, element("span", {}, name)),
      tools,
      remarks.map((text) => element("small", {}, text)),
    );
  }

  function allow(word) {
    editor.change({ ...editor.work, bans: editor.work.bans.filter((other) => other !== word) });
    $("new-ban").focus();
  }

  function draw() {
    if (!stored) return;
    const { lists, bans } = editor.work;
    const known = [{ id: BUILTIN, name: "Built-in English list" }, ...stored];
    const lost = lists.filter((id) => !known.some((list) => list.id === id));
    if (listsChanged(stored, lost.join())) {
      $("lists").replaceChildren(...[...known, ...lost.map((id) => ({ id, name: "A removed list" }))].map(row));
    }
    for (const box of $("lists").querySelectorAll("input")) box.checked = lists.includes(box.value);
    if (!bansChanged(bans)) return;
    const chip = (word) => button(`${word} ×`, () => allow(word), { class: "chip", "aria-label": `Allow ${word}` });
    $("bans").replaceChildren(...bans.map(chip));
  }

  $("add-list").addEventListener("click", () => $("list-file").click());
  $("list-file").addEventListener("change", async ({ target }) => {
    for (const file of [...target.files]) await reporting(add)(file);
    target.value = "";
  });
  $("new-ban").addEventListener("change", ({ target }) => {
    const bans = [...new Set([...editor.work.bans, ...entriesIn(target.value.toUpperCase())])];
    target.value = "";
    editor.change({ ...editor.work, bans });
  });
  // Another tab may have added one.
  addEventListener("focus", reload);
  reload();
  return draw;
}
