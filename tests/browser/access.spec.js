import AxeBuilder from "@axe-core/playwright";
import { CROSS_MATH, expect, GRID, MONEY, PHONE, test } from "./fixtures.js";

for (const [colorScheme, screen] of [
  ["light", PHONE],
  ["dark", {}],
]) {
  test.describe(`${colorScheme}, ${screen === PHONE ? "on a phone" : "on a desktop"}`, () => {
    test.use({ colorScheme, ...screen });

    test("every view passes axe and fits the screen", async ({ game, page }) => {
      test.slow();
      const audit = async (view, shown) => {
        await expect(shown).toBeVisible();
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        const found = violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
        expect.soft(found, view).toEqual([]);
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        expect.soft(width, view).toBeLessThanOrEqual(page.viewportSize().width);
      };
      await page.goto(game.url);
      await audit("a first visit", page.locator("#welcome"));
      await game.open(GRID);
      await page.keyboard.type("9");
      await game.total("row 1").click();
      await audit("a grid with a clash, and a sum's sets", game.button("Restore"));
      await page.keyboard.press("Escape");
      for (const dialog of ["New game", "Menu"]) {
        await game.button(dialog).click();
        await audit(dialog, page.getByRole("dialog"));
        await page.keyboard.press("Escape");
      }
      await game.menu("How to play");
      await audit("the help", page.getByRole("dialog"));
      await page.keyboard.press("Escape");

      await game.menu("Put on a web page");
      await audit("the snippet", page.getByRole("dialog"));
      await page.keyboard.press("Escape");
      await game.open(CROSS_MATH);
      await page.locator("#board .given-number").first().waitFor();
      await page.keyboard.type("7");
      await audit("a cross-math board", page.locator(".verdict.wrong"));

      await game.open(MONEY);
      await game.cell("S").waitFor();
      await game.button("Guess").click();
      await page.keyboard.type("s9?");
      await game.button("Show me why").click();
      await audit("an alphametic with a guess and a hint", game.coach.locator(".reasoning"));
      await game.reveal();
      await audit("the finish", game.button("Next puzzle"));
      await game.openFile(GRID.replace("+.=", "="));
      await audit("the editor", page.locator("#edit .marker"));

      await page.getByRole("link", { name: "Solve" }).click();
      await game.button("a classic").click();
      await game.button("Next step").click();
      await audit("Solve", page.locator(".step-text"));
      await page.getByRole("link", { name: "Learn" }).click();
      await audit("the course", page.locator("#course-progress a"));
      await page.getByRole("link", { name: "A table of cases" }).click();
      await page.getByText("All the steps").click();
      await audit("a lesson", page.locator("#lesson .example table"));
      await game.button("Play guided puzzle").click();
      await audit("a guided puzzle", game.button("Show me why"));
      await page.getByRole("link", { name: "Make" }).click();
      await page.getByLabel("How many").fill("2");
      await game.button("Make puzzles").click();
      await audit("Make", game.button("Download PDF"));
    });
  });
}
