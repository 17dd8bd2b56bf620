// Debian's Firefox and WebKitGTK behind one small interface. Playwright's own engines are patched builds,
// which no player has.

import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

/**
 * @typedef {object} Driver
 * @property {(url: string) => Promise<unknown>} goto
 * @property {(selector: string) => Promise<unknown>} click
 * @property {(script: string) => Promise<unknown>} evaluate
 * @property {(selector: string, path: string) => Promise<unknown>} upload clicks what asks for a file, and gives it
 * @property {() => Promise<Uint8Array>} screenshot
 * @property {() => Promise<unknown>} stop
 */

/**
 * @param {string} folder for its downloads
 * @returns {Promise<Driver>}
 */
export async function startFirefox(folder) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? execSync("command -v firefox-esr", { encoding: "utf8" }).trim(),
    extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": folder, "pdfjs.disabled": true },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    click: (selector) => page.click(selector),
    evaluate: (script) => page.evaluate(script),
    async upload(selector, path) {
      const [chooser] = await Promise.all([page.waitForFileChooser(), page.click(selector)]);
      await chooser.accept([path]);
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
  return {
    goto: (url) => send("/url", { url }),
    click,
    evaluate: (script) => send("/execute/sync", { script: `return ${script}`, args: [] }),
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
