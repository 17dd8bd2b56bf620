// The settings' fields, in the menu and beside the board.

import { fillIn, find, findAll, onSubmit } from "./dom.js";
import { start } from "./engine.js";
import * as game from "./game.js";
import { clearNotice, report } from "./notice.js";
import { changeSettings, settings, watchSettings } from "./store.js";

const forms = findAll(".settings").filter((form) => form instanceof HTMLFormElement);
let { clearing } = settings;

function apply() {
  for (const form of forms) fillIn(form, { ...settings, address: start.link_address || settings.address });
  document.documentElement.dataset.colours = settings.colours;
  if (clearing !== settings.clearing && game.state) game.consult("play").catch(report);
  ({ clearing } = settings);
}

for (const form of forms) {
  onSubmit(form, () => {});
  // Only the field that was changed is written, since another tab may have changed the others.
  form.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.reportValidity()) return;
    // A link that is on show may have the old address.
    if (target.name === "address") clearNotice();
    changeSettings({ [target.name]: target.type === "checkbox" ? target.checked : target.value });
  });
}
// `sumsmith play --link-address` has the last word.
find('#settings [name="address"]', HTMLInputElement).disabled = Boolean(start.link_address);
watchSettings(apply);
apply();
