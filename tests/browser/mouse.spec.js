import { expect, GRID, MONEY, test } from "./fixtures.js";

test("the three buttons on a candidate @core", async ({ game, page }) => {
  await game.open(GRID);
  await expect(page.locator("#rule")).toContainText("left to right");
  const place = await game.candidate("r1c1", 6).boundingBox();

  await game.candidate("r1c1", 5).click();
  await game.expectCandidates("r1c1", "1 2 3 4 6 7 8");
  expect(await game.candidate("r1c1", 6).boundingBox()).toEqual(place);
  await game.candidate("r1c1", 5).click({ button: "right" });
  await game.expectCandidates("r1c1", "1 2 3 4 5 6 7 8");
  await game.candidate("r1c1", 6).click({ button: "middle" });
  await expect(game.digit("r1c1")).toHaveText("6");
  await game.cell("r1c1").click({ button: "right" });
  await expect(game.digit("r1c1")).toBeEmpty();
  await game.candidate("r1c1", 7).dblclick();
  await expect(game.digit("r1c1")).toHaveText("7");
});

test("the three buttons on a total @core", async ({ game }) => {
  await game.open(GRID);
  await game.total("column 2").click();
  await expect(game.coach.getByRole("listitem")).toHaveText(["4 × 9 × 8", "8 × 9 × 4"]);
  await game.total("column 2").click({ button: "middle" });
  await game.expectCandidates("r1c2", "4 8");

  // Striking out by hand leaves the last candidate a candidate; the total's striking sets it.
  await game.candidate("r1c2", 4).click();
  await game.expectCandidates("r1c2", "8");
  await game.total("column 2").click({ button: "middle" });
  await expect(game.digit("r1c2")).toHaveText("8");
  await expect(game.total("column 2")).toHaveAccessibleName(/8 times 9 times 4 equals 288, right/);

  await game.total("column 2").click({ button: "right" });
  await game.expectCandidates("r1c2", "1 2 3 4 5 6 7 8");
  await game.expectCandidates("r3c2", "1 2 3 4 5 6 7 8");
});

test("a hint comes in three stages, and a mistake first @core", async ({ game, page }) => {
  await game.open(MONEY);
  await game.candidate("Y", 3).click({ button: "middle" });
  await game.button("Hint").click();
  await expect(game.coach).toContainText("A mistake first");
  await game.button("Show me why").click();
  await expect(game.coach).toContainText("Suppose Y is 3.");
  await game.button("Skip").click();
  await expect(game.coach).toContainText("That is a dead end. So Y is not 3.");
  await game.button("Put it right").click();
  await expect(game.digit("Y")).toBeEmpty();

  await game.candidate("M", 0).click();
  await game.button("Hint").click();
  await expect(game.coach).toContainText("Where to look");
  await expect(game.cell("M")).toHaveClass(/lit/);
  await game.readOnTo("Make the move");
  const moves = () => page.locator("#board .frame").evaluateAll((faces) => faces.map((face) => face.ariaLabel));
  const before = await moves();
  await game.button("Make the move").click();
  await expect(game.button("Another hint")).toBeVisible();
  expect(await moves()).not.toEqual(before);
  await game.button("Undo").click();
  await expect.poll(moves).toEqual(before);
});

test("checking marks what is wrong, and keeps the answer back", async ({ game }) => {
  await game.open(GRID);
  await game.candidate("r1c1", 6).click({ button: "middle" });
  await game.button("Check").click();
  await expect(game.coach).toContainText("No mistakes, and 7 to go.");
  await game.candidate("r3c3", 4).click({ button: "middle" });
  await game.button("Check").click();
  await expect(game.coach).toContainText("1 wrong entry");
  await expect(game.cell("r3c3").locator(".frame")).toHaveAccessibleName(/4, marked wrong/);
  // A sign, and not colour alone.
  expect(await game.cell("r3c3").evaluate((cell) => getComputedStyle(cell, "::after").content)).toBe('"!"');
});

test("a guess is taken back to its checkpoint", async ({ game }) => {
  await game.open(MONEY);
  await game.candidate("M", 1).click({ button: "middle" });
  await game.button("Guess").click();
  await game.candidate("S", 8).click({ button: "middle" });
  await game.candidate("O", 2).click({ button: "middle" });
  await expect(game.cell("O").locator(".frame")).toHaveAccessibleName("O: 2, a guess");
  await game.button("Go back").click();
  await expect(game.digit("S")).toBeEmpty();
  await expect(game.digit("M")).toHaveText("1");
});

test("the solution is shown, and undone", async ({ game, page }) => {
  await game.open(GRID);
  await game.reveal();
  await expect(page.locator("#board .digit")).toHaveText([..."685193742"]);
  await expect(game.coach).not.toContainText("Solved!");
  await game.button("Undo").click();
  await expect(game.digit("r1c1")).toBeEmpty();
});

test("new games come by sets, size, rule, theme and level @core", async ({ game, page }) => {
  const dialog = page.getByRole("dialog");
  const start = async (...choices) => {
    await game.button("New game").click();
    for (const choice of choices) await choice();
    await game.button("Start").click();
  };
  const tick = (name) => () => dialog.getByLabel(name, { exact: true }).check();
  const sets = (figure) => () => dialog.getByLabel("Mean number of sets").fill(figure);
  await page.goto(game.url);
  await page.getByRole("link", { name: "Play a game" }).click();
  await expect(page.locator("#game-level")).toContainText("Easy");

  await start(() => dialog.getByText("Sets and other rules").click(), sets("6"));
  await expect(page.locator("#game-level")).toContainText(/ (5\.[5-9]\d|6\.[0-5]\d) sets/);
  await start(sets(""), tick("4×4"), tick("× and ÷ come first"));
  await expect(page.locator("#rule")).toContainText(/1 to 16 once each.*× and ÷ before/);
  await start(tick("Alphametic"), tick("Medium"), () => dialog.getByLabel("Theme").selectOption("space"));
  await expect(page.locator("#game-level")).toHaveText(/^Medium · grade [45]$/);
  await start(tick("Long division"), tick("Easy"));
  await expect(page.locator("#game-name")).toHaveText("Long division");
});

test("the daily puzzle is the same all day, and another the next", async ({ game, page }) => {
  const daily = async (time, title) => {
    await page.clock.setFixedTime(new Date(time));
    await game.open(MONEY);
    await game.button("New game").click();
    await game.button("Today’s grid").click();
    await expect(page.locator("#game-name")).toHaveText(title);
    return String(await game.downloaded(() => game.menu("Save the puzzle")));
  };
  const morning = await daily("2027-03-01T08:00", "Daily, 1 March");
  expect(await daily("2027-03-01T22:00", "Daily, 1 March")).toBe(morning);
  expect(await daily("2027-03-02T08:00", "Daily, 2 March")).not.toBe(morning);
});
