import { expect, GRID, GRID_ANSWER, MONEY, MONEY_ANSWER, test } from "./fixtures.js";

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function tabTo(page, target) {
  const isThere = () => target.evaluate((element) => element.contains(document.activeElement));
  for (let tabs = 0; tabs < 40 && !(await isThere()); tabs++) await press(page, "Tab");
  expect(await isThere()).toBe(true);
}

test("a whole grid by keyboard @core", async ({ game, page }) => {
  await game.open(GRID);
  await tabTo(page, page.locator("#board"));
  await press(page, "Shift+Digit2", "Space", "3", "Space");
  await game.expectCandidates("r1c1", "1 4 5 6 7 8");
  await press(page, "Shift+Digit2");
  await game.expectCandidates("r1c1", "1 2 4 5 6 7 8");

  await press(page, "ArrowRight", "ArrowDown", "ArrowDown", "ArrowDown", "Enter");
  await expect(game.coach).toContainText("Column 2 = 288: 2 sets");
  await press(page, "-");
  await game.expectCandidates("r3c2", "4 8");
  await press(page, "+");
  await game.expectCandidates("r3c2", "1 2 3 4 5 6 7 8");
  await press(page, "Control+z");
  await game.expectCandidates("r3c2", "4 8");

  await press(page, "ArrowUp", "ArrowUp", "ArrowUp", "ArrowLeft");
  for (const [cell, number] of GRID_ANSWER.entries()) {
    if (cell !== 4) await press(page, String(number));
    await press(page, ...(cell % 3 < 2 ? ["ArrowRight"] : ["ArrowLeft", "ArrowLeft", "ArrowDown"]));
  }
  await expect(game.coach).toContainText("Solved!");
  await tabTo(page, game.button("Next puzzle"));
  await press(page, "Enter");
  await expect(game.coach).toBeEmpty();
});

test("a whole alphametic by keyboard @core", async ({ game, page }) => {
  await game.open(MONEY);
  await tabTo(page, page.locator("#board"));
  await press(page, "ArrowUp", "0");
  await expect(page.getByLabel("Carry into column 4 from the right: 0")).toBeFocused();
  await press(page, "e", "4");
  await expect(page.locator('#board .tile[data-name="E"] .digit')).toHaveText(["4", "4", "4"]);
  await expect(game.button("4, used by E")).toBeVisible();
  await press(page, "Delete", "?");
  await expect(game.coach).toContainText("Where to look");
  await press(page, "Escape");
  await expect(game.coach).toBeEmpty();

  await page.keyboard.type(Object.entries(MONEY_ANSWER).flat().join("").toLowerCase());
  await expect(game.coach).toContainText("with 1 hint");
});

test("a larger grid takes numbers of two digits", async ({ game, page }) => {
  await game.open(".+.+3+4=10\n+#+#+#+\n5+6+7+8=26\n+#+#+#+\n9+10+11+12=42\n+#+#+#+\n13+14+15+.=58\n28#32#36#40");
  await press(page, "1", "6");
  await expect(game.digit("r1c1")).toHaveText("16");
  await press(page, "1");
  await expect(game.digit("r1c1")).toHaveText("1");
});

test("the menu and a new game by keyboard", async ({ game, page }) => {
  await game.open(GRID);
  await tabTo(page, game.button("Menu"));
  await press(page, "Enter");
  await tabTo(page, game.button("Show the solution"));
  page.once("dialog", (question) => question.accept());
  await press(page, "Enter");
  await expect(game.digit("r1c1")).toHaveText("6");
  await tabTo(page, game.button("New game"));
  await press(page, "Enter");
  await tabTo(page, page.getByRole("dialog").getByLabel("Grid", { exact: true }));
  await press(page, "ArrowRight", "ArrowRight", "Enter");
  await expect(page.locator("#game-name")).toHaveText("Alphametic");
});

test("shortcuts and digits work on Cyrillic and Arabic keyboards", async ({ game, page }) => {
  const send = (key, code, more) => page.locator("body").dispatchEvent("keydown", { key, code, ...more });
  await game.open(MONEY);
  await send("ь", "KeyM");
  await send("١", "Digit1");
  await expect(game.digit("M")).toHaveText("1");
  await send("я", "KeyZ", { ctrlKey: true });
  await expect(game.digit("M")).toBeEmpty();
  await send("غ", "KeyY", { ctrlKey: true });
  await expect(game.digit("M")).toHaveText("1");
  await send("؟", "Slash", { shiftKey: true });
  await expect(game.coach).toContainText("Where to look");
});
