// The static site: what it downloads, offline use and new versions.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { test as base, expect, GRID, MONEY, startSite } from "./fixtures.js";

const test = base.extend({
  site: async ({ game }, use) => {
    const site = await startSite();
    game.url = site.url;
    await use(site);
    site.stop();
  },
});

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test.describe("before it is installed", () => {
  test.use({ serviceWorkers: "block" });

  test("the first puzzle needs under 1.6 MB, and the PDF writer comes on demand @site", async ({ game, site }) => {
    await game.open(GRID);
    const bytes = [...site.served.values()].reduce((sum, content) => sum + gzipSync(content).length, 0);
    console.log(`${bytes} bytes, gzipped, in ${site.served.size} files`);
    expect(bytes).toBeLessThan(1_600_000);
    expect(site.served.has("sumsmith-full.wasm")).toBe(false);
    expect(String(await game.downloaded(() => game.menu("Print (PDF)")))).toMatch(/^%PDF-/);
  });

  test("only the language in use is fetched @site", async ({ game, page, site }) => {
    await game.open(MONEY);
    const fetched = () => [...site.served.keys()].filter((name) => name.startsWith("locales/"));
    expect(fetched()).toEqual([]);
    await game.button("Menu").click();
    const codes = await page.locator("#settings option[lang]").evaluateAll((all) => all.map(({ lang }) => lang));
    const language = codes.find((code) => code !== "en") ?? "en";
    await page.locator("#settings [name=language]").selectOption(language);
    await expect(page.locator("dialog[open]")).toHaveCount(0);
    await expect(game.cell("S")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    expect(fetched()).toEqual(language === "en" ? [] : [`locales/${language}.ftl`]);
  });
});

test("it opens again, and offline, where the host redirects index.html @site", async ({ game, page, site }) => {
  await game.open(GRID);
  await game.candidate("r1c1", 6).click({ button: "middle" });
  await installed(page);
  site.stop();
  for (const address of [site.url, `${site.url}index.html`]) {
    await page.goto(address);
    await expect(game.digit("r1c1")).toHaveText("6");
  }
  expect(String(await game.downloaded(() => game.menu("Print (PDF)")))).toMatch(/^%PDF-/);
});

test("a browser that refuses the first module plays with the second, offline too @site", async ({
  game,
  page,
  site,
}) => {
  const broken = "no module";
  const digest = createHash("sha256").update(broken).digest("hex");
  site.edits.set("sumsmith.wasm", () => broken);
  site.edits.set("offline.js", (text) => text.replace(/("sumsmith.wasm": ")\w+/, `$1${digest}`));
  await game.open(MONEY);
  await installed(page);
  site.stop();
  await page.reload();
  await expect(game.cell("S")).toBeVisible();
});

test("a build that changes while it is fetched is not kept @site", async ({ game, page, site }) => {
  site.edits.set("licences.txt", () => "of another build");
  await game.open(MONEY);
  await expect.poll(() => site.served.has("licences.txt")).toBe(true);
  await expect
    .poll(() => page.evaluate(async () => Boolean(await navigator.serviceWorker.getRegistration())))
    .toBe(false);
});

/** Serves a teacher's page, from another origin. */
async function startOwnPage(html) {
  const server = createServer((_, response) => response.writeHead(200, { "content-type": "text/html" }).end(html));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}/`, stop: () => server.close().closeAllConnections() };
}

async function snippetFor(game, choice) {
  await game.open("4□ + □7 = 82");
  await game.menu("Put on a web page");
  await game.page.getByLabel("What to show").selectOption(choice);
  return game.page.getByLabel("Snippet to paste").inputValue();
}

test("a puzzle is played inside another page, fits its frame and keeps its progress @site", async ({ game, page }) => {
  const own = await startOwnPage(await snippetFor(game, "this"));
  const frame = page.frameLocator("iframe");
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(own.url);
  await frame.locator('#pad [data-key="5"]').click();
  await expect(frame.locator("[data-role=blank] .digit")).toHaveText(["5", ""]);
  await expect(frame.locator("nav")).toBeHidden();
  expect(await frame.locator("html").evaluate((root) => root.scrollHeight <= root.clientHeight)).toBe(true);
  await page.reload();
  await frame.locator('[data-slot="1"]').click();
  await frame.locator('#pad [data-key="3"]').click();
  await expect(frame.locator("#coach")).toContainText("Solved!");
  own.stop();
});

test("the day's puzzle is played inside another page with storage blocked @site", async ({ game, page }) => {
  const own = await startOwnPage(await snippetFor(game, "cross-math"));
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    for (const area of ["localStorage", "sessionStorage"]) Object.defineProperty(window, area, { get });
  });
  await page.goto(own.url);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("#game-name")).toContainText("Daily");
  await frame.locator("#pad button").first().click();
  await expect(frame.locator("#board .filled")).toHaveCount(1);
  await expect(frame.locator("#notices")).toBeEmpty();
  own.stop();
});

test("it says when a new version is ready, and takes it up @site", async ({ game, page, site }) => {
  await game.open(MONEY);
  await installed(page);
  site.edits.set("offline.js", (text) => text.replace('BUILD = "', 'BUILD = "later '));
  site.edits.set("index.html", (text) => text.replace("<title>", "<title>Later "));
  await page.reload();
  await expect(game.notice).toContainText("A new version of Sumsmith is ready");
  await expect(page).toHaveTitle("Sumsmith");
  await game.button("Use it now").click();
  await expect(page).toHaveTitle("Later Sumsmith");
  await expect(game.cell("S")).toBeVisible();
});

test("it has a manifest with its icons, and the licences @site", async ({ game, page }) => {
  const fetched = (path) => page.request.get(game.url + path, { failOnStatusCode: true });
  await game.open(MONEY);
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons) await fetched(src);
  await game.button("Menu").click();
  const licences = await fetched(await page.getByRole("link", { name: "Licences" }).getAttribute("href"));
  expect(await licences.text()).toMatch(/UNICODE LICENSE.*Bitstream/is);
});

test("accents, wide letters, entities and old encodings read as in the program @core", async ({ game, page }) => {
  await page.goto(`${game.url}#solve`);
  for (const text of [
    "SE\u0301ND + MORÉ = MONÉY",
    "ＳＥＮＤ＋ＭＯＲＥ＝MONEY",
    "<p>SEND &plus; MORE &equals; MONEY</p>",
  ]) {
    await page.getByLabel("Paste an alphametic").fill(text);
    await game.button("Solve").click();
    await expect(page.locator("#solutions:visible .board")).toHaveAccessibleName("9567 + 1085 = 10652");
  }
  // This is КОТ + КТО = ТОК in Windows-1251.
  await game.openFile(Buffer.from("\xca\xce\xd2 + \xca\xd2\xce = \xd2\xce\xca", "latin1"));
  await page.getByLabel("Encoding").selectOption("windows-1251");
  await expect(game.notice).toContainText("КОТ + КТО");
  await game.button("Open it").click();
  await expect(game.cell("К")).toBeVisible();
});
