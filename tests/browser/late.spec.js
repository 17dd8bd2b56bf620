// A reply that comes late changes nothing that has happened since.

import { expect, GRID, MONEY, test } from "./fixtures.js";

test("a move made while a new game is being made stays in the old one", async ({ game, page }) => {
  await game.open(MONEY);
  const release = await game.holdBack("new");
  await game.button("New game").click();
  await game.button("Start").click();
  await game.candidate("S", 9).click({ button: "middle" });
  await expect(game.digit("S")).toHaveText("9");
  release();
  await expect(page.locator("#game-name")).toHaveText("3×3 grid");
  await expect(game.button("Undo")).toBeDisabled();
  await game.open(MONEY);
  await expect(game.digit("S")).toHaveText("9");
});

test("a slow hint keeps another tab's move", async ({ game }) => {
  await game.open(GRID);
  const other = await game.inAnotherTab();
  const release = await game.holdBack("hint");
  await game.button("Hint").click();
  await other.candidate("r1c1", 6).click({ button: "middle" });
  await expect(other.digit("r1c1")).toHaveText("6");
  await expect(game.button("Cancel")).toBeVisible();
  release();
  await expect(game.coach).toContainText("Where to look");
  await expect(game.digit("r1c1")).toHaveText("6");
  await other.page.reload();
  await expect(other.digit("r1c1")).toHaveText("6");
});

test("a hint's buttons say that they take no press while its move is being made", async ({ game }) => {
  await game.open(MONEY);
  await game.button("Hint").click();
  await game.readOnTo("Make the move");
  const release = await game.holdBack("play");
  await game.button("Make the move").click();
  await expect(game.button("Make the move")).toBeDisabled();
  await expect(game.button("Hint")).toBeDisabled();
  release();
  await expect(game.button("Another hint")).toBeEnabled();
  await expect(game.button("Hint")).toBeEnabled();
});

test("a second tab keeps the first one's settings", async ({ game, page }) => {
  await game.open(GRID);
  const other = await game.inAnotherTab();
  await game.button("Menu").click();
  await page.getByLabel("Dark").check();
  await other.button("Menu").click();
  await expect(other.page.getByLabel("Dark")).toBeChecked();
  await other.page.getByLabel("Show the timer").uncheck();
  await expect(page.locator("#timer")).toBeEmpty();
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});
