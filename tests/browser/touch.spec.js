import { expect, GRID, GRID_ANSWER, MONEY, MONEY_ANSWER, PHONE, test } from "./fixtures.js";

test.use(PHONE);

const key = (page, digit) => page.locator(`#pad [data-key="${digit}"]`);

test("a whole grid by touch @core", async ({ game, page }) => {
  await game.open(GRID);
  // A tap chooses the cell, and leaves the candidate under the finger alone.
  await game.cell("r1c3").tap();
  await game.button("Strike").tap();
  await key(page, 1).tap();
  await game.expectCandidates("r1c3", "2 3 4 5 6 7 8");
  await key(page, 1).tap();
  await game.expectCandidates("r1c3", "1 2 3 4 5 6 7 8");
  await game.button("Strike").tap();

  await game.total("column 2").tap();
  await game.button("Strike out the rest").tap();
  await game.expectCandidates("r1c2", "4 8");
  await game.total("column 2").tap();
  await game.button("Restore").tap();
  await game.expectCandidates("r1c2", "1 2 3 4 5 6 7 8");

  for (const [cell, number] of [...GRID_ANSWER.entries()].filter(([cell]) => cell !== 4)) {
    await page.locator("#board .cell").nth(cell).tap();
    await key(page, number).tap();
  }
  await expect(game.coach).toContainText("Solved!");
});

test("a whole alphametic by touch @core", async ({ game, page }) => {
  await game.open(MONEY);
  await game.button("Hint").tap();
  await expect(game.coach).toContainText("Where to look");
  await game.cell("D").tap();
  await key(page, 3).tap();
  await expect(game.digit("D")).toHaveText("3");
  await game.button("Erase").tap();
  await expect(game.digit("D")).toBeEmpty();
  for (const [letter, digit] of Object.entries(MONEY_ANSWER)) {
    await page.locator(`#board .tile[data-name="${letter}"]`).first().tap();
    await key(page, digit).tap();
  }
  await expect(game.coach).toContainText("Solved!");
});

test("a skeleton multiplication by touch", async ({ game, page }) => {
  await game.open("   **\nx  8*\n  ---\n  ***\n  **\n ----\n ****");
  for (const [blank, digit] of [..."129108961068"].entries()) {
    await page.locator(`#board [data-slot="${blank}"]`).tap();
    await key(page, digit).tap();
  }
  await expect(game.coach).toContainText("Solved!");
});
