// Starts the page, and shows the view that the address names.

import "./menu.js";
import "./play.js";
import "./settings.js";
import "./snippet.js";
import "./solve.js";
import { showCourse } from "./course.js";
import { button, closeButton, find, findAll, onClick } from "./dom.js";
import { embeddedDaily, isEmbedded } from "./embedded.js";
import { download } from "./files.js";
import * as game from "./game.js";
import { keepOffline } from "./install.js";
import { showLesson } from "./lesson.js";
import { showMake } from "./make.js";
import { today } from "./new-game.js";
import { clearNotice, isCancelled, notify, report } from "./notice.js";
import { warnIfAtRisk } from "./persistence.js";
import * as store from "./store.js";
import { start } from "./transport.js";
import { say } from "./words.js";

/** The game that was left, or else a first one. */
async function carryOn() {
  const id = store.currentId();
  const { recipe } = store.settings;
  if (!id) return game.begin("new", game.seeded(recipe), { recipe });
  try {
    await game.resume(id);
  } catch (error) {
    if (!(error instanceof Error) || isCancelled(error)) return;
    const rescue = () => download("sumsmith-record.json", store.recordText(id) ?? "", "application/json");
    notify("bad", `${error.message} `, button(say("web-download-record"), rescue, { class: "link" }));
  }
}

/** @param {string} name the part of the address after the # */
function viewFor(name) {
  const isFirstVisit =
    !start.game && !store.keys().some((key) => key.startsWith(store.GAME) || key.startsWith(store.DONE));
  if (name === "" && isFirstVisit) return find("#welcome");
  if (name.startsWith("learn/")) return find("#lesson");
  return findAll(".view:not(#lesson)").find(({ id }) => id === name) ?? find("#play");
}

async function route() {
  const name = location.hash.slice(1);
  const view = viewFor(name);
  for (const each of findAll(".view")) each.hidden = each !== view;
  document.body.dataset.view = view.id;
  const section = view.id === "lesson" ? "#learn" : `#${view.id}`;
  for (const link of findAll("nav a")) link.ariaCurrent = link.getAttribute("href") === section ? "page" : null;
  scrollTo(0, 0);
  if (view.id === "make") await showMake();
  if (view.id === "learn") await showCourse();
  if (view.id === "lesson") await showLesson(name.slice("learn/".length));
  if (view.id === "play") await openGame(name);
}

/** @param {string} name */
async function openGame(name) {
  if (/^p\d+=/.test(name)) {
    history.replaceState(null, "", "#play");
    // If the link is refused, the game that was left opens under the message.
    await game.begin("open", { link: name }).catch(report);
  }
  await ensureGame();
}

/** A frame on another page shows one puzzle and nothing else. It keeps its address, to open the same again. */
async function openEmbedded() {
  document.body.classList.add("embedded");
  document.body.dataset.view = "play";
  find("#play").hidden = false;
  if (embeddedDaily) {
    const { request, origin } = today(embeddedDaily.kind, embeddedDaily.level);
    await game.begin("daily", request, origin);
  } else {
    await game.begin("open", { link: location.hash.slice(1) });
  }
}

async function ensureGame() {
  if (game.state || game.isStarting()) return;
  if (start.game && store.isNewRun(start.run ?? "")) await game.begin("play", { game: start.game }).catch(report);
  if (!game.state) await carryOn();
}

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.querySelector("h2")?.after(closeButton(() => dialog.close()));
  dialog.setAttribute("closedby", "any");
}
for (const opener of findAll("[data-dialog]")) {
  const dialog = find(`#${opener.dataset.dialog}`, HTMLDialogElement);
  opener.addEventListener("click", () => {
    dialog.dispatchEvent(new Event("opening"));
    dialog.showModal();
  });
}
// A browser can't point at a bad value that is folded away, and would refuse the form in silence.
addEventListener(
  "invalid",
  ({ target }) => target instanceof Element && target.closest("details")?.setAttribute("open", ""),
  true,
);
addEventListener("hashchange", () => {
  clearNotice();
  (isEmbedded ? openEmbedded() : route()).catch(report);
});
// Someone new to these puzzles does not expect a click to strike anything out.
onClick("#welcome-learn", () => store.changeSettings({ choosing: true }));
find("#licences").hidden = start.engine !== "worker";

if (isEmbedded) {
  await openEmbedded().catch(report);
} else {
  await route().catch(report);
  // The menu needs the game in every view.
  if (start.game || store.currentId()) await ensureGame().catch(report);
  await warnIfAtRisk();
  if (start.engine === "worker") await keepOffline();
}
