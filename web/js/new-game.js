// The New game dialog: the daily puzzles, a puzzle to order, and the games left unfinished.

import { button, clock, closeButton, counted, find, findAll, make, onSubmit, rated, show } from "./dom.js";
import * as game from "./game.js";
import { clearNotice, report } from "./notice.js";
import { RecipeForm } from "./recipe.js";
import * as store from "./store.js";

const dialog = find("#new-game", HTMLDialogElement);
const order = new RecipeForm("#new-form", store.settings.recipe);

/** @param {HTMLElement} daily */
function today(daily) {
  const now = new Date();
  const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return { date, kind: daily.dataset.daily, id: `${date.join("-")} ${daily.dataset.daily}` };
}

/** @param {Promise<unknown>} starting */
function leaveFor(starting) {
  dialog.close();
  clearNotice();
  starting.catch(report);
}

/** @param {ReturnType<typeof store.keptGames>[number]} kept */
function unfinished({ id, name, played, game: save }) {
  const when = new Date(played).toLocaleString("en", {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
  const progress = [counted(save.moves.length - save.undone, "move"), clock(save.seconds), when];
  const resume = button(name, () => leaveFor(game.resume(id).then(() => show("play"))));
  resume.append(
    make("small", {}, rated(save)),
    make("small", {}, progress.join(" · ")),
    make("code", { class: save.puzzle.includes("\n") ? "drawn" : undefined }, save.puzzle.replaceAll("#", " ")),
  );
  const discard = () => {
    if (!confirm(`Discard this game of “${name}”?`)) return;
    store.forget(id);
    refresh();
  };
  return make("li", {}, resume, closeButton(discard, `Discard ${name}`));
}

function refresh() {
  const games = store.keptGames();
  for (const daily of findAll("[data-daily]")) daily.classList.toggle("done", store.isDone({ daily: today(daily).id }));
  const left = games.filter((it) => store.isUnfinished(it) && !(game.state && it.id === store.currentId()));
  const list = [make("h3", {}, "Unfinished games"), make("ul", {}, ...left.map(unfinished))];
  find("#unfinished").replaceChildren(...(left.length > 0 ? list : []));
  order.listThemes().catch(report);
}

dialog.addEventListener("opening", refresh);
onSubmit(order.form, () => {
  const { recipe } = order;
  leaveFor(game.turnTo("new", game.seeded(recipe), { recipe }).then(() => store.changeSettings({ recipe })));
});
for (const daily of findAll("[data-daily]")) {
  daily.addEventListener("click", () => {
    const { date, kind, id } = today(daily);
    leaveFor(game.turnTo("daily", { date, kind }, { daily: id }));
  });
}
