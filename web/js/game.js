// The game in hand. Moves go to the engine one at a time, and each reply is kept at once.

/** @import { Recipe } from "./recipe.js" */
/** @import { Origin } from "./store.js" */
/** @import { Save, State } from "./types.js" */
/** @typedef {{ do: string, slot?: number, digit?: number, sum?: number, amends?: boolean }} Move */
import { show } from "./dom.js";
import { isEmbedded } from "./embedded.js";
import { ask } from "./engine.js";
import { clearNotice, notify, sentence } from "./notice.js";
import { askToPersist } from "./persistence.js";
import { forEngine } from "./recipe.js";
import * as store from "./store.js";
import { say } from "./words.js";

/** @type {State | null} */
export let state = null;
/** @type {Origin} */
export let origin = { daily: null };
let id = "";
/** The stored game as this tab last saw it. Any other is the work of another tab. */
let seen = "";
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {AbortController | null} of the game that is being started */
let starting = null;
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

/** @param {Save | undefined} game */
function progress(game) {
  return game ? JSON.stringify({ ...game, seconds: 0 }) : "";
}

function keep() {
  if (!state) return;
  const { game, solved, shown } = state;
  store.keep(id, { ...origin, solved, game });
  seen = progress(store.kept(id)?.game);
  if (solved && !shown) store.markDone(origin);
  if (game.moves.length > 0 && !isEmbedded) askToPersist();
}

/** Writes only the time, and only into a record that is still there and sound. */
export function keepClock() {
  const record = store.kept(id);
  if (state && record) store.keep(id, { ...record, game: { ...record.game, seconds: state.game.seconds } });
}

/**
 * @param {Save | undefined} game
 * @param {AbortController} [control]
 */
function replay(game, control) {
  return ask("play", { game, clearing: store.settings.clearing }, control);
}

/**
 * Takes in what another tab has done to this game.
 * @returns {Promise<boolean>} whether there was anything
 */
async function catchUp() {
  const theirs = store.kept(id)?.game;
  if (!state || !theirs) return false;
  state.game.seconds = Math.max(state.game.seconds, theirs.seconds);
  if (progress(theirs) === seen) return false;
  state = await replay({ ...theirs, seconds: state.game.seconds });
  seen = progress(theirs);
  draw(state, false);
  return true;
}

/**
 * Asks about the game in hand. If another has taken its place by then, the question is cancelled.
 * @template {"play" | "hint" | "check" | "sets"} Question
 * @param {Question} question
 * @param {object | ((game: Save | undefined) => object)} details
 */
export function consult(question, details = {}) {
  const meant = id;
  return inTurn(async () => {
    if (id !== meant) throw new DOMException("the game has been left", "AbortError");
    await catchUp();
    const askNow = () => {
      const more = typeof details === "function" ? details(state?.game) : details;
      return ask(question, { game: state?.game, clearing: store.settings.clearing, ...more });
    };
    let reply = await askNow();
    while (await catchUp()) reply = await askNow();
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
  clearNotice();
  const { amends, ...action } = move;
  return consult("play", { move: action, amends });
}

/**
 * Makes a hint's move, unless the board has changed since the hint was given.
 * @param {Save} before
 * @param {Save} after
 */
export function follow(before, after) {
  clearNotice();
  return consult("play", (/** @type {Save | undefined} */ game) => {
    if (progress(game) !== progress(before)) throw new Error(say("web-hint-is-stale"));
    return { game: after };
  });
}

/**
 * Gets a game ready while the one in hand can still be played, then puts it in its place. Only the
 * latest such call counts.
 * @param {(control: AbortController) => Promise<{ next: State, id?: string, origin: Origin }>} prepare
 */
async function takeUp(prepare) {
  const control = new AbortController();
  starting?.abort();
  starting = control;
  const swap = async (/** @type {Awaited<ReturnType<typeof prepare>>} */ ready) => {
    control.signal.throwIfAborted();
    // A kept game may have been played on while it was got ready.
    const latest = ready.id === undefined ? undefined : store.kept(ready.id)?.game;
    const next = latest && progress(latest) !== progress(ready.next.game) ? await replay(latest) : ready.next;
    keepClock();
    state = next;
    id = ready.id ?? store.newId();
    origin = ready.origin;
    keep();
    draw(next, true);
  };
  try {
    const ready = await prepare(control);
    await inTurn(() => swap(ready));
  } finally {
    if (starting === control) starting = null;
  }
}

export function isStarting() {
  return starting !== null;
}

/**
 * @param {store.Kept & { id: string }} record
 * @param {AbortController} control
 * @param {Partial<Origin>} from
 */
async function reopened({ id, game, daily, lesson, recipe }, control, from = {}) {
  return { next: await replay(game, control), id, origin: { daily, lesson, recipe, ...from } };
}

/** @param {string} id */
export function resume(id) {
  return takeUp((control) => {
    const record = store.kept(id);
    if (record) return reopened({ ...record, id }, control);
    throw new Error(say("web-record-damaged"));
  });
}

/**
 * The kept game that a fresh one would only repeat.
 * @param {Save} fresh
 * @param {Partial<Origin>} from
 */
function keptAlready(fresh, { daily }) {
  const games = store.keptGames();
  if (fresh.moves.length > 0) {
    const isCopy = (/** @type {Save} */ save) =>
      store.positionOf(save) === store.positionOf(fresh) &&
      String(save.guesses ?? fresh.guesses) === String(fresh.guesses);
    return games.find((record) => isCopy(record.game));
  }
  const begun = games.filter((record) => record.game.moves.length > 0);
  const sameDay = begun.find((record) => daily && record.daily === daily);
  return sameDay ?? begun.find((record) => record.game.puzzle === fresh.puzzle && (isEmbedded || !record.solved));
}

/**
 * Starts a game, or goes back to that day's game or to an unfinished one of the same puzzle.
 * @param {"open" | "new" | "daily" | "play"} question
 * @param {object} details
 * @param {Partial<Origin>} from
 */
export function begin(question, details, from = {}) {
  return takeUp(async (control) => {
    const fresh = await ask(question, { clearing: store.settings.clearing, ...details }, control);
    const earlier = keptAlready(fresh.game, from);
    const resumed = earlier && (await reopened(earlier, control, from).catch(() => null));
    return resumed ?? { next: fresh, origin: { daily: null, ...from } };
  });
}

/**
 * Begins a game that the player has just asked for, and turns to it unless they have turned elsewhere.
 * @param {"open" | "new" | "daily"} question
 * @param {object} details
 * @param {Partial<Origin>} from
 */
export async function turnTo(question, details, from = {}) {
  clearNotice();
  const askedAt = location.hash;
  await begin(question, details, from);
  if (location.hash === askedAt) show("play");
  if ("text" in details && !from.lesson) await tellReading(details);
}

/** @param {Recipe} recipe */
export function turnToNew(recipe) {
  return turnTo("new", seeded(recipe), { recipe });
}

/**
 * Says what was assumed or not read in a typed puzzle, since the game keeps none of that.
 * @param {object} typed
 */
async function tellReading(typed) {
  const meant = id;
  const reading = await ask("read", typed).catch(() => null);
  if (reading?.notes.length && id === meant) notify("note", reading.notes.map(sentence).join(" "));
}

export function newSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** @param {Recipe} recipe */
export function seeded(recipe) {
  return { recipe: forEngine(recipe), seed: newSeed() };
}

// The same game may be open in another tab.
store.watch((changed) => changed === id && inTurn(catchUp).catch(() => {}));
