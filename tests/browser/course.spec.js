import { execFileSync } from "node:child_process";
import { expect, GRID, MONEY, PHONE, test } from "./fixtures.js";

const link = (page, name) => page.getByRole("link", { name });

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a newcomer takes the first lesson, and the progress is kept @core", async ({ game, page }) => {
    await page.goto(game.url);
    await link(page, "Take the course").tap();
    await link(page, "Start: One column at a time").tap();
    await game.button("Next step").tap();
    await game.button("Next step").tap();
    await expect(page.locator(".example .blank .digit")).toHaveText(["5", "3"]);

    await game.button("Play guided puzzle").tap();
    await expect(game.coach).toContainText("Your turn");
    await page.locator("#board .blank.lit").tap();
    await page.locator('#pad [data-key="4"]').tap();
    await expect(game.coach).toContainText("A mistake first");
    await page.locator('#pad [data-key="5"]').tap();
    await expect(game.coach).toContainText("tens");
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

test("the whole course can be taken, each puzzle leading to the next", async ({ game, page }) => {
  test.slow();
  await page.goto(`${game.url}#learn`);
  await link(page, "Start:").waitFor();
  const lessons = await page.locator("#course li").count();
  expect(lessons).toBeGreaterThanOrEqual(20);
  await link(page, "Start:").click();
  for (let lesson = 1; lesson <= lessons; lesson++) {
    await expect(page.locator("#lesson .title")).toContainText(`Lesson ${lesson} of`);
    const puzzles = await page.locator(".exercises li").count();
    await game.button("Play guided puzzle").click();
    for (let part = 0; part < puzzles; part++) {
      await expect(page.locator("#play:visible #game-name")).toContainText(part ? `Practice ${part}` : "Guided");
      await game.solveByHand();
      await game.coach.locator(".primary").click();
    }
  }
  await expect(page.locator("#course-progress")).toContainText(`${lessons} of ${lessons} lessons done`);
});

test("a hint links to its lesson, which leads back to the game", async ({ game, page }) => {
  await game.open(MONEY);
  await game.candidate("M", 0).click();
  await game.button("Hint").click();
  await link(page, "Lesson").click();
  await expect(page.locator("#lesson h1")).toHaveText("A longer total starts with 1");
  await link(page, "Back to your game").click();
  await game.expectCandidates("M", "1 2 3 4 5 6 7 8 9");
});

test("a lesson prints with its steps, and its answers on a page of their own", async ({ game, page }) => {
  await page.goto(`${game.url}#learn/one-column`);
  await game.button("Print").waitFor();
  const pages = execFileSync("pdftotext", ["-", "-"], { input: await page.pdf(), encoding: "utf8" }).split("\f");
  expect(pages[0]).toMatch(/The idea.*In the units.*Practice 3/s);
  expect(pages[1]).toMatch(/^Answers.*35 \+ 22 = 57/s);
});

test("a finish suggests the next grade", async ({ game, page }) => {
  await game.open(GRID);
  const grade = Number((await page.locator("#game-level").textContent()).match(/grade (\d+)/)[1]);
  await game.solveByHand();
  await game.button(`Try grade ${grade + 1}`).click();
  await expect(page.locator("#game-level")).toContainText(`grade ${grade + 1}`);
});
