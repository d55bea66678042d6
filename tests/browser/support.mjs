// What the browser tests share: browsers, a server on the loopback, and pages that are watched.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";

const types = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

function findProgram(variable, ...names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const found = process.env[variable] ?? names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
  assert.ok(found, `${names[0]} is not on PATH: install it, or set ${variable}`);
  return found;
}

export const browser = await chromium.launch({
  executablePath: findProgram("CHROMIUM", "chromium", "chromium-browser", "google-chrome"),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});
after(() => browser.close());

/** Runs `use` on a page of the system's own Firefox, which Puppeteer can drive and Playwright cannot. */
export async function withFirefoxPage(use) {
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: findProgram("FIREFOX", "firefox-esr", "firefox") });
  try {
    const page = await firefox.newPage();
    await use(Object.assign(page, { setViewportSize: page.setViewport }));
  } finally {
    await firefox.close();
  }
}

/** A folder that is removed when the tests end. */
export function temporaryFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), "surely-browser-"));
  after(() => rmSync(folder, { recursive: true }));
  return folder;
}

export const program = path.resolve(process.env.SURELY ?? "build/surely");

/** The project's own site, which `make test-browser` has built. */
export const book = path.resolve(process.env.SITE ?? "site");

/** Builds a site, and gives its folder. */
export function buildSite(source) {
  const site = path.join(temporaryFolder(), "site");
  execFileSync(program, ["build", source, "--out", site, "--no-cache"], { stdio: "pipe" });
  return site;
}

export const buildGallery = () => buildSite(fileURLToPath(new URL("gallery", import.meta.url)));

export const fileAddress = (site, name) => pathToFileURL(path.join(site, name)).href;

export const htmlFiles = (site) => readdirSync(site, { recursive: true }).filter((name) => name.endsWith(".html")).sort();

/**
 * All but redirects, if EVERY_PAGE is set. Otherwise a sample stands for the claims' pages, which are much
 * alike, and for the book's long chapters. The gallery has every feature, so it keeps all its other pages.
 */
export function pagesOf(site) {
  const [claimStride, otherStride] = process.env.EVERY_PAGE ? [1, 1] : site === book ? [16, 4] : [4, 1];
  return htmlFiles(site)
    .filter((name) => !readFileSync(path.join(site, name), "utf8").includes("http-equiv"))
    .filter((name, index) => index % (name.startsWith("claims") ? claimStride : otherStride) === 0);
}

/** Serves a site under a prefix, with its 404 page, as a static host would. Gives its address. */
export async function serve(site, prefix) {
  const server = createServer((request, response) => {
    const name = decodeURIComponent(new URL(request.url, "http://localhost").pathname);
    const file = path.join(site, name.slice(prefix.length));
    const found = name.startsWith(prefix) && statSync(file, { throwIfNoEntry: false })?.isFile();
    const sent = found ? file : path.join(site, "404.html");
    response.writeHead(found ? 200 : 404, { "content-type": types[path.extname(sent)] ?? "text/plain" });
    response.end(readFileSync(sent));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return `http://127.0.0.1:${server.address().port}${prefix}`;
}

/**
 * Runs `use` on a new page, and then fails if it logged an error, raised a dialog or asked for
 * anything outside `home`. Such a request is stopped before it is sent.
 */
export async function withPage(home, options, use) {
  const context = await browser.newContext({ viewport: { width: 1360, height: 900 }, ...options });
  const faults = [];
  const origin = home.startsWith("file:") ? "file://" : new URL(home).origin;
  await context.route((url) => !url.href.startsWith(origin), (route) => {
    faults.push(`outside request: ${route.request().url()}`);
    return route.abort();
  });
  const page = await context.newPage();
  page.setDefaultTimeout(20000);
  page.on("pageerror", (error) => faults.push(`${page.url()}: ${error}`));
  page.on("console", (message) => message.type() === "error" && faults.push(`${page.url()}: ${message.text()}`));
  page.on("dialog", (dialog) => {
    faults.push(`${page.url()}: a script said ${dialog.message()}`);
    return dialog.dismiss();
  });
  try {
    await use(page, faults);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}
