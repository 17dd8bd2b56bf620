import { readFileSync } from "node:fs";
import { expect, GRID, inProject, MONEY, startProgram, test } from "./fixtures.js";

const fixture = (name) => readFileSync(inProject(`tests/fixtures/v1/${name}`), "utf8");

/** The position that the fixtures hold: r1c1 entered, then column 2 narrowed, then r3c3 entered and undone. */
async function expectFixtureGame(game) {
  await expect(game.digit("r1c1")).toHaveText("6");
  await game.expectCandidates("r1c2", "4 8");
  await game.button("Redo").click();
  await expect(game.digit("r3c3")).toHaveText("2");
}

async function playFixtureGame(game) {
  await game.open(GRID);
  await game.candidate("r1c1", 6).click({ button: "middle" });
  await game.total("column 2").click({ button: "middle" });
  await game.candidate("r3c3", 2).click({ button: "middle" });
  await expect(game.digit("r3c3")).toHaveText("2");
  await game.button("Undo").click();
  await expect(game.digit("r3c3")).toBeEmpty();
}

async function plant(game, entries) {
  await game.page.goto(`${game.url}icon.svg`);
  await game.page.evaluate((entries) => Object.assign(localStorage, entries) && null, entries);
  await game.page.goto(game.url);
}

test("the game, its history and the settings survive a reload and a closed tab @core", async ({ game, context }) => {
  await playFixtureGame(game);
  await game.button("Menu").click();
  await game.page.getByLabel("Show the timer").uncheck();
  await game.page.getByLabel("Clear used digits").uncheck();
  await game.page.getByLabel("Dark").check();
  await game.page.reload();
  await game.expectCandidates("r2c1", "1 2 3 4 5 6 7 8 9");
  await expect(game.page.locator("#timer")).toBeEmpty();
  await expect(game.page.locator("html")).toHaveCSS("color-scheme", "dark");

  await game.page.close();
  const again = new game.constructor(await context.newPage(), game.url);
  await again.page.goto(game.url);
  await expectFixtureGame(again);
});

test("the game survives a restart of the server, which opens its puzzle only once", async ({ game, page }) => {
  let server = await startProgram("--port", "0");
  game.url = server.url;
  await playFixtureGame(game);
  await server.stop();
  await game.button("Redo").click();
  await expect(game.coach).toContainText("Sumsmith is not answering");

  server = await startProgram("--port", new URL(game.url).port, MONEY);
  try {
    await page.reload();
    await expect(page.locator("#game-name")).toHaveText("Alphametic");
    await game.button("New game").click();
    await page.getByRole("button", { name: /^3×3 grid/ }).click();
    await expect(game.digit("r1c1")).toHaveText("6");
    await page.reload();
    await expectFixtureGame(game);
  } finally {
    await server.stop();
  }
});

test("two tabs on one game keep in step", async ({ game }) => {
  await game.open(GRID);
  const other = await game.inAnotherTab();
  await other.candidate("r1c1", 6).click({ button: "middle" });
  await expect(game.digit("r1c1")).toHaveText("6");
});

test("a saved game and a copied link open again", async ({ game, page }) => {
  await playFixtureGame(game);
  const save = await game.downloaded(() => game.menu("Save the game"));
  await game.menu("Copy a link");
  const link = await page.getByLabel("Link to this puzzle").inputValue();
  expect(link).toBe(`${game.url}#${fixture("link.txt").trim()}`);
  await game.open(MONEY);
  await expect(page.locator("#game-name")).toHaveText("Alphametic");
  await game.openFile(save);
  await expectFixtureGame(game);
});

test("a link, a saved game and a browser's record of version 1 open @core", async ({ game, page }) => {
  await plant(game, JSON.parse(fixture("storage.json")));
  await expectFixtureGame(game);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");

  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(`${game.url}#${fixture("link.txt").trim()}`);
  await game.expectCandidates("r1c1", "1 2 3 4 5 6 7 8");
  await game.openFile(fixture("game.json"));
  await expectFixtureGame(game);
});

