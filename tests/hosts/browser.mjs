// @ts-check
// Opens the page in headless Chromium, from a server on this machine.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { crc32 } from "node:zlib";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const SITE = new URL("../../core/hosts/canvas/", import.meta.url);
/** @type {Record<string, [file: string, type: string]>} */
const FILES = {
  "/": ["index.html", "text/html"],
  "/labcade.js": ["labcade.js", "text/javascript"],
  "/labcade.wasm": ["labcade.wasm", "application/wasm"],
};

/** @param {(page: Page, open: () => Promise<void>) => Promise<void>} use */
export async function withPage(use) {
  const server = createServer(async (request, response) => {
    const [file, type] = FILES[request.url?.split("?")[0] ?? ""] ?? [];
    if (file) response.writeHead(200, { "Content-Type": type }).end(await readFile(new URL(file, SITE)));
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
  try {
    const page = await browser.newPage({ viewport: { width: 720, height: 680 }, hasTouch: true });
    page.on("pageerror", (error) => {
      throw error;
    });
    await use(page, async () => {
      await page.goto(`http://127.0.0.1:${port}/?seed=0`);
      await page.waitForSelector("[role=status]:empty", { state: "attached" });
    });
  } finally {
    await browser.close();
    server.close();
  }
}

/**
 * The hash that `labcade replay` prints, of what is on the canvas.
 * @param {Page} page
 */
export async function hashOf(page) {
  const rgb = await page.evaluate(() => {
    const rgba = document.querySelector("canvas")?.getContext("2d")?.getImageData(0, 0, 320, 240).data ?? [];
    return Array.from(rgba, (byte, index) => (index % 4 < 3 ? String.fromCharCode(byte) : "")).join("");
  });
  return crc32(Buffer.from(rgb, "latin1")).toString(16).padStart(8, "0");
}
