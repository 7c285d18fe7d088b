// Puts the crossword half together.

import { $, setText, tabs } from "../dom.js";
import { createActions } from "./actions.js";
import { createClues } from "./clues.js";
import { Editor } from "./editor.js";
import { createFiles } from "./files.js";
import { Filler } from "./filler.js";
import { drawGrid } from "./grid-view.js";
import { listenToKeyboard } from "./keyboard.js";
import { offerPatterns, stockPatterns, workFrom } from "./patterns.js";
import { listenToPointer } from "./pointer.js";
import { offerPrinting } from "./printing.js";
import { createSettings } from "./settings.js";
import { offerShelf } from "./shelf.js";
import { createStatistics } from "./statistics.js";
import { Suggestions } from "./suggestions.js";
import { createVerdict } from "./verdict.js";
import { createWordsPanel } from "./words-panel.js";

/** Returns the function that lets this half search, or not. */
export async function startCrossword() {
  const patterns = await stockPatterns();
  const editor = new Editor();
  if (!editor.resume()) editor.create(workFrom(patterns[0]), { asked: false });

  const filler = new Filler(editor, drawSoon);
  const actions = createActions(editor, filler);
  const suggestions = new Suggestions(editor, actions, drawSoon);
  const clues = createClues(editor, filler);
  const files = createFiles(editor);
  const chooseTab = tabs($("panels"), drawSoon);
  const views = [
    () => drawGrid(editor, filler, suggestions.trial),
    () => setText($("saved"), editor.records.isSaved ? "" : "Not saved"),
    createVerdict(editor, filler, suggestions, actions),
    createSettings(editor),
    createWordsPanel(editor),
    createStatistics(editor, filler),
    clues.draw,
  ];

  let due = false;
  /** Once for all the changes that one event brings, and before anything is painted. */
  function drawSoon() {
    if (due) return;
    due = true;
    queueMicrotask(() => {
      due = false;
      for (const draw of views) draw();
    });
  }

  function update() {
    filler.update();
    suggestions.update();
    drawSoon();
  }

  function stop() {
    filler.stop();
    suggestions.stop();
    drawSoon();
  }

  function writeClue() {
    chooseTab($("clues-tab"));
    clues.focus();
  }

  const buttons = {
    accept: actions.accept,
    another: actions.another,
    refill: actions.refill,
    ban: () => actions.ban(),
    region: actions.toggleRegion,
    stop: () => (filler.state === "searching" || suggestions.searching ? stop() : filler.keepLooking()),
    undo: () => editor.undo(),
    redo: () => editor.redo(),
  };
  for (const [id, action] of Object.entries(buttons)) {
    $(id).addEventListener("click", () => {
      action();
      $("keys").focus({ preventScroll: true });
    });
  }
  listenToShortcuts({
    enter: buttons.accept,
    g: buttons.another,
    e: buttons.refill,
    b: buttons.ban,
    ".": stop,
    z: ({ shiftKey }) => (shiftKey ? editor.redo() : editor.undo()),
    y: buttons.redo,
    k: writeClue,
    o: files.choose,
    s: () => files.save("ipuz"),
  });
  listenToKeyboard(editor, { leave: () => $("verdict").focus(), suggest: () => $("suggestions").focus() });
  listenToPointer(editor);
  offerPatterns(editor, patterns);
  offerShelf(editor);
  offerPrinting(editor);
  editor.onChange(update);
  update();

  return (awake) => [filler, suggestions].forEach((part) => part.setAwake(awake));
}

/** Each goes with Ctrl, or Command on a Mac. */
function listenToShortcuts(shortcuts) {
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    if ($("crossword").hidden || document.querySelector("dialog[open]")) return;
    // On a Greek or Cyrillic keyboard, the key's place stands in for its letter.
    const key = (/^[ -~]+$/.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
    if (!Object.hasOwn(shortcuts, key) || (event.shiftKey && key !== "z" && key !== ".")) return;
    event.preventDefault();
    shortcuts[key](event);
  });
}
