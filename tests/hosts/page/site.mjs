// Serves a built site from this machine, under a path as most static hosts do.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";

const TYPES = {
  html: "text/html",
  css: "text/css",
  js: "text/javascript",
  json: "application/json",
  png: "image/png",
  wasm: "application/wasm",
};
export const FOLDER = new URL("../../../target/site/", import.meta.url);

export const onPath = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();

/** A test may change `files` and `types` while the site is up. */
export async function serve(test, folder = FOLDER) {
  const files = new Map(readdirSync(folder).map((name) => [name, readFileSync(new URL(name, folder))]));
  const [types, asked] = [{ ...TYPES }, new Set()];
  const server = createServer((request, response) => {
    const path = request.url.split("?")[0].replace("/labcade/", "");
    const name = path || "index.html";
    asked.add(name);
    if (path === "index.html") response.writeHead(301, { Location: "./" }).end();
    else if (files.has(name))
      response.writeHead(200, { "Content-Type": types[name.split(".").pop()] }).end(files.get(name));
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  test.after(stop);
  return { url: `http://127.0.0.1:${server.address().port}/labcade/`, files, types, asked, stop };
}
