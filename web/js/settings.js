// The settings' fields, in the menu and beside the board.

import { capital, fillIn, find, findAll, make, onSubmit } from "./dom.js";
import * as game from "./game.js";
import { publicAddress } from "./link.js";
import { clearNotice, report } from "./notice.js";
import { changeSettings, settings, watchSettings } from "./store.js";
import { start } from "./transport.js";
import { languages } from "./words.js";

const forms = findAll(".settings").filter((form) => form instanceof HTMLFormElement);
let { clearing } = settings;

function apply() {
  for (const form of forms) fillIn(form, { ...settings, address: publicAddress() });
  document.documentElement.dataset.colours = settings.colours;
  if (clearing !== settings.clearing && game.state) game.consult("play").catch(report);
  clearing = settings.clearing;
}

/**
 * Every view has its words from the start, so the page starts again in the new language.
 * @param {string} language empty to follow the browser
 */
function changeLanguage(language) {
  const address = new URL(location.href);
  address.searchParams.delete("language");
  // Where the browser keeps nothing, the address carries the choice.
  if (!changeSettings({ language }) && language) address.searchParams.set("language", language);
  history.replaceState(null, "", address);
  location.reload();
}

const languageList = find('#settings [name="language"]', HTMLSelectElement);
for (const code of languages) {
  const ownName = new Intl.DisplayNames([code], { type: "language" }).of(code) ?? code;
  languageList.append(make("option", { value: code, lang: code }, capital(ownName)));
}
languageList.addEventListener("change", () => changeLanguage(languageList.value));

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
find('#settings [name="address"]', HTMLInputElement).disabled = Boolean(start.link_address);
watchSettings(apply);
apply();
