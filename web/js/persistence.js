// Says when the browser will not promise to keep what is stored. Safari, for one, deletes a site's
// storage after seven days without a visit, unless the site is installed.

import { exportBackup } from "./backup.js";
import { button, findAll, make } from "./dom.js";
import { read, write } from "./store.js";
import { start } from "./transport.js";
import { say } from "./words.js";

const ASKED = "sumsmith/persist";

/** @type {(Event & { prompt?: () => unknown }) | undefined} the browser's own offer to install the site */
let installOffer;
addEventListener("beforeinstallprompt", (event) => {
  installOffer = event;
  warnIfAtRisk();
});

/** The warning stands where games and progress are listed, and never interrupts a game. */
export async function warnIfAtRisk() {
  if (read(ASKED) === null) return;
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const isSafe = isInstalled || (await navigator.storage?.persisted?.().catch(() => false));
  for (const place of findAll(".at-risk")) {
    place.hidden = Boolean(isSafe);
    const words = make("p", {}, say("web-storage-at-risk"));
    if (start.engine === "worker") {
      words.append(" ", say("web-storage-install"));
    }
    place.replaceChildren(words, button(say("web-storage-export"), exportBackup, { class: "link" }));
    if (installOffer) place.append(button(say("web-install"), () => installOffer?.prompt?.(), { class: "link" }));
  }
}

/** Asks the browser not to clear the storage. Some put that to the user, so it is asked once. */
export async function askToPersist() {
  if (read(ASKED) !== null || !write(ASKED, "asked")) return;
  await navigator.storage?.persist?.().catch(() => false);
  await warnIfAtRisk();
}
