// What must hold of every page, in the project's own site and in the gallery.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, test } from "node:test";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { book, buildGallery, fileAddress, htmlFiles, pagesOf, withPage } from "./support.mjs";

/** Visits each page but the redirects, and asserts that `inspect` finds nothing on any. */
async function assertNothingFound(site, options, inspect) {
  const names = pagesOf(site);
  assert.ok(names.length > 8);
  const found = [];
  await withPage(fileAddress(site, ""), options, async (page) => {
    for (const name of names) {
      await page.goto(fileAddress(site, name));
      found.push(...(await inspect(page)).map((finding) => `${name}: ${finding}`));
    }
  });
  assert.deepEqual(found, []);
}

/** The themes differ only in colour, so the dark one needs only the rules about colour. */
async function axeFindings(page) {
  await page.evaluate(axe.source);
  const found = [];
  for (const [colorScheme, runOnly] of [["light"], ["dark", ["color-contrast", "link-in-text-block"]]]) {
    await page.emulateMedia({ colorScheme });
    const violations = await page.evaluate(
      async (options) => (await window.axe.run(options)).violations,
      { resultTypes: ["violations"], preload: false, ...(runOnly && { runOnly }) },
    );
    found.push(...violations.map(({ id, nodes }) => `${colorScheme}: ${id} at ${nodes[0].html.slice(0, 200)}`));
  }
  return found;
}

/** Ids that are repeated or missing, and nesting that HTML forbids and tidy lets by. */
function structureFindings() {
  const ids = [...document.querySelectorAll("[id]")].map((element) => element.id);
  const repeated = ids.filter((id, index) => ids.indexOf(id) !== index);
  const named = [...document.querySelectorAll("a[href^='#'], [popovertarget]")].map((element) =>
    element.getAttribute("popovertarget") ?? decodeURIComponent(element.getAttribute("href").slice(1)));
  const misplaced = [...document.querySelectorAll(":is(a, button) :is(a, button), span :is(p, div), p:empty")];
  return [...repeated, ...named.filter((id) => !ids.includes(id)), ...misplaced.map((element) => element.outerHTML)];
}

const sidewaysScroll = (page) => page.evaluate(() => {
  const extra = document.documentElement.scrollWidth - document.documentElement.clientWidth;
  return extra > 0 ? [`${extra}px too wide`] : [];
});

/** The text of the page with everything that script adds taken out. */
const prose = (page) => page.evaluate(() => {
  const added = ".copy, .recipe, .play, .tools, .save-check, .unless-script, [data-fetch]";
  for (const element of document.querySelectorAll(added)) element.remove();
  return document.querySelector("main").innerText;
});

// Debian's tidy knows neither popovers, aria-current, buttons named by aria-label, nor attributes inside
// SVG and MathML.
const unknownToTidy =
  /attribute "(popover|popovertarget|aria-current)"|empty <button>|<svg> proprietary|<(a|span)> proprietary attribute "(href|class|id)"/;

for (const [name, site] of [["the gallery", buildGallery()], ["the book", book]]) {
  describe(name, () => {
    test("axe finds nothing in either theme", () => assertNothingFound(site, {}, axeFindings));

    test("tidy finds every page valid", () => {
      const complaints = htmlFiles(site).flatMap((file) => {
        const tidy = spawnSync("tidy", ["-quiet", "-errors", "--show-errors", "1000", path.join(site, file)], { encoding: "utf8" });
        assert.ifError(tidy.error);
        return tidy.stderr.split("\n").filter((line) => line && !unknownToTidy.test(line)).map((line) => `${file}: ${line}`);
      });
      assert.deepEqual(complaints, []);
    });

    test("at 360 px no page scrolls sideways, and each is whole with scripts off", async () => {
      const viewport = { width: 360, height: 740 };
      const texts = new Map();
      await assertNothingFound(site, { viewport }, async (page) => {
        await page.evaluate(() => document.fonts.ready);
        const findings = await sidewaysScroll(page);
        texts.set(page.url(), await prose(page));
        return findings;
      });
      await assertNothingFound(site, { viewport, javaScriptEnabled: false }, async (page) => [
        ...(await sidewaysScroll(page)),
        ...(await page.evaluate(structureFindings)),
        ...((await prose(page)) === texts.get(page.url()) ? [] : ["its text differs with scripts off"]),
      ]);
    });

    test("each page costs under 150 KB compressed, with its styles and scripts", () => {
      const size = (file) => gzipSync(readFileSync(path.join(site, file))).length;
      const shared = size("assets/theme.css") + size("assets/theme.js") + size("assets/play.js");
      assert.deepEqual(htmlFiles(site).filter((file) => size(file) + shared >= 150000), []);
    });
  });
}
