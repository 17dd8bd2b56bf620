import { execFileSync } from "node:child_process";
import { expect, GRID, MONEY, PHONE, test } from "./fixtures.js";

const link = (page, name) => page.getByRole("link", { name });

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a newcomer takes the first lesson, and the progress is kept @core", async ({ game, page }) => {
    await page.goto(game.url);
    await link(page, "Take the course").tap();
    await link(page, "Start: One column at a time").tap();
    for (let page = 0; page < 4; page++) await game.button("Next step").tap();
    await expect(page.locator(".example [data-role=blank] .digit")).toHaveText(["5", "3"]);

    await game.button("Play guided puzzle").tap();
    await expect(game.coach).toContainText("Look at the ones. What goes with 2 to make 7?");
    await game.key(4).tap();
    await expect(game.coach).toContainText("4 doesn't work in the yellow box");
    await game.key(5).tap();
    await expect(game.coach).toContainText("Look at the tens");
    await expect(game.slot(1)).toHaveClass(/chosen/);
    await game.readOnTo("Make the move");
    await game.button("Make the move").tap();
    await game.button("Practice 1").tap();
    await expect(page.locator("#game-name")).toContainText("Practice 1");
    await expect(game.coach).toBeEmpty();

    await page.reload();
    await link(page, "Learn").tap();
    await expect(page.locator("#course li").first()).toContainText("1 of 4");
  });
});

test("each puzzle of the course leads to the next, and the last to the end", async ({ game, page }) => {
  const { lessons } = await (await page.request.post(`${game.url}api`, { data: { ask: "course" } })).json();
  const ticks = lessons.slice(0, -2).flatMap(({ id, puzzles }) => puzzles.map((_, part) => `${id}/${part}`));
  await page.goto(`${game.url}icon.svg`);
  await page.evaluate((ticks) => {
    for (const tick of ticks) localStorage[`sumsmith/done/lesson/${tick}`] = '{"version":1}';
  }, ticks);
  await page.goto(`${game.url}#learn`);
  await link(page, "Carry on:").click();
  for (const { title, puzzles } of lessons.slice(-2)) {
    await expect(page.locator("#lesson .title")).toContainText(title);
    await game.button("Play guided puzzle").click();
    for (const part of puzzles.keys()) {
      await expect(page.locator("#play:visible #game-name")).toContainText(part ? `Practice ${part}` : "Guided");
      await game.solveByHand();
      await game.coach.locator(".primary").click();
    }
  }
  await expect(page.locator("#course-progress")).toContainText(`${lessons.length} of ${lessons.length} lessons done`);
});

test("a hint links to its lesson, which leads back to the game", async ({ game, page }) => {
  await game.open(MONEY);
  await game.candidate("M", 0).click();
  await game.button("Hint").click();
  await link(page, "Lesson").click();
  await expect(page.locator("#lesson .title h1")).toHaveText("A longer total starts with 1");
  await game.button("Back to your game").click();
  await game.expectCandidates("M", "1 2 3 4 5 6 7 8 9");
});

async function printedPages(page) {
  const input = await page.pdf();
  return execFileSync("pdftotext", ["-layout", "-", "-"], { input, encoding: "utf8" }).split("\f");
}

test("a lesson prints as a document, whatever steps were taken on the screen", async ({ game, page }) => {
  await page.goto(`${game.url}#learn/one-column`);
  await game.button("Print").waitFor();
  const pages = await printedPages(page);
  expect(pages[0]).toMatch(/The idea.*Look at the ones.*Your turn/s);
  expect(pages.at(-2)).toMatch(/^\s*Answers.*3\s*5.*2\s*2.*5\s*7/s);
  await game.button("Next step").click();
  await game.button("Next step").click();
  expect(await printedPages(page)).toEqual(pages);
});

test("each printed puzzle of a lesson stands over its own rule", async ({ game, page }) => {
  await page.goto(`${game.url}#learn/sets`);
  const rules = page.locator(".handout .to-solve .rule");
  await expect(rules.first()).toContainText("below 0");
  await expect(rules.nth(1)).not.toContainText("below 0");
});

test("after a lesson's puzzle, the player's own game is still there, moves or none", async ({ game, page }) => {
  await game.open(MONEY);
  await link(page, "Learn").click();
  await link(page, "Start:").click();
  await game.button("Play practice 1").click();
  await expect(page.locator("#play:visible #game-name")).toHaveText("Practice 1");
  await game.button("New game").click();
  await expect(page.locator("#unfinished .board")).toHaveAccessibleName(MONEY);
  await page.keyboard.press("Escape");
  await page.goBack();
  await game.button("Back to your game").click();
  await expect(game.cell("S")).toBeVisible();
});

test("a finish suggests the next grade", async ({ game, page }) => {
  await game.open(GRID);
  const grade = Number((await page.locator("#game-level").textContent()).match(/grade (\d+)/)[1]);
  await game.solveByHand();
  await game.button(`Try grade ${grade + 1}`).click();
  await expect(page.locator("#game-level")).toContainText(`grade ${grade + 1}`);
});
