// What the page says is true, and goes when it no longer is.

import { expect, GRID, MONEY, test } from "./fixtures.js";

test("showing the solution asks first, and solving by hand still counts", async ({ game, page }) => {
  await game.open(GRID);
  page.once("dialog", (question) => question.dismiss());
  await game.menu("Show the solution");
  await expect(game.button("Undo")).toBeDisabled();
  await game.reveal();
  await expect(game.coach).toContainText("The solution");
  await game.menu("Start over");
  await expect(game.digit("r1c1")).toBeEmpty();
  await game.solveByHand();
  await expect(game.coach).toContainText("with a look at the solution");
});

test("Check counts what it marks, and keeps the rest when one is mended", async ({ game, page }) => {
  await game.open(MONEY);
  await game.candidate("S", 3).click({ button: "middle" });
  await game.candidate("D", 4).click({ button: "middle" });
  await game.candidate("Y", 2).click();
  await game.button("Check").click();
  await expect(game.coach).toContainText("2 wrong digits and 1 wrongly struck candidate");
  await expect(page.locator("#board .cell.wrong")).toHaveCount(3);
  await game.cell("S").click({ button: "right" });
  await expect(game.coach).toContainText("1 wrong digit and 1 wrongly struck candidate");
  await expect(page.locator("#board .cell.wrong")).toHaveCount(2);
  await game.coach.getByRole("button", { name: "Close" }).click();
  await expect(page.locator("#board .cell.wrong")).toHaveCount(2);
  await game.cell("D").click({ button: "right" });
  await expect(page.locator("#board .cell.wrong")).toHaveCount(1);
});

test("a local link says so, can be pasted, and takes a public address", async ({ game, page }) => {
  const field = page.getByLabel("Link to this puzzle");
  await game.open(MONEY);
  await game.menu("Copy a link");
  await expect(game.notice).toContainText("only on this computer");
  await game.button("Set a public address").click();
  await page.getByLabel("Public address").fill("https://example.org/sums/");
  await page.keyboard.press("Tab");
  await game.button("Copy a link").click();
  await expect(field).toHaveValue(/^https:\/\/example\.org\/sums\/#p1=/);
  await expect(game.notice).not.toContainText("only on this computer");
  const link = await field.inputValue();

  await game.open(GRID);
  await expect(game.notice).toBeEmpty();
  await game.menu("Type in a puzzle");
  await page.getByLabel("Puzzle", { exact: true }).fill(` ${link}\n`);
  await game.button("Play").click();
  await expect(game.cell("S")).toBeVisible();
});

test("Solve drops results and errors when the text changes, and shows a folded bad value", async ({ game, page }) => {
  const [box, rules] = [page.getByLabel("Paste an alphametic"), page.getByText("Other rules", { exact: true })];
  await page.goto(`${game.url}#solve`);
  await game.button("a classic").click();
  await expect(page.locator("#explanation")).toBeVisible();
  await box.fill("A + = B");
  await expect(page.locator("#solve .result:visible")).toHaveCount(0);
  await game.button("Solve").click();
  await expect(page.locator("#solve .notice.bad")).toBeVisible();
  await box.fill(MONEY);
  await expect(page.locator("#solve .notice.bad")).toBeHidden();

  await rules.click();
  await page.locator("#solve").getByLabel("Base").fill("99");
  await rules.click();
  await game.button("Solve").click();
  await expect(page.locator("#solve").getByLabel("Base")).toBeFocused();
});

test("a near reading is a button, and no message names a flag", async ({ game, page }) => {
  await game.open(GRID);
  await game.menu("Type in a puzzle");
  for (const text of ["A + @ = B", "ABCDEF + GHIJK = LMNOPQ", "TWO + TWO = FOUR", "{", "MONEY + MORE = SEND"]) {
    await page.getByLabel("Puzzle", { exact: true }).fill(text);
    await game.button("Play").click();
    await expect(page.locator("#edit .notice")).toBeVisible();
    await expect(page.locator("#edit-form")).not.toContainText(/--\w|`|EOF/);
  }
  await page.locator(".readings p", { hasText: "as a subtraction" }).getByRole("button").click();
  await expect(game.cell("S")).toBeVisible();
});
