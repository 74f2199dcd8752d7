// The controls that say how a bibliography is to be read, and the server's hints on them.

import { ApiError } from "../common/api.js";
import { checkbox, html } from "../common/dom.js";

/** @typedef {import("./check-job.js").Order} Order */

const ENCODINGS = {
  "": "As declared, or UTF-8",
  "utf-8": "UTF-8",
  "windows-1252": "Latin-1 (windows-1252)",
  "iso-8859-15": "Latin-9",
  "iso-8859-2": "Latin-2",
  "windows-1250": "windows-1250",
  "windows-1251": "windows-1251",
  "koi8-r": "KOI8-R",
  macintosh: "Mac Roman",
  "utf-16le": "UTF-16LE",
  "utf-16be": "UTF-16BE",
  gb18030: "GBK or GB 18030",
  big5: "Big5",
  shift_jis: "Shift JIS",
  "euc-jp": "EUC-JP",
  "euc-kr": "EUC-KR",
};
const PLAIN_TEXT = "Read as plain references";

/**
 * @param {Order} order
 * @param {(reading: Order["reading"]) => void} onChange
 */
export function readingControls({ name, reading }, onChange) {
  const options = Object.entries(ENCODINGS).map(([value, label]) =>
    html("option", { value, selected: value === reading.encoding }, label),
  );
  const encoding = html("select", { id: "encoding" }, options);
  const plain = checkbox({ checked: reading.from === "text" }, report);
  function report() {
    onChange({ encoding: encoding.value, from: plain.checked ? "text" : "" });
  }
  encoding.addEventListener("change", report);
  return html(
    "p",
    { class: "chips" },
    // Pasted text is always sent in UTF-8.
    name && [html("label", { for: encoding.id }, "Encoding"), encoding],
    html("label", { class: "choice" }, plain, PLAIN_TEXT),
  );
}

/**
 * The server's hints name options of the command line, for which the page has these controls.
 * @param {unknown} error
 */
export function withHintForPage(error) {
  if (!(error instanceof ApiError)) return error;
  const hint = error.hint
    .replace("with --encoding", "under “Encoding”")
    .replace(/--encoding ([\w-]+)/u, "$1 under “Encoding”")
    .replace("use --from text", `tick “${PLAIN_TEXT}”`);
  return new ApiError(error.message.replace(/^the bibliography:(\d+)/u, "line $1"), hint, error.status);
}
