// The page in other languages.

import { CROSS_MATH, expect, MONEY, PHONE, test } from "./fixtures.js";

test.use(PHONE);

async function engine(game, data) {
  return (await game.page.request.post(`${game.url}api`, { data })).json();
}

/** Every word a third longer, in letters that English lacks. */
function lengthen(pieces) {
  const longer = (word) => "ñ".repeat(Math.ceil(word.length * 1.3));
  return pieces.map((piece) => {
    if (typeof piece === "string") return piece.replace(/[A-Za-z]{2,}/g, longer);
    if (!piece.variants) return piece;
    const variants = Object.entries(piece.variants).map(([key, variant]) => [key, lengthen(variant)]);
    return { ...piece, variants: Object.fromEntries(variants), otherwise: lengthen(piece.otherwise) };
  });
}

/** The text that is cut off by its own box or by the side of the screen. */
function clippedText() {
  const clipped = [];
  for (const element of document.querySelectorAll("button, a, label, legend, h1, h2, h3, p, summary, th, td")) {
    const { left, right, width } = element.getBoundingClientRect();
    if (width <= 1 || element.closest(".board, .unseen, .box") || !element.checkVisibility()) continue;
    const spills = element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1;
    const isCut = getComputedStyle(element).overflowY === "hidden" && element.scrollHeight > element.clientHeight + 3;
    if (spills || isCut || left < 0 || right > document.documentElement.clientWidth + 1) {
      clipped.push(`${element.tagName} ${element.id} ${element.textContent.slice(0, 30)}`);
    }
  }
  return clipped;
}

/** Visits each view and dialog, by selectors that no language changes. */
async function tour(game, look) {
  const { page, url } = game;
  const visit = async (name, shown) => {
    await expect(page.locator(shown).first()).toBeVisible();
    await look(name);
  };
  await page.goto(url);
  await visit("welcome", "#welcome");
  await game.open(MONEY);
  await page.locator("#begin-guess").tap();
  await page.locator("#hint").tap();
  await visit("hint", "#coach .hint");
  await page.locator("#coach .onward").tap();
  await visit("reasoning", "#coach .reasoning");
  await page.keyboard.press("Escape");
  for (const dialogs of [["new-game"], ["menu"], ["menu", "help"], ["menu", "embed"]]) {
    for (const dialog of dialogs) await page.locator(`[data-dialog="${dialog}"]:visible`).tap();
    await visit(dialogs.at(-1), "dialog[open]");
    await page.keyboard.press("Escape");
  }
  await game.open(CROSS_MATH);
  await visit("cross-math", "#board .given-number");
  for (const [view, shown] of Object.entries({
    learn: "#course li",
    "learn/one-column": ".exercises li",
    solve: "#solve",
    make: "#make",
    edit: "#edit",
  })) {
    await page.goto(`${url}#${view}`);
    await visit(view, shown);
  }
}

test("a language with long words is never clipped, and no English is written into the page", async ({ game, page }) => {
  const { messages } = await engine(game, { ask: "words" });
  const long = Object.fromEntries(Object.entries(messages).map(([id, pieces]) => [id, lengthen(pieces)]));
  await page.route("**/api", (route) =>
    route.request().postDataJSON().ask === "words" ? route.fulfill({ json: { messages: long } }) : route.continue(),
  );
  await tour(game, async (view) => {
    expect.soft(await page.evaluate(clippedText), view).toEqual([]);
    // The engine words rules, hints, lessons and lists itself.
    const own = page.locator(
      ":is(button, nav a, legend, summary, label > span, h2):visible:not(.board *, #lesson .steps *, #course *, #pad *)",
    );
    expect
      .soft(
        (await own.allInnerTexts()).filter((text) => /[a-z]{3}/.test(text)),
        view,
      )
      .toEqual([]);
  });
});

test("every language fits a phone", async ({ game, page }) => {
  test.slow();
  const { languages } = await engine(game, { ask: "languages" });
  const home = game.url;
  for (const language of languages) {
    await page.goto(`${home}icon.svg`);
    await page.evaluate(() => sessionStorage.clear() ?? localStorage.clear());
    game.url = `${home}?language=${language}`;
    await tour(game, async (view) => expect.soft(await page.evaluate(clippedText), `${language} ${view}`).toEqual([]));
  }
});

test("the page follows the browser, then its own menu, and keeps the game", async ({ game, browser }) => {
  const { languages } = await engine(game, { ask: "languages" });
  const language = languages.at(-1);
  const context = await browser.newContext({ locale: `${language}-CH` });
  const abroad = new game.constructor(await context.newPage(), game.url);
  const { page } = abroad;
  await abroad.open(MONEY);
  await expect(page.locator("html")).toHaveAttribute("lang", language);
  await abroad.candidate("M", 1).click({ button: "middle" });
  await expect(abroad.digit("M")).toHaveText("1");
  await page.locator('[data-dialog="menu"]').click();
  await expect(page.locator("#settings option[lang]")).toHaveCount(languages.length);
  await page.locator("#settings [name=language]").selectOption("en");
  await expect(page.locator("dialog[open]")).toHaveCount(0);
  await expect(page.locator("#game-name")).toHaveText("Alphametic");
  await expect(abroad.digit("M")).toHaveText("1");
  await context.close();
});
