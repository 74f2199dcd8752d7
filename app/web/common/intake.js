// Controls for what is too long for an address: a field that takes text or files, and a download that posts it.

import { apiUrl, getFile } from "./api.js";
import { announce, button, html } from "./dom.js";
import { save } from "./downloads.js";
import { errorNotice } from "./notices.js";

/**
 * A box to paste in, on which files can be dropped, with a picker for them.
 * @param {{id: string, label: string, placeholder: string, multiple?: boolean}} options
 * @param {(files: File[]) => void} take
 */
export function intakeField({ id, label, placeholder, multiple }, take) {
  const text = html("textarea", { id, rows: 7, spellcheck: "false", placeholder });
  const picker = html("input", { type: "file", multiple, "aria-label": `${label} from a file` });
  const element = html(
    "div",
    { class: "intake" },
    html("label", { for: id, class: "eyebrow" }, label),
    text,
    html("p", { class: "chips" }, picker),
  );
  picker.addEventListener("change", () => {
    if (picker.files?.length) take([...picker.files]);
    // So that the same file can be chosen again.
    picker.value = "";
  });
  element.addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  element.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  });
  return { element, text };
}

/**
 * @param {string} label
 * @param {string} fileName
 * @param {() => [...Parameters<typeof apiUrl>, BodyInit]} request A route, its query and the body. Asked
 *   at the click, so that it has the latest choices.
 */
export function postedDownload(label, fileName, request) {
  const control = button(label, download);
  /** @type {HTMLElement | undefined} */
  let failure;

  async function download() {
    if (control.ariaBusy) return;
    failure?.remove();
    control.ariaBusy = "true";
    announce(`Making ${fileName}`);
    try {
      const [route, query, body] = request();
      save(await getFile(apiUrl(route, query), body), fileName);
    } catch (error) {
      failure = errorNotice(error, "h2", () => void download());
      control.parentElement?.after(failure);
    }
    control.ariaBusy = null;
  }

  return control;
}
