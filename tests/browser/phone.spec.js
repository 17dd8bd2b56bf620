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
      for (const lit of await page.locator("#board :is(.working, .shape) .square.lit").all()) {
        await expect(lit).toBeInViewport({ ratio: 0.9 });
      }
      await onward.tap();
    }
    expect([...places]).toHaveLength(1);
  });
}

test("a hint names a blank on the board, and its candidates are parted", async ({ game, page }) => {
  await game.open("4□ * 3 = □35");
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

test("with a hint open, a long division keeps letters that can be read", async ({ game, page }) => {
  await game.open(
    "       □□A□\n   --------\n□A□)□□□□A□□\n    □□AA\n    ----\n     □□□A\n      □□A\n     ----\n      □□□□\n      □A□□\n      ----\n       □□□□\n       □□□□\n       ----\n          0",
  );
  await game.button("Hint").tap();
  await game.button("Show me why").tap();
  const size = await page
    .locator("#board .tile .name")
    .first()
    .evaluate((name) => getComputedStyle(name).fontSize);
  expect(Number.parseFloat(size)).toBeGreaterThanOrEqual(14);
});

test("the candidates of a 4×4 grid never run together", async ({ game, page }) => {
  await game.open(".+.+3+4=10\n+#+#+#+\n5+6+7+8=26\n+#+#+#+\n9+10+11+12=42\n+#+#+#+\n13+14+.+.=58\n28#32#36#40");
  await expect(page.locator("#board .cell:not(.given)").first().locator(".candidate:visible")).toHaveText([
    "1",
    "2",
    "15",
    "16",
  ]);
});

test("on its side, a phone shows every button beside a hint", async ({ game, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await game.open(GRID);
  await game.button("Guess").tap();
  await game.button("Hint").tap();
  await game.button("Show me why").tap();
  for (const control of await page.locator("#dock button:visible").all())
    await expect(control).toBeInViewport({ ratio: 0.99 });
});

test("Solve's box wraps prose, and keeps the lines of a drawn puzzle", async ({ game, page }) => {
  await page.goto(`${game.url}#solve`);
  const box = page.getByLabel("Paste an alphametic");
  await box.fill("The four-digit number 4A5B is divisible by 45. What is the largest value of A?");
  expect(await box.evaluate((area) => area.scrollWidth <= area.clientWidth)).toBe(true);
  await box.fill(GRID);
  await expect(box).toHaveAttribute("wrap", "off");
});
