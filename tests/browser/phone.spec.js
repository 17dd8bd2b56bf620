// Hints at 360×640.

import { expect, GRID, MONEY, PHONE, test } from "./fixtures.js";

test.use(PHONE);

for (const [kind, puzzle] of Object.entries({
  sum: "CROSS + ROADS = DANGER",
  grid: GRID,
  skeleton: "   **\nx  8*\n  ---\n  ***\n  **\n ----\n ****",
})) {
  test(`hints on a ${kind} keep what they light in sight, and their button in one place`, async ({ game, page }) => {
    const [onward, places] = [game.coach.locator(".onward"), new Set()];
    await game.open(puzzle);
    await game.button("Hint").tap();
    for (let pages = 0; pages < 12; pages++) {
      await expect(onward).toBeEnabled();
      places.add(JSON.stringify(await onward.boundingBox()));
      for (const lit of await page.locator("#board :is(.working, .grid) .square.lit").all()) {
        await expect(lit).toBeInViewport({ ratio: 0.9 });
      }
      await onward.tap();
    }
    expect([...places]).toHaveLength(1);
  });
}

test("a hint names a blank on the board, and its candidates are parted", async ({ game, page }) => {
  await game.open("4□ + □7 = 82");
  const blank = page.locator('#board [data-slot="0"]');
  await expect(blank.locator(".tag")).toBeHidden();
  await game.button("Hint").tap();
  await game.button("Show me why").tap();
  await expect(game.coach).toContainText("a₂");
  await expect(blank.getByText("a₂")).toBeVisible();
  await blank.tap();
  await game.button("Strike").tap();
  for (const digit of "01234789") await page.locator(`#pad [data-key="${digit}"]`).tap();
  await expect(blank.locator(".few")).toHaveText(/^5,\W?6$/);
});

test("a board that is too wide shows that it scrolls, and scrolls to a hint", async ({ game, page }) => {
  await game.open("1234567890123456□ + 1 = 12345678901234568");
  const stage = page.locator("#board .stage");
  await expect(stage).toHaveAttribute("data-more", "→");
  await game.button("Hint").tap();
  await expect(page.locator("#board .square.lit")).toBeInViewport();
  await expect(stage).toHaveAttribute("data-more", "←");
});

test("large text leaves the menu on the screen", async ({ game, page }) => {
  await game.open(MONEY);
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  await expect(game.button("Menu")).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
