// Copying a link to the puzzle in hand.

import { button, find, make } from "./dom.js";
import { start } from "./engine.js";
import * as game from "./game.js";
import { notify } from "./notice.js";
import { settings } from "./store.js";

function setAddress() {
  find('[data-dialog="menu"]').click();
  find('#settings [name="address"]').focus();
}

export async function copyLink() {
  const link = new URL(`#${game.state?.link}`, start.link_address || settings.address || location.href);
  const field = make("input", { readonly: "", value: link.href, "aria-label": "Link to this puzzle" });
  const isLocal = /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/.test(link.hostname);
  const warning = [
    " It opens only on this computer, though others can paste it into “Type in a puzzle”. ",
    button("Set a public address", setAddress, { class: "link" }),
  ];
  const tell = (/** @type {string} */ first) =>
    notify("good", `${first} It holds the puzzle, and none of your work.`, ...(isLocal ? warning : []), field);
  try {
    await navigator.clipboard.writeText(link.href);
    tell("The link is copied.");
  } catch {
    tell("Copy this link.");
    field.select();
  }
}
