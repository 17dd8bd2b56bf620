// Boards of whole numbers, on a phone.

import { CROSS_MATH, expect, PHONE, test } from "./fixtures.js";

test.use(PHONE);

const WALL = "wall\n120\n? ?\n30 ? 50";
const KINDS = [
  "Missing number",
  "Missing signs",
  "Pictures",
  "Cross-math",
  "Number wall",
  "Magic square",
  "Magic triangle",
];

for (const kind of KINDS) {
  test(`a new game of ${kind} fits the screen, gives a hint and is finished by touch`, async ({ game, page }) => {
    await game.open("4□ + □7 = 82");
    await game.button("New game").tap();
    await page.getByRole("dialog").getByLabel(kind, { exact: true }).check();
    await game.button("Start").tap();
    await expect(page.locator("#game-name")).toHaveText(kind);
    for (const square of await page.locator("#board .square").all()) await expect(square).toBeInViewport({ ratio: 1 });
    await game.button("Hint").tap();
    await expect(game.coach).toContainText("Where to look");
    for (const [slot, value] of (await game.solution()).entries()) {
      await game.slot(slot).tap();
      await game.tapValue(value);
    }
    await expect(game.coach).toContainText("Solved!");
  });
}

test("a number of several digits is typed, checked and undone whole @core", async ({ game, page }) => {
  await game.open(WALL);
  await game.tapValue(50);
  await game.slot(1).tap();
  await game.tapValue(65);
  await expect(page.getByRole("img", { name: /rick 1 of row 1.*wrong/ })).toBeVisible();
  await game.button("Check").tap();
  await expect(page.locator("#board .square.wrong")).toHaveText(/65/);
  await game.button("Undo").tap();
  await expect(page.locator("#board .digit")).toHaveText(["50", "", ""]);
  await game.tapValue(70);
  await expect(page.getByRole("img", { name: /rick 1 of row 1.*right/ })).toBeVisible();
});

test("notes are pencilled in, and outlast a reload", async ({ game, page }) => {
  await game.open(WALL);
  await game.button("Note").tap();
  await game.tapValue(45);
  await game.slot(0).tap();
  await game.tapValue(8);
  await expect(game.slot(0).locator(".frame")).toHaveAccessibleName(/notes 8 45/);
  await page.reload();
  await expect(game.slot(0).locator(".few")).toHaveText(/^8,\W?45$/);
});

test("a tile is dragged to its box, and equal tiles are used one by one", async ({ game, page }) => {
  await game.open(`${CROSS_MATH}\nNumbers: 2 3 8 8`);
  await game.key(8).dragTo(game.slot(3));
  await expect(game.slot(3).locator(".digit")).toHaveText("8");
  await expect(page.locator("#pad .used")).toHaveCount(1);
  await game.slot(0).tap();
  await game.key(8).tap();
  await expect(page.locator("#pad .used")).toHaveCount(2);
});

test("signs and numbers are typed on a keyboard", async ({ game }) => {
  for (const puzzle of ["signs: 18 ? 12 ? 4 ? 5 = 59", WALL]) {
    await game.page.goto("about:blank");
    await game.open(puzzle);
    await game.solveByHand();
  }
});

test("there is a daily cross-math, with tiles", async ({ game, page }) => {
  await game.open(WALL);
  await game.button("New game").tap();
  await game.button("Today’s cross-math").tap();
  await expect(page.locator("#game-name")).toContainText("Daily");
  await expect(page.locator("#pad")).toHaveAttribute("data-keys", "tiles");
});
