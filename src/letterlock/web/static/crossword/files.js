// Opening and saving puzzle files.

import { post, upload } from "../api.js";
import { $, counted, download } from "../dom.js";
import { note, reporting } from "../notices.js";
import { reading } from "./encodings.js";
import { gridOf, workOf } from "./wire.js";
import { isOpen } from "./work.js";

export function createFiles(editor) {
  const open = reporting(async (file) => {
    const opened = await reading(file, (encoding) => upload("open", file, file.name, encoding));
    if (!opened) return;
    editor.create(workOf(opened.grid, editor.work));
    note([`Opened ${file.name}.`, ...opened.remarks].join(" "));
    $("keys").focus();
  });

  const save = reporting(async (format) => {
    const { work } = editor;
    const response = await post("save", { grid: gridOf(work), format });
    download(`${work.title.trim() || "crossword"}.${format}`, await response.blob());
    const empty = work.cells.filter(isOpen).length;
    if (empty) note(`Saved with ${counted(empty, "empty cell")}. A preview is saved only once you accept it.`);
  });

  const choose = () => $("puzzle-file").click();

  $("open").addEventListener("click", choose);
  $("puzzle-file").addEventListener("change", async ({ target }) => {
    if (target.files.length) await open(target.files[0]);
    target.value = "";
  });
  for (const item of $("save-menu").querySelectorAll("[data-format]")) {
    item.addEventListener("click", () => {
      $("save-menu").hidePopover();
      save(item.dataset.format);
    });
  }
  addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    $("crossword-tab").click();
    open(event.dataTransfer.files[0]);
  });
  return { choose, save };
}
