// The open puzzle: its work, its history and the cursor. Every change passes through here and is saved.

import { Records, session } from "../records.js";
import { layoutOf, otherWay } from "./slots.js";
import { cellAt, isWork, placeOf } from "./work.js";

const STEPS_KEPT = 1000;
// Characters of history kept over a reload, each way: some hundreds of steps on a 15x15.
const HISTORY_BUDGET = 1_000_000;

export class Editor {
  records = new Records("puzzle", isWork, (work) => this.#show(work, "elsewhere"));
  #listeners = [];
  #lastKind = null;

  constructor() {
    addEventListener("pagehide", () => this.#keepHistory());
  }

  /** Returns whether there was saved work to go on with. */
  resume() {
    const work = this.records.resume();
    if (!work) return false;
    this.#reset(work);
    const kept = session.get("history");
    if (kept?.text === this.records.text) Object.assign(this, kept.state);
    return true;
  }

  /** Starts a puzzle beside those that are saved. One that the user did not ask for is saved once edited. */
  create(work, { asked = true } = {}) {
    if (!this.#mayLeave()) return;
    this.records.close();
    if (asked) this.records.save(work);
    this.#reset(work);
  }

  open(record) {
    if (this.#mayLeave()) this.#reset(this.records.open(record));
  }

  #mayLeave() {
    return this.records.isSaved || confirm("The open puzzle could not be saved. Leave it and lose the changes?");
  }

  #reset(work) {
    const cursor = layoutOf(work).slots[0]?.cells[0] ?? 0;
    Object.assign(this, { work, cursor, way: "A", anchor: null, past: [], future: [] });
    this.#lastKind = null;
    this.#announce();
  }

  #keepHistory() {
    const steps = Math.floor(HISTORY_BUDGET / JSON.stringify(this.work).length);
    const [past, future] = [this.past, this.future].map((all) => all.slice(Math.max(0, all.length - steps)));
    const { cursor, way, anchor } = this;
    session.set("history", { text: this.records.text, state: { cursor, way, anchor, past, future } });
  }

  onChange(listener) {
    this.#listeners.push(listener);
  }

  #announce() {
    for (const listener of this.#listeners) listener();
  }

  /** Changes of one `kind` in a row, such as the letters of a clue, are undone together. */
  change(work, { kind = null, cursor = this.cursor } = {}) {
    if (JSON.stringify(work) === JSON.stringify(this.work)) return this.move({ cursor, anchor: this.anchor });
    this.records.save(work);
    this.#show(work, kind, cursor);
  }

  #show(work, kind, cursor = this.cursor) {
    if (!kind || kind !== this.#lastKind) this.past = [...this.past.slice(1 - STEPS_KEPT), this.#step()];
    Object.assign(this, { work, cursor, future: [] });
    this.#lastKind = kind;
    this.#announce();
  }

  #step() {
    return { work: this.work, cursor: this.cursor, way: this.way };
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  #travel(from, to) {
    if (!from.length) return;
    to.push(this.#step());
    Object.assign(this, from.pop());
    this.#lastKind = null;
    this.records.save(this.work);
    this.#announce();
  }

  /** The selection runs from `anchor` to the cursor; a move without one ends it. */
  move({ cursor = this.cursor, way = this.way, anchor = null }) {
    Object.assign(this, { cursor, way, anchor });
    this.#announce();
  }

  /** The slot at the cursor: in the way of typing if there is one, or else across it. */
  get slot() {
    const { through } = layoutOf(this.work);
    return through[this.way][this.cursor] ?? through[otherWay(this.way)][this.cursor];
  }

  get selection() {
    if (this.anchor === null) return [];
    const corners = [this.anchor, this.cursor].map((cell) => placeOf(this.work, cell));
    const [[top, bottom], [left, right]] = [0, 1].map((axis) =>
      corners.map((corner) => corner[axis]).sort((one, other) => one - other),
    );
    const cells = [];
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) cells.push(cellAt(this.work, [row, column]));
    }
    return cells;
  }
}
