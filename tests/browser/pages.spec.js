import { execFileSync } from "node:child_process";
import { expect, MONEY, test } from "./fixtures.js";

async function solve(game, text) {
  await game.page.goto(`${game.url}#solve`);
  await game.page.getByLabel("Paste an alphametic").fill(text);
  await game.button("Solve").click();
}

test("a pasted sum is read, solved, stepped through and played @core", async ({ game, page }) => {
  await solve(game, "  SEND\n+ MORE\n------\n MONEY");
  await expect(page.locator("#verdict")).toHaveText("Exactly one solution.");
  await expect(page.locator("#solutions .board")).toHaveAccessibleName(/10652/);
  const digits = page.locator("#solve-board .letters .digit");
  await game.button("Next step").click();
  await expect(page.locator(".step-count")).toContainText("Step 1 of");
  await expect(page.locator("#solve-board .lit").first()).toBeVisible();
  await page.locator(".steps > li > button").last().click();
  await expect(digits).toHaveText([..."75160892"]);
  await game.button("Back").click();
  await expect(digits).not.toHaveText([..."75160892"]);
  await game.button("Play it").click();
  await expect(game.cell("S")).toBeVisible();
});

test("a proof is an outline with tables that fold, and the board names its blanks", async ({ game, page }) => {
  await solve(game, "CROSS + ROADS = DANGER");
  await expect(page.locator("#explanation .chip")).toHaveText(/ · grade \d+$/);
  const cases = page.locator(".steps details").first();
  await cases.evaluate((details) => details.removeAttribute("open"));
  await cases.locator("summary").click();
  await expect(cases.getByRole("columnheader").last()).toHaveText("Dead end");
  await cases.getByRole("rowheader").first().getByRole("button").click();
  await expect(page.locator(".step-count")).toContainText("case 1 of");
  await expect(page.locator("#solve-board .guessed").first()).toBeVisible();

  await solve(game, "4□ + □7 = 82");
  await game.button("Next step").click();
  await expect(page.locator(".step-text")).toContainText("a₂ = 5");
  await expect(page.locator("#solve-board .lit .tag").filter({ visible: true })).toHaveText(["a₂"]);
});

test("the answer to a problem's question leads", async ({ game, page }) => {
  await solve(game, "If ABA × CD = CDCD, what is A + B?");
  await expect(page.locator("#verdict")).toContainText("A + B = 1");
  await expect(page.locator("#solve-count")).toContainText("56 solutions");
  await solve(game, "A + B = 9; maximize A - B");
  await expect(page.locator("#verdict")).toHaveText("The largest value of A − B is 9.");
});

test("text that is not understood is refused, and its reading can be edited or solved as it is", async ({
  game,
  page,
}) => {
  const text = "A + B = 9. My aunt frowns on anything round.";
  await solve(game, text);
  await expect(page.locator("#solve .notice.bad")).toBeVisible();
  await expect(page.locator("#findings")).toBeHidden();
  await game.button("Solve this").click();
  await expect(page.locator("#verdict")).toContainText("10 solutions");
  await game.button("Put back what I typed").click();
  await expect(page.getByLabel("Paste an alphametic")).toHaveValue(text);
  await game.button("Solve").click();
  await page.getByLabel("What was read").fill("A + B = 9; A > 0; B > 0");
  await game.button("Solve this").click();
  await expect(page.locator("#verdict")).toHaveText("8 solutions.");
});

test("what was not read of a puzzle with one solution is shown, as text", async ({ game, page }) => {
  await solve(game, `${MONEY}. My aunt likes puzzles & tea.`);
  await expect(page.locator("#solve-notes")).toContainText("My aunt likes puzzles & tea.");
  await game.button("Play it").click();
  await expect(game.cell("S")).toBeVisible();
  await expect(page.locator("#notices")).toContainText("aunt");
});

test("several solutions, none, another base and a fault", async ({ game, page }) => {
  await solve(game, "TWO + TWO = FOUR");
  await expect(page.locator("#solutions button")).toHaveCount(7);
  await solve(game, "AB + AB = ABCDE");
  await expect(page.locator("#verdict")).toContainText("No solution: the total ABCDE is too long");
  await solve(game, "SEND +\n= MONEY)");
  await expect(page.locator("#solve .marker")).toBeVisible();
  await page.getByText("Other rules", { exact: true }).click();
  await page.locator("#solve").getByLabel("Base").fill("16");
  await solve(game, MONEY);
  await expect(page.locator("#verdict")).toHaveText("28 solutions. Here are 10.");
});

test("a hard puzzle leaves the page alive, and keeps what was found when it is cancelled @core", async ({
  game,
  page,
}) => {
  await solve(game, "ABCDEFGH + IJKLMNOP = QRSTUVWX; base 36");
  await expect(page.locator("#verdict")).toHaveText("Solving…");
  await expect(page.locator("#solutions button")).toHaveCount(10);
  await game.button("Cancel").click();
  await expect(page.locator("#verdict")).toContainText("Stopped with at least");
  await expect(page.locator("#solutions button")).toHaveCount(10);
  await solve(game, MONEY);
  await expect(page.locator("#verdict")).toHaveText("Exactly one solution.");
});

test("puzzles are made by theme, and download as a worksheet @core", async ({ game, page }) => {
  const form = page.locator("#make-form");
  await page.goto(`${game.url}#make`);
  await form.getByLabel("Theme").selectOption("animals");
  await form.getByLabel("Medium").check();
  await form.getByLabel("How many").fill("3");
  await game.button("Make puzzles").click();
  await expect(page.locator("#made .chip")).toHaveText([/^Medium/, /^Medium/, /^Medium/]);

  await page.getByLabel("Worksheet title").fill("<b>Friday</b>");
  const input = await game.downloaded(() => game.button("Download PDF").click());
  const text = execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" });
  expect(text).toContain("<b>Friday</b>");
  expect(text).toContain("Answer");
  await game.button("Play puzzle 2").click();
  await expect(page.locator("#game-level")).toContainText("Medium");
});

test("puzzles are made from the user's own words", async ({ game, page }) => {
  await page.goto(`${game.url}#make`);
  await page.getByLabel("Or your own words").fill("send, more, money, r2d2");
  await page.getByLabel("How many").fill("1");
  await game.button("Make puzzles").click();
  await expect(page.locator("#made .board")).toHaveAccessibleName(/= money/i);
  await expect(page.locator("#made-remarks")).toContainText("r2d2");
});
