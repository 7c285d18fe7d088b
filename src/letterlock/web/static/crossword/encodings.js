// Asks for a file's encoding when it is not UTF-8, where the command would take --encoding.

import { $ } from "../dom.js";

function ask(name) {
  const dialog = $("encoding-dialog");
  $("encoding-file").textContent = name;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue && $("encoding").value), { once: true });
  });
}

/** Returns what `read(encoding)` does, or null if the user gives up. */
export async function reading(file, read, encoding = null) {
  try {
    return await read(encoding);
  } catch (error) {
    if (error.message.includes("--encoding")) {
      const chosen = await ask(file.name);
      return chosen ? reading(file, read, chosen) : null;
    }
    const message = error.message.startsWith(file.name) ? error.message : `${file.name}: ${error.message}`;
    throw Object.assign(new Error(message), { named: true });
  }
}
