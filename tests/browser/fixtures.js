// Starts what a test plays against: `sumsmith play`, or a plain file server for the static site.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";

export { expect };

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const GRID = ".+.x.=70\n+#x#+\n.-9+.=-5\n+#x#/\n.-.-.=1\n14#288#4\n";
export const GRID_ANSWER = [6, 8, 5, 1, 9, 3, 7, 4, 2];
export const MONEY = "SEND + MORE = MONEY";
export const MONEY_ANSWER = { S: 9, E: 5, N: 6, D: 7, M: 1, O: 0, R: 8, Y: 2 };
export const CROSS_MATH = "cross-math\n12 + ? = 20\n /   x\n ? - 1 = ?\n =   =\n 4   ?";
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export async function startProgram(...args) {
  const program = process.env.SUMSMITH ?? inProject("target/debug/sumsmith");
  const child = spawn(program, ["play", "--no-open", ...args], { stdio: ["ignore", "pipe", "ignore"] });
  const [line] = await once(child.stdout, "data");
  return { url: String(line).trim(), stop: () => child.kill() && once(child, "exit") };
}

/**
 * In a subfolder, with no type for WebAssembly and with index.html redirected, as plain hosts serve it.
 * `served` gathers what is sent, and `edits` can change a file as a new version would.
 */
export async function startSite() {
  const [served, edits] = [new Map(), new Map()];
  const folder = process.env.SITE ?? inProject("site");
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
  const server = createServer(async (request, response) => {
    if (request.url.endsWith("/index.html")) return response.writeHead(308, { location: "./" }).end();
    const name = new URL(request.url, "http://127.0.0.1").pathname.replace("/puzzles/", "") || "index.html";
    const content = await readFile(join(folder, name)).catch(() => null);
    response.writeHead(content ? 200 : 404, { "content-type": types[extname(name)] ?? "application/octet-stream" });
    served.set(name, content ?? "");
    response.end(edits.get(name)?.(String(content)) ?? content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}/puzzles/`, stop, served, edits };
}

export function linkTo(puzzle) {
  const bytes = Buffer.from(puzzle);
  return `#p1=${bytes.toString("base64url")}.${bytes.length}`;
}

/** The page as a player handles it. */
class Game {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.coach = page.locator("#coach");
    this.notice = page.locator("#notices");
  }

  async open(puzzle) {
    await this.page.goto(this.url + linkTo(puzzle));
    await expect(this.page.locator("#dock")).toBeVisible();
  }

  /** A cell such as `r1c2`, or a letter's cell in the table. */
  cell(name) {
    return this.page.locator(`#board .cell[data-name="${name}"]`);
  }

  digit(name) {
    return this.cell(name).locator(".digit");
  }

  candidate(name, digit) {
    return this.cell(name).locator(`[data-digit="${digit}"]`);
  }

  async expectCandidates(name, digits) {
    await expect(this.cell(name).locator(".frame")).toHaveAccessibleName(new RegExp(`candidates ${digits}$`));
  }

  total(sum) {
    return this.page.getByRole("button", { name: `Sets of ${sum}` });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async menu(item) {
    await this.button("Menu").click();
    await this.page.locator("#menu").getByRole("button", { name: item, exact: true }).click();
  }

  /** Presses the hint's main button until it says this. */
  async readOnTo(label) {
    const onward = this.coach.locator(".onward");
    for (;;) {
      // Until it is enabled, the button may belong to the page before.
      await expect(onward).toBeEnabled();
      if ((await onward.textContent()) === label) return;
      await onward.click();
    }
  }

  async reveal() {
    this.page.once("dialog", (question) => question.accept());
    await this.menu("Show the solution");
  }

  /** A value for each slot of the puzzle in hand, as the engine of `sumsmith play` gives it. */
  async solution() {
    const stored = () => JSON.parse(localStorage[`sumsmith/game/${sessionStorage["sumsmith/current"]}`]);
    const text = (await this.page.evaluate(stored)).game.puzzle;
    const reply = await this.page.request.post(`${this.url}api`, { data: { ask: "solve", text } });
    return (await reply.json()).solutions[0].values;
  }

  async solveByHand() {
    for (const [slot, value] of (await this.solution()).entries()) {
      const [square] = await this.page.locator(`#board [data-slot="${slot}"]:not(.given, [data-role=carry])`).all();
      if (!square) continue;
      const isSign = (await square.getAttribute("data-role")) === "sign";
      await square.locator(".frame").focus();
      await this.page.keyboard.type(isSign ? "+-*/"[value] : String(value));
    }
    await expect(this.coach).toContainText("Solved!");
  }

  /** The first place where a slot shows. */
  slot(index) {
    return this.page.locator(`#board [data-slot="${index}"]`).first();
  }

  key(value) {
    return this.page.locator(`#pad [data-key="${value}"]`).first();
  }

  /** Taps a value on the pad: its tile or sign, or else each of its digits. */
  async tapValue(value) {
    const isTyped = (await this.page.locator("#pad").getAttribute("data-keys")) === "typing";
    for (const key of isTyped ? String(value) : [value]) await this.key(key).tap();
  }

  /** Holds back the server's next reply to this question. Resolves to a function that lets it go. */
  async holdBack(question) {
    let [release, isHeld] = [null, false];
    const released = new Promise((resolve) => {
      release = resolve;
    });
    await this.page.route("**/api", async (route) => {
      if (!isHeld && route.request().postDataJSON().ask === question) {
        isHeld = true;
        await released;
      }
      await route.continue();
    });
    return release;
  }

  async inAnotherTab() {
    const other = new Game(await this.page.context().newPage(), this.url);
    await other.page.goto(this.url);
    await expect(other.page.locator("#dock")).toBeVisible();
    return other;
  }

  async openFile(content, item = "Open a file") {
    const choosing = this.page.waitForEvent("filechooser");
    await this.menu(item);
    await (await choosing).setFiles({ name: "file.txt", mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  /** The bytes of the file that an action downloads. */
  async downloaded(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return readFile(await download.path());
  }
}

export const test = base.extend({
  host: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use, { project }) => {
      const host = await (project.name === "site" ? startSite() : startProgram("--port", "0"));
      await use(host);
      await host.stop();
    },
    { scope: "worker" },
  ],
  // Every test also fails on a script error, a breach of the policy, or a request to another host.
  game: async ({ page, host }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
    page.on("request", (request) => !request.url().includes("//127.0.0.1:") && faults.push(request.url()));
    await use(new Game(page, host.url));
    expect(faults).toEqual([]);
  },
});
