// Nothing is cut off without a sign, on a phone or a desktop, in Chromium or Firefox.
import assert from "node:assert/strict";
import { test } from "node:test";
import { book, buildGallery, fileAddress, pagesOf, withFirefoxPage, withPage } from "./support.mjs";

function layoutFindings() {
  const found = [];
  const report = (element, fault) => found.push(`${fault}: ${element.outerHTML.slice(0, 90)} ${element.textContent.slice(0, 50)}`);
  const isShown = (element) => element.checkVisibility();
  const all = (selector) => [...document.querySelectorAll(selector)].filter(isShown);

  if (document.documentElement.scrollWidth > document.documentElement.clientWidth) found.push("the page scrolls sideways");
  for (const box of all("main *:not(svg, svg *, math *)")) {
    const style = getComputedStyle(box);
    if (style.overflowX === "visible" || style.display === "inline") continue;
    const hasCue = style.overflowX === "auto" && style.backgroundImage.includes("radial-gradient") && box.dataset.more;
    if (box.scrollWidth > box.clientWidth + 1 && !hasCue) report(box, "cut off at the side");
    if (style.overflowY === "hidden" && box.scrollHeight > box.clientHeight + 2) report(box, "cut off at the foot");
  }
  for (const math of all("main math")) {
    const right = Math.max(...[...math.querySelectorAll("mi, mn, mo, mtext")].map((token) => token.getBoundingClientRect().right));
    const box = math.closest(".scroll, .long") ?? math;
    const scrolls = getComputedStyle(box).overflowX === "auto" && getComputedStyle(box).display !== "inline";
    if (!scrolls && right > box.getBoundingClientRect().right + 3) report(math, "printed over what follows");
  }
  for (const text of all("main svg text")) {
    const size = parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
    if (size < 10.95) report(text, `text of ${size.toFixed(1)} px`);
  }
  for (const mark of all(".evidence:not(.display, .displayed) > button:not(:first-child)")) {
    const [before, own] = [[...mark.previousElementSibling.getClientRects()].findLast(({ width }) => width), mark.getBoundingClientRect()];
    if (own.left < before.right - 3) report(mark.parentElement, "a mark alone on its line");
  }
  return found;
}

const sites = [["the gallery", buildGallery()], ["the book", book]];

const browsers = [["Chromium", (use) => withPage("file://", {}, use)], ["Firefox", withFirefoxPage]];

for (const [browserName, withBrowser] of browsers)
  for (const [siteName, site] of sites)
    test(`in ${browserName}, at 360 and 1280 px, ${siteName} hides nothing without a cue, and its figures can be read`, async () => {
      const found = [];
      await withBrowser(async (page) => {
        for (const name of pagesOf(site)) {
          await page.goto(fileAddress(site, name));
          await page.evaluate(() => document.querySelectorAll(".play-start").forEach((start) => start.click()));
          await page.waitForFunction(() => !document.querySelector(".play:not([data-state])"));
          for (const width of [360, 1280]) {
            await page.setViewportSize({ width, height: 800 });
            await page.evaluate(async () => {
              for (const fold of document.querySelectorAll("main details")) fold.open = true;
              await document.fonts.ready;
              for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
            });
            found.push(...(await page.evaluate(layoutFindings)).map((finding) => `${name} at ${width}: ${finding}`));
          }
        }
      });
      assert.deepEqual(found, []);
    });

test("the test sees a box that hides its content, and text that is too small", () =>
  withPage(fileAddress(book, ""), { viewport: { width: 360, height: 800 } }, async (page) => {
    await page.goto(fileAddress(book, "numbers.html"));
    await page.addStyleTag({ content: "#tree-of-numbers .scroll { overflow: hidden } #halving-stalks svg { min-width: 0 !important; width: 9rem }" });
    const found = (await page.evaluate(layoutFindings)).join("\n");
    assert.match(found, /cut off at the side/);
    assert.match(found, /text of \d\.\d px/);
  }));
