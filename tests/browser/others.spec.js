// A game, a hint, a save and a PDF in the two other engines.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { startFirefox, startWebKit } from "./drivers.js";
import { test as base, expect, linkTo, MONEY, MONEY_ANSWER } from "./fixtures.js";

for (const [engine, start] of Object.entries({ Firefox: startFirefox, WebKitGTK: startWebKit })) {
  const test = base.extend({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    driver: async ({}, use, { outputDir }) => {
      mkdirSync(outputDir, { recursive: true });
      const driver = await start(outputDir);
      await use(driver);
      await driver.stop();
    },
  });

  test(`a game, a hint, a save and a PDF in ${engine} @core`, async ({ driver, host: { url } }, info) => {
    const inPage = (selector, property) => () =>
      driver.evaluate(`document.querySelector(${JSON.stringify(selector)})?.${property}`).catch(() => null);
    const sees = (selector, text) => expect.poll(inPage(selector, "textContent")).toMatch(text);
    const press = async (selector) => {
      await expect.poll(inPage(selector, 'matches("[aria-disabled=true], :disabled")')).toBe(false);
      await driver.click(selector);
    };
    const letter = (name) => `#board .cell[data-name="${name}"]`;
    const openMenu = () => press('[data-dialog="menu"]');

    await driver.goto(url + linkTo(MONEY));
    await sees("#game-name", "Alphametic");
    expect(await driver.evaluate("getComputedStyle(document.documentElement).color")).toBe("rgb(31, 42, 51)");
    await press(`${letter("M")} [data-digit="0"]`);
    await press("#hint");
    await sees("#coach", "Where to look");
    await press("#coach .onward");
    await sees("#coach", /M\s=\s1/);
    writeFileSync(info.outputPath("hint.png"), await driver.screenshot());
    await press("#coach .onward");
    await sees(`${letter("M")} .digit`, "1");

    const [save, pdf] = [info.outputPath("sumsmith-game.json"), info.outputPath("puzzle.pdf")];
    await openMenu();
    await press("#save-game");
    await expect(() => expect(JSON.parse(readFileSync(save)).moves).toHaveLength(2)).toPass();
    await openMenu();
    await press("#print");
    const printed = () => execFileSync("pdftotext", ["-layout", pdf, "-"], { encoding: "utf8", stdio: "pipe" });
    await expect(() => expect(printed()).toMatch(/M\s*O\s*N\s*E\s*Y/)).toPass();

    await driver.goto("about:blank");
    await driver.goto(url);
    await sees(`${letter("M")} .digit`, "1");
    for (const [name, digit] of Object.entries(MONEY_ANSWER)) {
      await press(`#board .tile[data-name="${name}"] .frame`);
      await press(`#pad [data-key="${digit}"]`);
      await sees(`${letter(name)} .digit`, String(digit));
    }
    await sees("#coach", /Solved!.*with 1 hint/);

    await openMenu();
    await driver.upload("#open", save);
    await sees(`${letter("S")} .digit`, /^$/);
    await sees(`${letter("M")} .digit`, "1");
  });
}
