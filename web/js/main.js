// Starts the page, and shows the view that the address names.

import "./new-game.js";
import "./play.js";
import "./solve.js";
import { button, closeButton, find, findAll } from "./dom.js";
import { start } from "./engine.js";
import { download } from "./files.js";
import * as game from "./game.js";
import { showMake } from "./make.js";
import { clearNotice, isCancelled, notify, report } from "./notice.js";
import * as store from "./store.js";

/** The game that was left, or else a first one. */
async function carryOn() {
  const id = store.currentId();
  if (!id) return game.begin("new", game.seeded(store.settings.recipe));
  try {
    await game.resume(id);
  } catch (error) {
    if (!(error instanceof Error) || isCancelled(error)) return;
    const rescue = () => download("sumsmith-record.json", store.recordText(id) ?? "", "application/json");
    notify("bad", `${error.message} `, button("Download it", rescue, { class: "link" }));
  }
}

async function route() {
  const name = location.hash.slice(1);
  const view = findAll(".view").find(({ id }) => id === name) ?? find("#play");
  for (const each of findAll(".view")) each.hidden = each !== view;
  for (const link of findAll("nav a")) link.ariaCurrent = link.getAttribute("href") === `#${view.id}` ? "page" : null;
  scrollTo(0, 0);
  if (view.id === "make") await showMake();
  if (/^p\d+=/.test(name)) {
    if (game.state) clearNotice();
    history.replaceState(null, "", "#play");
    await game.begin("open", { link: name });
  }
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
addEventListener("hashchange", () => route().catch(report));

await route().catch(report);
if (!game.state && start.game && store.isNewRun(start.run ?? "")) {
  await game.begin("play", { game: start.game }).catch(report);
}
if (!game.state) await carryOn().catch(report);
// A site on plain HTTP has no service workers, and works all the same while it can be reached.
if (start.engine === "worker") navigator.serviceWorker?.register("offline.js").catch(() => {});
