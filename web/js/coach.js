// What the panel says besides hints: a sum's sets, the check of the player's work, and refusals.

/** @import { Move } from "./game.js" */
/** @import { Panel } from "./panel.js" */
import { button, capital, counted, make } from "./dom.js";
import * as game from "./game.js";
import { isCancelled } from "./notice.js";

/**
 * @param {Panel} panel
 * @param {unknown} error
 */
export function refuse(panel, error) {
  if (!(error instanceof Error) || isCancelled(error)) return;
  panel.say({ tone: "bad", title: "Not done", body: [make("p", {}, error.message)] });
}

/** @param {Panel} panel */
export function notRight(panel) {
  const body = [make("p", {}, "Something doesn’t add up. Check shows where.")];
  panel.say({ tone: "bad", title: "Full, but not right", body });
}

/**
 * Marks the mistakes, each until it is mended.
 * @param {Panel} panel
 * @param {number[]} [among] those that are marked already
 */
export async function check(panel, among) {
  const { wrong, text } = await game.consult("check", { among });
  const { state } = game;
  if (!state || state.solved || (among && !panel.note)) return;
  const body = [make("p", {}, text)];
  if (wrong.length === 0) return panel.say({ tone: "good", title: among ? "Mended" : "So far, so good", body });
  panel.say({ tone: "bad", title: "Not quite", body, follow: () => check(panel, wrong) });
  // A right digit that clashes with a wrong one is not counted, so it is not marked either.
  const squares = state.squares.map((it, slot) => ({ ...it, fault: wrong.includes(slot) ? "marked wrong" : null }));
  panel.stage.view.update(
    squares,
    state.sums.map((holds) => holds || null),
  );
}

/**
 * Lists a sum's sets, and keeps the list up to date.
 * @param {Panel} panel
 * @param {number} sum
 * @param {(move: Move) => unknown} play
 */
export async function listSets(panel, sum, play, isUpdate = false) {
  const { all, fitting, sets } = await game.consult("sets", { sum });
  const { board } = panel.stage.view;
  if (board.kind !== "grid" || game.state?.solved || (isUpdate && panel.note?.tone !== "sets")) return;
  const { name, cells, signs, total } = board.sums[sum];
  const items = sets.map(({ numbers, fits }) => {
    const text = numbers
      .map((number, place) => `${number} ${signs[place] ?? ""}`)
      .join(" ")
      .trim();
    return make("li", {}, fits ? text : make("s", {}, text, make("span", { class: "unseen" }, ", ruled out")));
  });
  const list = make("ul", { class: "set-list" }, ...items);
  const more = all > sets.length ? [make("p", {}, `The first ${sets.length} are listed.`)] : [];
  const count =
    fitting === all ? counted(all, "set") : `${fitting.toLocaleString("en")} of ${counted(all, "set")} left`;
  const actions = [
    button("Restore", () => play({ do: "restore", sum })),
    button("Strike out the rest", () => play({ do: "narrow", sum }), { class: "primary" }),
  ];
  const [title, focus] = [`${capital(name)} = ${total}: ${count}`, { slots: cells, sums: [sum] }];
  const follow = () => listSets(panel, sum, play, true);
  panel.say({ tone: "sets", title, body: [list, ...more], actions, focus, follow }, isUpdate);
}
