// Controls for what is too long for an address: a field that takes text or files, and a download that posts it.

import { apiUrl, getFile } from "./api.js";
import { announce, button, html } from "./dom.js";
import { save } from "./downloads.js";
import { errorNotice } from "./notices.js";

/**
 * A button that chooses files, which can also be dropped on `zone`. The browser's own control is kept out of
 * sight, since it says "No file chosen" once it is cleared.
 * @param {HTMLElement} zone
 * @param {{label: string, multiple?: boolean}} options
 * @param {(files: File[]) => void} take If it takes several, it lists them itself.
 */
export function filePicker(zone, { label, multiple }, take) {
  const picker = html("input", { type: "file", class: "unseen", multiple, "aria-label": label });
  const taken = html("span", { class: "name" });

  /** @param {File[]} files */
  function receive(files) {
    if (!multiple) taken.textContent = files[0].name;
    take(files);
  }

  picker.addEventListener("change", () => {
    if (picker.files?.length) receive([...picker.files]);
    // So that the same file can be chosen again.
    picker.value = "";
  });
  zone.addEventListener("input", ({ target }) => target instanceof HTMLTextAreaElement && taken.replaceChildren());
  zone.addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  zone.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    receive([...event.dataTransfer.files]);
  });
  return [html("label", { class: "button picker" }, multiple ? "Choose files" : "Choose a file", picker), taken];
}

/**
 * A box to paste in, on which files can be dropped, with a picker for them.
 * @param {{id: string, label: string, placeholder: string, multiple?: boolean}} options
 * @param {(files: File[]) => void} take
 */
export function intakeField({ id, label, placeholder, multiple }, take) {
  const text = html("textarea", { id, rows: 7, spellcheck: "false", placeholder });
  const element = html("div", { class: "intake" }, html("label", { for: id, class: "eyebrow" }, label), text);
  const picker = filePicker(element, { label: `${label} from a file`, multiple }, take);
  element.append(html("p", { class: "chips" }, picker));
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
