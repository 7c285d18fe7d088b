// The user's word lists, kept whole in IndexedDB. The server forgets them when it ends, so they are sent on demand.

import { post, upload } from "../api.js";

const DATABASE = "letterlock";
const STORE = "lists";
const VERSION = 1;
// Lists pushed out by another tab's may need sending more than once.
const MOST_RESENDS = 3;

async function transact(mode, action) {
  const database = await new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, VERSION);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "id" });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(unusable(opening.error));
  });
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, mode, { durability: "strict" });
    const request = action(transaction.objectStore(STORE));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(unusable(transaction.error));
    database.close();
  });
}

function unusable(error) {
  if (error?.name === "VersionError") {
    return new Error("Your word lists were saved by a newer Letterlock. They are untouched, but cannot be used here.");
  }
  return new Error(`The browser cannot keep word lists: ${error?.message || "its storage is full"}`);
}

/** Each is {id, name, count, notes, encoding, added, file}, the oldest first. */
export async function storedLists() {
  const lists = await transact("readonly", (store) => store.getAll());
  return lists.sort((one, other) => one.added - other.added);
}

export async function addList(chosen, encoding) {
  const { name } = chosen;
  const { id, count, notes } = await upload("lists", chosen, name, encoding);
  // A copy, since a File points at the disk and breaks when the original is edited or moved.
  const file = new Blob([await chosen.arrayBuffer()]);
  const list = { id, name, count, notes, encoding, added: Date.now(), file };
  await transact("readwrite", (store) => store.put(list));
  navigator.storage?.persist?.();
  return list;
}

export const removeList = (id) => transact("readwrite", (store) => store.delete(id));

const sending = new Map();

/** One upload serves every search that waits for it, and outlives those that are cancelled. */
function resend(id) {
  async function send() {
    const list = await transact("readonly", (store) => store.get(id));
    if (!list) throw new Error("One of this puzzle’s word lists was removed. Untick it under Words.");
    await upload("lists", list.file, list.name, list.encoding);
  }
  if (!sending.has(id)) sending.set(id, send().finally(() => sending.delete(id)));
  return sending.get(id);
}

export async function postWithLists(path, request, signal, resends = MOST_RESENDS) {
  try {
    return await post(path, request, signal);
  } catch (error) {
    if (!error.missing || !resends) throw error;
    for (const id of error.missing) await resend(id);
    return postWithLists(path, request, signal, resends - 1);
  }
}