test("a damaged record, file or link gets a message, and the record is left as it was", async ({ game, page }) => {
  const entries = JSON.parse(fixture("storage.json"));
  const key = `sumsmith/game/${entries["sumsmith/current"]}`;
  for (const damaged of [entries[key].slice(0, 200), entries[key].replace("r3c3", "r9c9")]) {
    await plant(game, { ...entries, [key]: damaged });
    await expect(game.notice).toContainText("damaged");
    await game.open(GRID);
    await game.candidate("r1c1", 1).click();
    await game.expectCandidates("r1c1", "2 3 4 5 6 7 8");
    expect(await page.evaluate((key) => localStorage[key], key)).toBe(damaged);
    await page.evaluate(() => sessionStorage.clear() ?? localStorage.clear());
  }
  await game.openFile(fixture("game.json").slice(0, -40));
  await expect(game.notice).toContainText("This saved game is damaged");
  await page.goto(`${game.url}#${fixture("link.txt").slice(0, 30)}`);
  await expect(game.notice).toContainText("This link is damaged or cut short");
  await game.expectCandidates("r1c1", "2 3 4 5 6 7 8");
});

test("a daily puzzle keeps its tick and its digits", async ({ game, page }) => {
  const today = page.getByRole("button", { name: "Today’s grid" });
  const openDaily = async () => {
    await game.button("New game").click();
    await today.click();
    await expect(page.locator("#game-name")).toContainText("Daily");
  };
  await game.open(MONEY);
  await openDaily();
  await game.solveByHand();
  for (let digit = 10; digit < 32; digit++) {
    await game.open(`□□ + 1 = ${digit + 1}`);
    await expect(page.locator("#board .printed")).toHaveText([...`1${digit + 1}`]);
  }
  await openDaily();
  await expect(game.coach).toContainText("Solved!");
  await game.menu("Start over");
  await expect(game.coach).toBeEmpty();
  await game.button("New game").click();
  await expect(today).toHaveClass(/done/);
});

test("unfinished games show their puzzles, and the browser is asked to keep them", async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => sessionStorage.setItem("persisted", "yes");
  });
  for (const puzzle of [MONEY, "TO + GO = OUT"]) {
    await game.open(puzzle);
    await game.cell(puzzle[0]).locator(".frame").press("2");
    await expect(game.digit(puzzle[0])).toHaveText("2");
  }
  await game.open(GRID);
  await game.cell("r1c1").waitFor();
  await game.button("New game").click();
  await expect(page.locator("#unfinished .board").nth(0)).toHaveAccessibleName("TO + GO = OUT");
  await expect(page.locator("#unfinished .board").nth(1)).toHaveAccessibleName(MONEY);
  await expect(page.getByRole("dialog")).toContainText("This browser may delete your games");
  expect(await page.evaluate(() => sessionStorage.persisted)).toBe("yes");
});

test("an export brings everything to another browser, and a damaged one changes nothing", async ({ game, page }) => {
  await playFixtureGame(game);
  await game.button("Menu").click();
  await page.getByLabel("Dark").check();
  const file = await game.downloaded(() => game.button("Export everything").click());
  await page.goto(`${game.url}icon.svg`);
  await page.evaluate(() => sessionStorage.clear() ?? localStorage.clear());
  await page.goto(game.url);
  for (const [content, reason] of [
    [file.subarray(0, 200), "damaged or cut short"],
    [String(file).replace('"version":1', '"version":2'), "from a later Sumsmith"],
    [MONEY, "not a file from"],
  ]) {
    await game.openFile(content, "Import an export");
    await expect(game.notice).toContainText(reason);
  }
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await game.openFile(Buffer.from(`\ufeff${String(file).replace("\n", "\r\n")}`, "utf16le"), "Import an export");
  await expect(game.notice).toContainText("Games added: 1.");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await expectFixtureGame(game);
});

test("an export of version 1 opens whole", async ({ game, page }) => {
  await page.goto(game.url);
  await game.openFile(fixture("export.json"));
  await expect(game.notice).toContainText("Games added: 1. Ticks added: 1.");
  await expectFixtureGame(game);
  await page.getByRole("link", { name: "Learn" }).click();
  await expect(page.locator("#course li").first()).toContainText("1 of 4");
  await expect(page.locator("#solve-text")).toHaveValue("TO + GO = OUT");
});
