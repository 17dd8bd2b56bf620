import { execFileSync } from "node:child_process";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.js";

async function openMake(game, kind, count) {
  const form = game.page.locator("#make-form");
  await game.page.goto(`${game.url}#make`);
  await form.getByLabel(kind, { exact: true }).check();
  await form.getByLabel("How many").fill(String(count));
  return form;
}

async function madeText(game) {
  return String(await game.downloaded(() => game.button("As text").click()));
}

async function pdfText(game) {
  const input = await game.downloaded(() => game.button("Download PDF").click());
  return execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" });
}

test("each further kind is made and can be played", async ({ game, page }) => {
  for (const kind of ["Missing digits", "A few letters", "Square root", "Crossword", "Cross-math", "Number wall"]) {
    await openMake(game, kind, 2);
    const reply = page.waitForResponse((response) => response.request().postData()?.includes('"ask":"make"'));
    await game.button("Make puzzles").click();
    const { puzzles } = await (await reply).json();
    await expect(page.locator("#made .board").first()).toHaveAccessibleName(puzzles[0].reading.puzzle);
    await expect(page.locator("#made .chip")).toHaveText([/^Easy/, /^Easy/]);
    await game.button("Play puzzle 1").click();
    await expect(page.locator("#dock")).toBeVisible();
  }
});

test("grades rise, and the sheet has versions, points, hints and a form for Word @core", async ({ game, page }) => {
  const form = await openMake(game, "A few letters", 3);
  await form.getByText("Grade, technique and more").click();
  await form.getByLabel("Grade", { exact: true }).fill("2..4");
  await game.button("Make puzzles").click();
  await expect(page.locator("#made .chip")).toHaveText([/grade 2/, /grade 3/, /grade 4/]);
  await page.getByLabel("Versions").fill("2");
  await page.getByLabel("Hints", { exact: true }).check();
  await page.getByLabel("Points, by grade").check();
  const text = await pdfText(game);
  for (const part of [/Version\sB/, /Hints: /, /\/\s*9/]) expect(text).toMatch(part);
  expect(String(await game.downloaded(() => game.button("For Word").click()))).toContain("word/document.xml");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("a question and a technique reach the engine", async ({ game, page }) => {
  const form = await openMake(game, "A few letters", 1);
  await form.getByText("Grade, technique and more").click();
  await form.getByLabel("Technique to practise").selectOption("cases");
  await form.getByLabel("Ask a question").check();
  await game.button("Make puzzles").click();
  await expect(page.locator("#made li")).toContainText("What is ");
  await expect(page.locator("#made .chip")).not.toContainText("Easy");
  await expect(page.locator("#made-note")).toContainText("exactly one answer");
});

test("a setter's phrase is made fair @core", async ({ game, page }) => {
  const form = await openMake(game, "My own phrase", 3);
  await form.getByLabel("Your phrase").fill("MERRY + XMAS = SANTA");
  await game.button("Make puzzles").click();
  await expect(page.locator("#made li")).toHaveCount(3);
  await expect(page.locator("#made-remarks")).toContainText("26 solutions");
  await expect(page.locator("#made")).toContainText("MERRY is a triangular number");
});

test("a slow Make does not replace a newer set", async ({ game, page }) => {
  const form = await openMake(game, "Missing digits", 5);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  let delivered;
  await page.route("**/api", (route) => {
    if (!route.request().postData().includes('"count":5')) return route.continue();
    delivered = route.fetch().then((response) => held.then(() => route.fulfill({ response })));
  });
  await game.button("Make puzzles").click();
  await expect(game.button("Cancel")).toBeVisible();
  await form.getByLabel("How many").fill("2");
  await game.button("Make puzzles").click();
  await expect(page.locator("#made li")).toHaveCount(2);
  release();
  await delivered;
  await expect(game.button("Cancel")).toBeHidden();
  expect((await madeText(game)).trim().split("\n\n")).toHaveLength(2);
});

test("a printed set and its key outlast a reload and a later set @core", async ({ game, page }) => {
  const form = await openMake(game, "Missing digits", 3);
  await game.button("Make puzzles").click();
  await page.getByLabel("Worksheet title").fill("Friday");
  const printed = await pdfText(game);
  await page.reload();
  await expect(page.locator("#made li")).toHaveCount(3);
  expect(await pdfText(game)).toBe(printed);

  await form.getByLabel("Grid", { exact: true }).check();
  await form.getByLabel("How many").fill("1");
  await game.button("Make puzzles").click();
  await expect(page.locator("#made li")).toHaveCount(1);
  await page.getByLabel("Sets made in this browser").selectOption({ index: 1 });
  await expect(page.locator("#made li")).toHaveCount(3);
  expect(await pdfText(game)).toBe(printed);
});

test("a theme that is chosen is used, though the words box has text", async ({ game, page }) => {
  const form = await openMake(game, "Alphametic", 1);
  await form.getByLabel("Or your own words").fill("zuzu, quux, xyzzy");
  await expect(form.getByLabel("Theme").locator(":checked")).toHaveText("Your own words");
  await form.getByLabel("Theme").selectOption("animals");
  await expect(form.getByText("These words are not in use")).toBeVisible();
  await game.button("Make puzzles").click();
  await expect(page.locator("#made li")).toHaveCount(1);
  expect(await madeText(game)).not.toMatch(/ZUZU|QUUX|XYZZY/);
  await expect(form.getByLabel("Or your own words")).toHaveValue("zuzu, quux, xyzzy");
});

test("an expert 5×5 grid is made", async ({ game, page }) => {
  const form = await openMake(game, "Grid", 1);
  await form.getByLabel("5×5").check();
  await form.getByLabel("Expert").check();
  await game.button("Make puzzles").click();
  await expect(page.locator("#made .chip")).toContainText("Expert");
});

test("a sheet prints through the browser, page for page", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.print = () => sessionStorage.setItem("printed", "yes");
  });
  await openMake(game, "Missing digits", 2);
  await game.button("Make puzzles").click();
  await page.getByLabel("Worksheet title").fill("数字谜");
  await game.button("Print in the browser").click();
  await page.waitForFunction(() => sessionStorage.printed);
  const input = await page.pdf({ format: "A4" });
  const pages = execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" }).split("\f").slice(0, -1);
  expect(pages).toHaveLength(await page.locator("#made-pages img").count());
  expect(pages.at(-1)).toContain("Answer");
});
