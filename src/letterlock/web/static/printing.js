// The dialog that shows pages as the library lays them out, and prints them or saves them as a PDF.

import { call, callAtOnce } from "./api.js";
import { $, bytesOf, download, element, sentence, valuesOf } from "./dom.js";
import { shared } from "./saving/browser.js";

const LETTER_COUNTRIES = ["US", "CA", "MX", "PH"];

/** What the dialog is about: its `kind`, the file’s `name`, and the `path` and `request` to send. */
let job = null;
let asked = null;
let drawing = Promise.resolve();

const fields = () => [...$("print-form").elements].filter(({ name }) => name);

/** A field says with `data-for` which kinds and layouts it serves. */
function options() {
  const layout = job.kind === "crossword" ? $("print-form").elements.layout.value : job.kind;
  for (const label of $("print-form").querySelectorAll("[data-for]")) {
    label.hidden = !label.dataset.for.split(" ").includes(layout);
  }
  const isShown = ([name]) => !$("print-form").elements[name].closest("[hidden]");
  return Object.fromEntries(Object.entries(valuesOf($("print-form"))).filter(isShown));
}

const pictures = (pages) => pages.map((page) => new DOMParser().parseFromString(page, "image/svg+xml").documentElement);

function say(remarks) {
  $("print-remarks").replaceChildren(...remarks.map((text) => element("li", {}, sentence(text))));
}

async function draw() {
  const request = (asked = { ...job.request, printing: options() });
  const { path } = job;
  $("print-now").disabled = $("print-pdf").disabled = true;
  // The server cannot be told to drop a layout, so each waits for the last, and only the latest is asked for.
  drawing = drawing.then(
    () => request === asked && call(path, request).catch(({ message }) => ({ pages: [], remarks: [message] })),
  );
  const { pages, remarks } = await drawing;
  if (request !== asked) return;
  say(remarks);
  const drawn = pictures(pages);
  $("print-pages").replaceChildren(...drawn);
  $("printout").replaceChildren(...drawn.map((page) => page.cloneNode(true)));
  $("printout").dataset.paper = request.printing.paper;
  $("print-now").disabled = $("print-pdf").disabled = !pages.length;
}

async function savePdf() {
  try {
    download(`${job.name}.pdf`, bytesOf((await call(job.path, { ...asked, pdf: true })).content));
  } catch ({ message }) {
    say([message]);
  }
}

function take(next) {
  job = next;
  const isLetter = LETTER_COUNTRIES.includes(new Intl.Locale(navigator.language).maximize().region);
  const last = { paper: isLetter ? "letter" : "a4", ...shared.get("printing") };
  for (const field of fields().filter(({ name }) => name in last)) {
    field[field.type === "checkbox" ? "checked" : "value"] = last[field.name];
  }
}

export async function showPages(next) {
  take(next);
  drawing = Promise.resolve();
  $("print-pages").replaceChildren();
  say([]);
  $("print-dialog").showModal();
  await draw();
}

/** For the browser's own Print command, which cannot wait. It prints with the last choices. */
export function preparePages(next) {
  if ($("print-dialog").open) return;
  take(next);
  const printing = options();
  const { pages, message } = callAtOnce(job.path, { ...job.request, printing });
  $("printout").replaceChildren(...(pages ? pictures(pages) : [sentence(message)]));
  $("printout").dataset.paper = printing.paper;
}

$("print-form").addEventListener("input", () => {
  shared.set("printing", valuesOf($("print-form")));
  draw();
});
$("print-now").addEventListener("click", () => print());
$("print-pdf").addEventListener("click", savePdf);
