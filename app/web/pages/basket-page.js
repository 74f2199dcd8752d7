// The chosen papers, their export, and what to read next.

import { postIds } from "../common/api.js";
import { basketContents, fetchBasket, forgetMissing, forgetTakenOut, takeOut, undoTakingOut } from "../common/basket.js";
import { button, html, section } from "../common/dom.js";
import { downloadClicked } from "../common/downloads.js";
import { exportMenu } from "../common/export-menu.js";
import { errorNotice, notice } from "../common/notices.js";
import { pager } from "../common/pager.js";
import { currentState, navigate } from "../common/router.js";
import { counted } from "../common/wording.js";
import { workList } from "../common/works.js";

const PAGE_SIZE = 50;
const SUGGESTIONS = "10";

function remarks() {
  const { missing, takenOut } = basketContents();
  return [
    takenOut.length > 0 &&
      html(
        "p",
        { class: "chips remark" },
        `${counted(takenOut.length, "paper")} taken out`,
        html("span", {}, button("Undo", undoTakingOut), " ", button("Dismiss", forgetTakenOut)),
      ),
    missing.length > 0 &&
      html(
        "p",
        { class: "chips remark" },
        html("span", {}, `Not in the index now, and so neither counted nor exported: ${missing.join(", ")}`),
        button(missing.length === 1 ? "Forget it" : "Forget them", forgetMissing),
      ),
  ];
}

/**
 * Fills itself, since a large basket makes it slow.
 * @param {string[]} ids
 * @param {AbortSignal} signal
 */
function readNext(ids, signal) {
  const title = "What to read next";
  const body = html("div", {}, html("div", { class: "skeleton" }));
  async function fill() {
    try {
      const { hits } = await postIds("related-to-ids", ids, { limit: SUGGESTIONS }, signal);
      const none = html("p", { class: "none" }, "No work is close to these, by citations or by words.");
      body.replaceChildren(hits.length > 0 ? workList(hits, title) : none);
    } catch (error) {
      body.replaceChildren(errorNotice(error, "h2", () => void fill()));
    }
  }
  void fill();
  return section(title, body);
}

/**
 * The page asked for, or the last one if the basket has shrunk below it.
 * @param {number} page
 * @param {AbortSignal} signal
 * @returns {Promise<import("../common/replies.js").Results & {page: number, pages: number}>}
 */
async function fetchPage(page, signal) {
  const paging = { offset: String((page - 1) * PAGE_SIZE), limit: String(PAGE_SIZE) };
  const reply = await fetchBasket(paging, signal);
  const pages = Math.max(1, Math.ceil(reply.total / PAGE_SIZE));
  return page > pages ? fetchPage(pages, signal) : { ...reply, page, pages };
}

/**
 * @param {URLSearchParams} state
 * @param {AbortSignal} signal
 * @returns {Promise<import("../common/router.js").View>}
 */
export async function basketPage(state, signal) {
  const asked = Math.max(1, Number.parseInt(state.get("page") ?? "", 10) || 1);
  const { hits, seeds: ids = [], page, pages } = await fetchPage(asked, signal);
  const content = html("div", { class: "check-page" });
  if (ids.length === 0) {
    const advice = html("p", {}, "Save any paper to export it with others, and to see what to read next.");
    content.append(notice("h1", "The basket is empty", advice), html("div", {}, remarks()));
    return { title: "Basket", content };
  }
  const menu = exportMenu("show", new URLSearchParams());
  menu.addEventListener("click", (event) => downloadClicked(event, ids.join("\n")));
  content.append(
    html(
      "div",
      { class: "toolbar" },
      html("h1", {}, `${counted(ids.length, "paper")} in the basket`),
      button("Empty it", () => takeOut(ids)),
      menu,
    ),
    html("div", {}, remarks(), html("h2", { class: "unseen" }, "Papers")),
    html("div", {}, workList(hits, "Basket"), pager(state, page, pages)),
    readNext(ids, signal),
  );
  return { title: "Basket", content };
}

addEventListener("basket", () => {
  if (!currentState().has("basket") || !document.querySelector("main h1")) return;
  navigate(location.href);
  // The page is drawn again where the reader was.
  history.replaceState({ scroll: scrollY }, "");
});
