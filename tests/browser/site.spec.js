// The static site: what it downloads, offline use and new versions.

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

  test("the first puzzle needs under 800 kB, and the PDF writer comes on demand @site", async ({ game, site }) => {
    await game.open(GRID);
    const bytes = [...site.served.values()].reduce((sum, content) => sum + gzipSync(content).length, 0);
    console.log(`${bytes} bytes, gzipped, in ${site.served.size} files`);
    expect(bytes).toBeLessThan(800_000);
    expect(site.served.has("sumsmith-full.wasm")).toBe(false);
    expect(String(await game.downloaded(() => game.menu("Print (PDF)")))).toMatch(/^%PDF-/);
  });

  test("a browser that refuses the first module plays with the second @site", async ({ game, site }) => {
    site.edits.set("sumsmith.wasm", () => "no module");
    await game.open(MONEY);
    await expect(game.cell("S")).toBeVisible();
    expect(site.served.has("sumsmith-full.wasm")).toBe(true);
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
  await game.menu("Print (PDF)");
  await expect(game.notice).toContainText("try again when you are online");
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
    await expect(page.locator("#solutions:visible")).toContainText("9567 + 1085 = 10652");
  }
  await game.openFile(Buffer.from("ABCD \xd7 4 = DCBA", "latin1"));
  await expect(game.cell("A")).toBeVisible();
});
