import { expect, GRID, MONEY, test } from "./fixtures.js";

test("a bad file opens in the editor, is mended and is saved in the strict format @core", async ({ game, page }) => {
  await game.open(MONEY);
  await game.openFile(GRID.replace(".-9+.", ".-9").replaceAll("\n", "\r\n"));
  await expect(page.locator("#edit")).toContainText(/Line 3, column 4: This row has (1|one) operator/);
  await expect(page.locator("#edit .marker")).toHaveAttribute("data-line", "3");
  // The caret is at the fault.
  await page.keyboard.type("+.");
  await game.button("Play").click();
  await expect(game.digit("r2c2")).toHaveText("9");
  expect(String(await game.downloaded(() => game.menu("Save the puzzle")))).toBe(GRID);
});

test("a file in UTF-16 reads as a clean one", async ({ game }) => {
  await game.open(MONEY);
  await game.openFile(Buffer.from(`\ufeff${GRID}`, "utf16le"));
  await expect(game.digit("r2c2")).toHaveText("9");
});

test("a puzzle with several solutions, or none, is refused with the reason", async ({ game, page }) => {
  await game.open(GRID);
  await game.menu("Edit this puzzle");
  const box = page.getByLabel("Puzzle", { exact: true });
  await expect(box).toHaveValue(GRID.trim());
  for (const [text, reason] of [
    ["TWO + TWO = FOUR", "This puzzle has 7 solutions"],
    [GRID.replace("70", "700"), "no numbers make row 1 come to 700"],
  ]) {
    await box.fill(text);
    await game.button("Play").click();
    await expect(page.locator("#edit")).toContainText(reason);
  }
});

test("what is past a limit is refused", async ({ game }) => {
  await game.open(GRID);
  await game.openFile("A + ".repeat(300_000));
  await expect(game.notice).toContainText("past the limit of 1 MiB");
  await game.openFile(Buffer.alloc(9 << 20, "A"));
  await expect(game.notice).toContainText("8 MiB for a saved game");
  await expect(game.digit("r2c2")).toHaveText("9");
});

test("markup typed as a puzzle stays text @core", async ({ game, page }) => {
  const markup = '<img src="x" id="planted"><b>bold</b>';
  await game.open(MONEY);
  await game.menu("Type in a puzzle");
  await page.getByLabel("Puzzle", { exact: true }).fill(`${markup} + A = B`);
  await game.button("Play").click();
  await expect(page.locator("#edit .notice")).toBeVisible();

  await page.getByLabel("Puzzle", { exact: true }).fill(`${markup.replaceAll("=", " ")}\n${GRID}`);
  await game.button("Play").click();
  // The reader takes the tags for formatting.
  await expect(page.locator("#game-name")).toHaveText("bold");

  const save = JSON.parse(await game.downloaded(() => game.menu("Save the game")));
  await game.openFile(JSON.stringify({ ...save, title: markup }));
  await expect(page.locator("#game-name")).toHaveText(markup);
  await expect(page.locator("#planted, main img, #game-name b")).toHaveCount(0);
});

test("the puzzle being played is printed", async ({ game }) => {
  await game.open(MONEY);
  const pdf = await game.downloaded(() => game.menu("Print (PDF)"));
  expect(String(pdf.subarray(0, 5))).toBe("%PDF-");
});
