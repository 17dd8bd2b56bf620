// The New game dialog: the daily puzzles, a puzzle to order, and the games left unfinished.

import { picture } from "./board.js";
import { button, clock, closeButton, find, findAll, make, onSubmit, show } from "./dom.js";
import { ask } from "./engine.js";
import * as game from "./game.js";
import { boardName, gameName, rated } from "./names.js";
import { clearNotice, report } from "./notice.js";
import { RecipeForm } from "./recipe.js";
import * as store from "./store.js";
import { locale, say } from "./words.js";

export const DAILY_KINDS = findAll("[data-daily]").map((daily) => daily.dataset.daily ?? "");
const DAILY_LEVEL = "medium";

const dialog = find("#new-game", HTMLDialogElement);
const order = new RecipeForm("#new-form", store.settings.recipe);

/**
 * Today's puzzle of a kind, and the name that its game and its tick are kept under.
 * @param {string} kind
 */
export function today(kind, level = DAILY_LEVEL) {
  const now = new Date();
  const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  const id = `${date.join("-")} ${kind}${level === DAILY_LEVEL ? "" : ` ${level}`}`;
  return { request: { date, recipe: { kind, level } }, origin: { daily: id } };
}

/** @param {Promise<unknown>} starting */
function leaveFor(starting) {
  dialog.close();
  clearNotice();
  starting.catch(report);
}

/**
 * Lists a game that was left, as its board stands.
 * @param {store.Kept & { id: string }} record
 */
async function entry(record) {
  const { id, played, game: save } = record;
  const state = await ask("play", { game: save }).catch(() => null);
  const name = gameName(record, save.title, state ? boardName(state.board) : save.puzzle);
  const when = new Date(played).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  const moves = say("web-moves", { count: save.moves.length - save.undone });
  const resume = button(name, () => leaveFor(game.resume(id).then(() => show("play"))));
  resume.append(make("small", {}, rated(save)), make("small", {}, [moves, clock(save.seconds), when].join(" · ")));
  if (state) {
    const board = picture(state.board, state.squares, save.puzzle);
    board.removeAttribute("tabindex");
    resume.append(board);
  }
  const item = make("li", {}, resume);
  const discard = () => {
    if (!confirm(say("web-discard-question", { name }))) return;
    store.forget(id);
    item.remove();
  };
  item.append(closeButton(discard, say("web-discard", { name })));
  return item;
}

async function listUnfinished() {
  const inHand = game.state ? store.currentId() : null;
  const own = store.ownGameId();
  const isLeft = (/** @type {store.Kept & { id: string }} */ record) =>
    record.id !== inHand && (store.isUnfinished(record) || (record.id === own && !record.solved));
  const records = store.keptGames().filter(isLeft);
  const list = make("ul");
  find("#unfinished").replaceChildren();
  if (records.length > 0) find("#unfinished").append(make("h3", {}, say("web-unfinished")), list);
  for (const record of records) {
    if (!list.isConnected) return;
    list.append(await entry(record));
  }
}

dialog.addEventListener("opening", () => {
  for (const daily of findAll("[data-daily]")) {
    daily.classList.toggle("done", store.isDone(today(daily.dataset.daily ?? "").origin));
  }
  order.listChoices().then(listUnfinished).catch(report);
});
onSubmit(order.form, () => {
  const { recipe } = order;
  leaveFor(game.turnToNew(recipe).then(() => store.changeSettings({ recipe })));
});
for (const daily of findAll("[data-daily]")) {
  daily.addEventListener("click", () => {
    const { request, origin } = today(daily.dataset.daily ?? "");
    leaveFor(game.turnTo("daily", request, origin));
  });
}
