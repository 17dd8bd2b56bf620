// A game, a hint, a save and a PDF in the two other engines.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test as base } from "@playwright/test";
import { startFirefox, startWebKit } from "./drivers.js";
import { expect, linkTo, MONEY, MONEY_ANSWER, startHost } from "./fixtures.js";

for (const [engine, start] of Object.entries({ Firefox: startFirefox, WebKitGTK: startWebKit })) {
  const test = base.extend({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    visit: async ({}, use, info) => {
      const [host, driver] = [await startHost(info.project), await start(info.outputPath("home"))];
      await use({ driver, url: host.url });
      await driver.stop();
      await host.stop();
    },
  });

  test(`a game, a hint, a save and a PDF in ${engine} @core`, async ({ visit: { driver, url } }, info) => {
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
    await press("#hint");
    await sees("#coach", "Where to look");
    await press("#coach .onward");
    await sees("#coach", /M\s=\s1/);
    writeFileSync(info.outputPath("hint.png"), await driver.screenshot());
    await press("#coach .onward");
    await sees(`${letter("M")} .digit`, "1");

    await openMenu();
    const save = await driver.download("#save-game");
    expect(JSON.parse(save.bytes).moves).toHaveLength(1);
    await openMenu();
    const { bytes: input } = await driver.download("#print");
    expect(execFileSync("pdftotext", ["-layout", "-", "-"], { input, encoding: "utf8" })).toMatch(/M\s*O\s*N\s*E\s*Y/);

    await driver.goto("about:blank");
    await driver.goto(url);
    await sees(`${letter("M")} .digit`, "1");
    for (const [name, digit] of Object.entries(MONEY_ANSWER)) {
      await press(`#board .tile[data-name="${name}"] .face`);
      await press(`#pad [data-key="${digit}"]`);
      await sees(`${letter(name)} .digit`, String(digit));
    }
    await sees("#coach", /Solved!.*with 1 hint/);

    await openMenu();
    await driver.upload("#open", save.path);
    await sees(`${letter("S")} .digit`, /^$/);
    await sees(`${letter("M")} .digit`, "1");
  });
}
