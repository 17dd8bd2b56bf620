// A child who does only what the guide says, and taps only beneath the board, finishes each guided puzzle.

import { readdirSync } from "node:fs";
import { expect, inProject, PHONE, test } from "./fixtures.js";

test.use(PHONE);

/** The value that the guide's own reasoning gives the chosen box. Inside a guess it is not the solution's. */
function valueDue({ hint, board }) {
  const changes = hint.after.moves.at(-1);
  return changes.find(({ at }) => at === board.slots[hint.task.slot].name).digit;
}

for (const file of readdirSync(inProject("crates/game/lessons"))) {
  const lesson = file.replace(".txt", "");

  test(`the guide leads through ${lesson}`, async ({ game, page }) => {
    test.slow();
    const isGuidance = (response) => response.request().postData()?.includes('"ask":"hint"');
    let guidance;
    page.on("response", (response) => {
      if (isGuidance(response)) guidance = response.json();
    });
    const instruction = page.locator("#coach:not([aria-busy]) :is(.task, .finish)");
    const tap = async (control) => {
      const before = guidance;
      await control();
      await expect
        .poll(async () => guidance !== before || (await game.coach.locator(".finish").isVisible()), { intervals: [20] })
        .toBe(true);
    };

    await page.goto(`${game.url}#learn/${lesson}`);
    await game.button("Play guided puzzle").tap();
    for (;;) {
      const words = await instruction.textContent();
      if (words.includes("Solved!")) break;
      await expect(page.locator("#board .square.chosen").first()).toHaveClass(/lit/);
      const named = words.match(/\d+/)?.[0];
      if (words.startsWith("Turn on Strike")) {
        if ((await game.button("Strike").getAttribute("aria-pressed")) === "false") await game.button("Strike").tap();
        await tap(() => game.key(named).tap());
      } else if (words.includes("to try it")) {
        await tap(() => game.key(named).tap());
      } else if (words.startsWith("Tap Guess")) {
        await tap(() => game.button("Guess").tap());
      } else if (words.startsWith("Tap Go back")) {
        await tap(() => game.button("Go back").tap());
      } else if (words.startsWith("Go on")) {
        const { hint, squares } = await guidance;
        const whole = String((await game.solution())[hint.task.slot]);
        await tap(() => game.key(whole[String(squares[hint.task.slot].digit).length]).tap());
      } else {
        expect(words).toMatch(/^Tap (your answer|its tile)/);
        const value = valueDue(await guidance);
        const isTyped = (await page.locator("#pad").getAttribute("data-keys")) === "typing";
        await tap(() => game.key(isTyped ? String(value)[0] : value).tap());
      }
    }
  });
}
