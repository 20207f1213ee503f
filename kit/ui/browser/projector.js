// The projector's window. It has no script of its own: the desk's page keeps it up to date.

import { create, findAll } from "./elements.js";
import { enterFullScreen } from "./full-screen.js";
import { layOut } from "./layout.js";
import { Patcher } from "./patch.js";
import { mayMove } from "./preferences.js";
import { showTimers, TICK_MS } from "./timers.js";

/** @import { Host, Tree } from "./host.js" */
/** @import { Special } from "./patch.js" */

/** @type {Window | null} */
let projector = null;
/** @type {Patcher | undefined} */
let patcher;

export function openProjector() {
  projector = window.open("", "ardoise-projector", "width=1100,height=650");
  // Left open by a page that has gone, it would go on showing what the teacher strikes.
  addEventListener("pagehide", () => projector?.close());
}

/**
 * Shows a tree in the window, if that is open.
 * @param {Tree} tree
 * @param {Host} host
 * @param {Record<string, Special>} specials
 */
export function project(tree, host, specials) {
  if (!projector || projector.closed) return;
  const { body, documentElement } = projector.document;
  if (!body.firstChild) prepare(projector, host.styles());
  documentElement.lang = tree[1].lang;
  body.children[0].classList.toggle("still-motion", !mayMove());
  patcher ??= new Patcher(specials);
  patcher.patch(body.children[0], [tree]);
  fitTables(body);
}

/**
 * @param {Window} page
 * @param {string} css
 */
function prepare(page, css) {
  const { head, body } = page.document;
  const style = create("style", { textContent: css, onload: () => fitTables(body) });
  page.document.title = "Ardoise";
  head.append(style);
  body.className = "ardoise-projector";
  body.append(create("div", { className: "ardoise" }));
  body.addEventListener("dblclick", () => enterFullScreen(body));
  page.addEventListener("resize", () => fitTables(body));
  page.document.fonts.addEventListener("loadingdone", () => fitTables(body));
  page.setInterval(() => showTimers(body), TICK_MS);
}

/**
 * Nobody can scroll a wall, so the names are as large as lets every table show.
 * @param {HTMLElement} body
 */
function fitTables(body) {
  findAll(body, ".ardoise").forEach(layOut);
  const tables = body.querySelector(".groups");
  for (let percent = 170; tables && percent >= 40; percent -= 10) {
    body.style.setProperty("--fit", `${percent}%`);
    if (tables.scrollHeight <= tables.clientHeight) return;
  }
}
