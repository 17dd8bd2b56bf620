// Copying a link to the puzzle in hand.

import { button, find, make } from "./dom.js";
import * as game from "./game.js";
import { notify } from "./notice.js";
import { settings } from "./store.js";
import { start } from "./transport.js";
import { say } from "./words.js";

/** The address of a public copy of the site, or nothing. `sumsmith play --link-address` has the last word. */
export function publicAddress() {
  return start.link_address || settings.address;
}

function setAddress() {
  find('[data-dialog="menu"]').click();
  find('#settings [name="address"]').focus();
}

export async function copyLink() {
  const link = new URL(`#${game.state?.link}`, publicAddress() || location.origin + location.pathname);
  const field = make("input", { readonly: "", value: link.href, "aria-label": say("web-link-field") });
  /** @type {(string | HTMLElement)[]} */
  const rest = [field];
  if (/^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/.test(link.hostname)) {
    const warning = say("web-link-is-local");
    rest.unshift(` ${warning} `, button(say("web-set-address"), setAddress, { class: "link" }));
  }
  try {
    await navigator.clipboard.writeText(link.href);
    notify("good", say("web-link-copied"), ...rest);
  } catch {
    notify("good", say("web-link-copy-by-hand"), ...rest);
    field.select();
  }
}
