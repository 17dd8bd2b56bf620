// The board holds only marks that the player meant.

import { expect, GRID, MONEY, test } from "./fixtures.js";

test("a cell can be chosen without a strike", async ({ game, page }) => {
  await game.open(GRID);
  await game.candidate("r1c2", 5).click({ modifiers: ["Control"] });
  await expect(game.cell("r1c2")).toHaveClass(/chosen/);
  await page.getByLabel("A first click only chooses").check();
  await game.candidate("r1c3", 5).click();
  await game.candidate("r1c3", 4).click();
  await game.expectCandidates("r1c3", "1 2 3 5 6 7 8");
  await game.expectCandidates("r1c2", "1 2 3 4 5 6 7 8");
});

test("one Undo takes back a double click whole", async ({ game }) => {
  await game.open(GRID);
  await game.candidate("r1c1", 6).dblclick();
  await expect(game.digit("r1c1")).toHaveText("6");
  await game.button("Undo").click();
  await game.expectCandidates("r1c1", "1 2 3 4 5 6 7 8");
});

test("a cleared candidate is not struck unseen", async ({ game, page }) => {
  await game.open(GRID);
  await game.candidate("r1c1", 6).click({ button: "middle" });
  await game.expectCandidates("r1c2", "1 2 3 4 5 7 8");
  await game.candidate("r1c2", 6).click();
  await page.keyboard.press("Shift+Digit6");
  await expect(game.coach).toContainText("That digit is in row 1, column 1");
  await game.cell("r1c1").click({ button: "right" });
  await game.expectCandidates("r1c2", "1 2 3 4 5 6 7 8");
});

test("a double click on a hint's button turns one page", async ({ game }) => {
  await game.open(MONEY);
  await game.button("Hint").dblclick();
  await expect(game.coach).toContainText("Where to look");
  await game.button("Show me why").dblclick();
  await expect(game.coach.getByRole("heading")).toHaveText(/^The reasoning(, 1 of \d+)?$/);
});

test("one guess stands inside another", async ({ game, page }) => {
  await game.open(MONEY);
  for (const letter of ["S", "E"]) {
    await game.button("Guess").click();
    await game.candidate(letter, letter === "S" ? 8 : 4).click({ button: "middle" });
  }
  await expect(page.locator("#guess")).toContainText("2 guesses deep");
  await game.button("Go back").click();
  await expect(game.digit("E")).toBeEmpty();
  await expect(game.cell("S").locator(".frame")).toHaveAccessibleName("S: 8, a guess");
  await game.button("Go back").click();
  await expect(game.digit("S")).toBeEmpty();
  await expect(page.locator("#guess")).toBeHidden();
});

test("a sum's sets stay open, and follow each strike", async ({ game }) => {
  await game.open(GRID);
  await game.total("column 2").click();
  await game.candidate("r1c2", 4).click();
  await expect(game.coach).toContainText("1 of 2 sets left");
});
