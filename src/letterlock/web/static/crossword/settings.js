// The plain fields, such as the title and the floor. Each names its place in the work by `data-field`.

import { setValue } from "../dom.js";

function valueOf(field) {
  if (field.type === "checkbox") return field.checked;
  if (field.type === "number") return field.value === "" ? null : Number(field.value);
  return "optional" in field.dataset ? field.value || null : field.value;
}

export function createSettings(editor) {
  const fields = [...document.querySelectorAll("#crossword [data-field], header [data-field]")];
  for (const field of fields) {
    const name = field.dataset.field;
    field.addEventListener("input", () => {
      if (!field.checkValidity()) return;
      editor.change({ ...editor.work, [name]: valueOf(field) }, { kind: `field ${name}` });
    });
    field.addEventListener("blur", draw);
  }

  function draw() {
    for (const field of fields) {
      const value = editor.work[field.dataset.field];
      const halfTyped = field === document.activeElement && !field.checkValidity();
      if (field.type === "checkbox") field.checked = value;
      else if (!halfTyped) setValue(field, value);
    }
  }
  return draw;
}
