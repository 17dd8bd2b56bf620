// Nothing that the player has done is lost, counted twice, or carried into something else.

import { expect, GRID, linkTo, MONEY, test } from "./fixtures.js";

const keptGames = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("/game/")).length);

async function makeTwo(game) {
  await game.page.goto(`${game.url}#make`);
  await game.page.locator("#make-form").getByLabel("Missing digits").check();
  await game.page.getByLabel("How many").fill("2");
  await game.button("Make puzzles").click();
  await expect(game.page.locator("#made .board")).toHaveCount(2);
}

test("a draft outlasts the menu", async ({ game, page }) => {
  const box = page.getByLabel("Puzzle", { exact: true });
  await game.open(MONEY);
  await game.menu("Type in a puzzle");
  await box.fill("TWO + TWO");
  await game.menu("Type in a puzzle");
  await expect(box).toHaveValue("TWO + TWO");
  await game.menu("Edit this puzzle");
  await game.button("Put back what I typed").click();
  await expect(box).toHaveValue("TWO + TWO");
});

test("a double tap on Go back ends one guess, and Redo brings it back as a guess", async ({ game, page }) => {
  await game.open(MONEY);
  for (const [letter, digit] of Object.entries({ S: 8, E: 4 })) {
    await game.button("Guess").click();
    await game.candidate(letter, digit).click({ button: "middle" });
  }
  await expect(page.locator("#guess")).toContainText("2 guesses deep");
  await game.button("Go back").dblclick();
  await expect(game.digit("E")).toBeEmpty();
  await game.button("Redo").click();
  await expect(game.cell("E").locator(".frame")).toHaveAccessibleName("E: 4, a guess");
  await expect(page.locator("#guess")).toContainText("2 guesses deep");
});

test("a hint that is opened again counts once, and a save that is opened again is one game", async ({ game, page }) => {
  await game.open(MONEY);
  for (let time = 0; time < 3; time++) {
    await game.button("Hint").click();
    await game.coach.getByRole("button", { name: "Close" }).click();
  }
  await game.candidate("M", 1).click({ button: "middle" });
  await expect(game.digit("M")).toHaveText("1");
  const save = await game.downloaded(() => game.menu("Save the game"));
  expect(JSON.parse(save).hints).toBe(1);
  await game.open(GRID);
  await game.cell("r1c1").waitFor();
  await game.openFile(save);
  await expect(game.digit("M")).toHaveText("1");
  expect(await keptGames(page)).toBe(2);
});

test("a new set starts with a clean sheet, and a reload keeps the form", async ({ game, page }) => {
  await makeTwo(game);
  await page.getByLabel("Worksheet title").fill("Friday");
  await page.getByLabel("Answer key").selectOption("none");
  await game.button("Make puzzles").click();
  await expect(page.getByLabel("Worksheet title")).toHaveValue("");
  await expect(page.getByLabel("Answer key")).toHaveValue("answers");
  await page.getByText("Grade, technique and more").click();
  await page.getByLabel("Grade", { exact: true }).fill("2");
  await page.reload();
  await expect(page.locator("#make-form").getByLabel("Missing digits")).toBeChecked();
  await expect(page.getByLabel("How many")).toHaveValue("2");
  await expect(page.locator("#make-form").getByText("takes the place of a level")).toBeVisible();
});

test("Cancel during a reload leaves the kept set", async ({ game, page }) => {
  await makeTwo(game);
  const release = await game.holdBack("read");
  await page.reload();
  await game.button("Cancel").click();
  await expect(page.locator("#made li")).toHaveCount(2);
  await expect(game.button("Download PDF")).toBeVisible();
  release();
});

test("the sheet has a preview, and a handout is set from Markdown", async ({ game, page }) => {
  const preview = page.getByAltText("The first page of the worksheet");
  await makeTwo(game);
  await page.getByText("Preview the sheet").click();
  await expect.poll(() => preview.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await page.getByLabel("My own handout").check();
  await page
    .getByLabel("Your handout in Markdown")
    .fill(`# Friday\n\nFrom Dudeney.\n\n\`\`\`puzzle\n${MONEY}\n\`\`\`\n`);
  await game.button("Make puzzles").click();
  await expect(page.locator("#made-note")).toContainText("Your handout is ready");
  expect(String(await game.downloaded(() => game.button("Download PDF").click()))).toMatch(/^%PDF-/);
});

test("each file opens as what it is", async ({ game, page }) => {
  await makeTwo(game);
  await game.openFile(await game.downloaded(() => game.button("As text").click()));
  await expect(page.locator("#made-note")).toHaveText("The file has 2 puzzles.");
  await game.openFile(Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"));
  await expect(game.notice).toContainText("This file is a picture");

  await game.open(MONEY);
  const buffer = await game.downloaded(() => game.menu("Save the game"));
  await page.getByRole("link", { name: "Solve" }).click();
  const choosing = page.waitForEvent("filechooser");
  await page.locator("#solve-open").click();
  await (await choosing).setFiles({ name: "game.json", mimeType: "application/json", buffer });
  await expect(page.locator("#verdict")).toHaveText("Exactly one solution.");
});

test("a link at the end of a sentence opens", async ({ game, page }) => {
  await page.goto(`${game.url}${linkTo(MONEY)}).`);
  await expect(game.cell("S")).toBeVisible();
});
