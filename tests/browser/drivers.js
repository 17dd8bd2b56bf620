// Debian's Firefox and WebKitGTK behind one small interface. Playwright's own engines are patched builds,
// which no player has.

import { execFileSync, execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, firefox } from "@playwright/test";

/**
 * @typedef {object} Driver
 * @property {(url: string) => Promise<unknown>} goto
 * @property {(selector: string) => Promise<unknown>} click
 * @property {(script: string) => Promise<unknown>} evaluate
 * @property {(selector: string) => Promise<{ path: string, bytes: Buffer }>} download by a click
 * @property {(selector: string, path: string) => Promise<unknown>} upload by a click
 * @property {() => Promise<Buffer>} screenshot
 * @property {() => Promise<unknown>} stop
 */

/** @returns {Promise<Driver>} */
export async function startFirefox() {
  const executablePath = process.env.FIREFOX ?? execSync("command -v firefox-esr", { encoding: "utf8" }).trim();
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    click: (selector) => page.click(selector),
    evaluate: (script) => page.evaluate(script),
    async download(selector) {
      const [download] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
      const path = await download.path();
      return { path, bytes: readFileSync(path) };
    },
    async upload(selector, path) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click(selector)]);
      await chooser.setFiles(path);
    },
    screenshot: () => page.screenshot(),
    stop: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/**
 * WebKitGTK's MiniBrowser, on a display of its own, through WebDriver.
 * @param {string} folder for its downloads
 * @returns {Promise<Driver>}
 */
export async function startWebKit(folder) {
  mkdirSync(folder, { recursive: true });
  const screen = spawn("Xvfb", ["-displayfd", "1"], { stdio: ["ignore", "pipe", "ignore"] });
  const DISPLAY = `:${String(await once(screen.stdout, "data")).trim()}`;
  const env = { ...process.env, DISPLAY, HOME: folder, GTK_A11Y: "none", NO_AT_BRIDGE: "1" };
  const port = await freePort();
  const server = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  let address = `http://127.0.0.1:${port}/session`;
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(address + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  await expect(async () => {
    address += `/${(await send("", { capabilities: {} })).sessionId}`;
  }).toPass();

  const element = async (value) => Object.values(await send("/element", { using: "css selector", value }))[0];
  const click = (selector) => expect(async () => send(`/element/${await element(selector)}/click`, {})).toPass();
  const xdotool = (...args) => execFileSync("xdotool", args, { env, timeout: 30_000 });
  let downloads = 0;
  return {
    goto: (url) => send("/url", { url }),
    click,
    evaluate: (script) => send("/execute/sync", { script: `return ${script}`, args: [] }),
    async download(selector) {
      const path = join(folder, `download-${++downloads}`);
      await click(selector);
      // The browser asks where to save it, in a window that WebDriver can't reach.
      xdotool("search", "--sync", "--onlyvisible", "--name", "Save", "windowfocus", "--sync");
      xdotool("key", "ctrl+a", "type", `${path}\n`);
      await expect.poll(() => existsSync(path) && statSync(path).size).toBeTruthy();
      return { path, bytes: readFileSync(path) };
    },
    async upload(selector, path) {
      await click(selector);
      await send(`/element/${await element("input[type=file]")}/value`, { text: path });
    },
    screenshot: async () => Buffer.from(await send("/screenshot"), "base64"),
    async stop() {
      await send("", undefined, "DELETE").catch(() => {});
      server.kill();
      screen.kill();
    },
  };
}
