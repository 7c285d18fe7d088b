// Saved work, in the browser's local storage. A write there is whole and immediate, so a reload loses nothing.
//
// A record is {version, saved, content} under "letterlock.KIND.ID". It is only ever written over by the tab
// that has read its present text: whatever is damaged, newer or changed elsewhere stays, and we save beside it.

import { warn } from "./notices.js";

export const VERSION = 1;

const unsaved = new Set();
addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());

/** Storage may be switched off, and then even looking at it throws. */
function attempt(action, otherwise = null) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

/** What belongs to this tab alone and survives its reloads, such as the cursor. */
export const session = {
  get: (name) => attempt(() => JSON.parse(sessionStorage.getItem(`letterlock.${VERSION}.${name}`))),
  set: (name, value) =>
    attempt(() => sessionStorage.setItem(`letterlock.${VERSION}.${name}`, JSON.stringify(value))),
};

export class Records {
  #warning = null;

  /** `isValid` checks the content of a record. `onAdopt` hears when another tab changes the open one. */
  constructor(kind, isValid, onAdopt) {
    Object.assign(this, { kind, isValid, prefix: `letterlock.${kind}.`, key: null, text: null });
    addEventListener("storage", ({ key }) => {
      if (!key || key !== this.key || unsaved.has(this)) return;
      const record = this.read(key);
      if (!record.problem && record.text !== this.text) onAdopt(this.open(record));
    });
  }

  /** {key, text} and either {saved, content} or {problem}. */
  read(key) {
    const text = localStorage.getItem(key);
    const record = attempt(() => JSON.parse(text));
    if (record?.version > VERSION) return { key, text, problem: "Saved by a newer Letterlock" };
    if (record?.version === VERSION && attempt(() => this.isValid(record.content))) {
      return { key, text, saved: Number(record.saved) || 0, content: record.content };
    }
    return { key, text, problem: "Cannot be read" };
  }

  /** The latest first. */
  all() {
    return attempt(() => Object.keys(localStorage), [])
      .filter((key) => key.startsWith(this.prefix))
      .map((key) => this.read(key))
      .sort((one, other) => (other.saved ?? 0) - (one.saved ?? 0));
  }

  /** The content that this tab had open, or else the latest; undefined if there is none. */
  resume() {
    const readable = this.all().filter((record) => !record.problem);
    const record = readable.find(({ key }) => key === session.get(this.kind)) ?? readable[0];
    return record && this.open(record);
  }

  open({ key, text, content }) {
    Object.assign(this, { key, text });
    session.set(this.kind, key);
    return content;
  }

  /** The next save makes a record of its own. */
  close() {
    this.open({ key: null, text: null });
  }

  get isSaved() {
    return !unsaved.has(this);
  }

  save(content) {
    const text = JSON.stringify({ version: VERSION, saved: Date.now(), content });
    try {
      const present = this.key && localStorage.getItem(this.key);
      const clash = present !== null && present !== this.text;
      const key = this.key && !clash ? this.key : this.prefix + crypto.randomUUID();
      localStorage.setItem(key, text);
      this.open({ key, text });
      if (clash) warn("This was changed elsewhere. That version is kept, and yours is now a separate copy.");
      unsaved.delete(this);
      this.#warning?.remove();
    } catch {
      unsaved.add(this);
      this.#warning = warn(
        "Not saved: the browser’s storage is full or switched off. Save a file, or delete old puzzles.",
      );
    }
  }

  remove(key) {
    localStorage.removeItem(key);
  }
}
