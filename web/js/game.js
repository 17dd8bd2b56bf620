// The game in hand. Moves go to the engine one at a time, and each reply is kept at once.

/** @import { Recipe } from "./recipe.js" */
/** @import { Save, State } from "./types.js" */
/** @typedef {{ do: string, slot?: number, digit?: number, sum?: number }} Move */
import { show } from "./dom.js";
import { ask } from "./engine.js";
import { clearNotice, notify, sentence } from "./notice.js";
import * as store from "./store.js";

/** @type {State | null} */
export let state = null;
let id = "";
/** @type {string | null} the date and kind, if this is a daily puzzle */
let daily = null;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {(state: State, isNew: boolean) => void} */
let draw = () => {};

/** @param {typeof draw} listener */
export function onChange(listener) {
  draw = listener;
}

/**
 * Runs a task once those before it have ended, so that none works on a stale game.
 * @template Result
 * @param {() => Promise<Result>} task
 */
function inTurn(task) {
  const result = queue.then(task);
  queue = result.catch(() => {});
  return result;
}

function keep() {
  if (!state) return;
  const { game, board, solved } = state;
  store.keep(id, { name: game.title ?? board.name, solved, daily, game });
}

/** Writes only the time, and only into a record that is still there and sound. */
export function keepClock() {
  const record = store.kept(id);
  if (state && record) store.keep(id, { ...record, game: { ...record.game, seconds: state.game.seconds } });
}

/**
 * Asks about the game in hand.
 * @template {"play" | "hint" | "check" | "sets"} Question
 * @param {Question} question
 * @param {object} details
 */
export function consult(question, details = {}) {
  return inTurn(async () => {
    const reply = await ask(question, { game: state?.game, clearing: store.settings.clearing, ...details });
    if (state && "game" in reply) {
      // The clock has run on meanwhile.
      reply.game.seconds = state.game.seconds;
      state = reply;
      keep();
      draw(reply, false);
    }
    return reply;
  });
}

/** @param {Move} move */
export function play(move) {
  return consult("play", { move });
}

/**
 * @param {State} next
 * @param {string} nextId
 * @param {string | null} nextDaily
 */
function takeUp(next, nextId, nextDaily) {
  keepClock();
  [state, id, daily] = [next, nextId, nextDaily];
  keep();
  draw(next, true);
}

/** @param {Save | undefined} game */
function replay(game) {
  return ask("play", { game, clearing: store.settings.clearing });
}

/** @param {string} keptId */
export function resume(keptId) {
  return inTurn(async () => {
    const record = store.kept(keptId);
    if (!record)
      throw new Error(
        "The game that this browser kept is damaged, or from a later Sumsmith. It has been left as it was.",
      );
    takeUp(await replay(record.game), keptId, record.daily);
  });
}

/**
 * Starts a game, or goes back to an unfinished one of the same puzzle.
 * @param {"open" | "new" | "daily" | "play"} question
 * @param {object} details
 * @param {string | null} day
 */
export function begin(question, details, day = null) {
  return inTurn(async () => {
    const fresh = await ask(question, { clearing: store.settings.clearing, ...details });
    const isSame = (/** @type {store.Kept} */ it) =>
      it.game.puzzle === fresh.game.puzzle && fresh.game.moves.length === 0 && store.isUnfinished(it);
    const earlier = store.keptGames().find(isSame);
    const resumed = earlier && (await replay(earlier.game).catch(() => null));
    if (earlier && resumed) takeUp(resumed, earlier.id, day ?? earlier.daily);
    else takeUp(fresh, store.newId(), day);
  });
}

/**
 * Begins a game that the player has just asked for, and turns to it.
 * @param {Parameters<typeof begin>} request
 */
export async function turnTo(...request) {
  clearNotice();
  await begin(...request);
  show("play");
  if (request[0] === "open" && "text" in request[1]) await tellReading(request[1]);
}

/**
 * Says what was assumed or not read in a typed puzzle, since the game keeps none of that.
 * @param {object} typed
 */
async function tellReading(typed) {
  // A saved game is no puzzle's text, and has nothing to tell.
  const reading = await ask("read", typed).catch(() => null);
  if (reading?.notes.length) notify("note", reading.notes.map(sentence).join(" "));
}

/** @param {Recipe} recipe */
export function seeded(recipe) {
  return { recipe, seed: crypto.getRandomValues(new Uint32Array(1))[0] };
}

// The same game may be open in another tab.
store.watch((changed) =>
  inTurn(async () => {
    const theirs = changed === id ? store.kept(id)?.game : null;
    const progress = (/** @type {Save} */ game) => JSON.stringify({ ...game, seconds: 0 });
    if (!state || !theirs) return;
    state.game.seconds = Math.max(state.game.seconds, theirs.seconds);
    if (progress(theirs) === progress(state.game)) return;
    state.game = theirs;
    state = await replay(theirs);
    draw(state, false);
  }).catch(() => {}),
);
