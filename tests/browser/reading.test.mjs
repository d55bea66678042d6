// Each aid to reading, tried on the gallery.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { buildGallery, fileAddress, serve, withPage } from "./support.mjs";

const gallery = buildGallery();
const host = await serve(gallery, "/gallery/");

const reading = (name, options, use) =>
  withPage(fileAddress(gallery, ""), options, async (page) => {
    await page.goto(fileAddress(gallery, name));
    await use(page);
  });

test("with scripts off, the keyboard opens a value's expression and its lets", () =>
  reading("claims.html", { javaScriptEnabled: false }, async (page) => {
    await page.locator("#four-squared .evidence > button").first().press("Enter");
    const evidence = await page.locator(":popover-open").innerText();
    assert.match(evidence, /square\(4\) gives 6\s+where\s+let square\(a\) = nimmul\(a, a\)/);
    await page.keyboard.press("Escape");
    assert.equal(await page.locator(":popover-open").count(), 0);
  }));

test("a formula checked over a range shows the range and the count", () =>
  reading("prose.html", {}, async (page) => {
    await page.locator(".display", { has: page.locator("#gauss") }).getByLabel("Evidence").click();
    assert.match(await page.locator(":popover-open").innerText(), /100 cases: n in 1\.\.100/);
  }));

test("a chain with an unchecked step between checked ones shows which were checked", () =>
  reading("prose.html", {}, async (page) => {
    const lines = await page.locator("#broken-chain mrow.checked").evaluateAll((runs) =>
      runs.map((run) => getComputedStyle(run).borderBottomStyle));
    assert.deepEqual(lines, ["dotted", "dotted"]);
  }));

test("with scripts off, a phone opens the sidebar and filters the claims", () =>
  reading("prose.html", { javaScriptEnabled: false, viewport: { width: 360, height: 740 } }, async (page) => {
    await page.getByRole("button", { name: "Chapters" }).click();
    await page.getByRole("link", { name: "Function index" }).click();
    await page.getByLabel("For referees").getByText("Claims").click();
    await page.getByLabel("Filter by status").getByText("Refuted").click();
    await page.waitForURL(/refuted/);
    assert.deepEqual(await page.locator(".claim-list .name > span").allInnerTexts(), ["Squaring changes nothing"]);
  }));

for (const [where, home] of [["file://", fileAddress(gallery, "/")], ["a host", host]])
  test(`on ${where}, references show previews on hover and on focus`, () =>
    withPage(home, {}, async (page) => {
      await page.goto(`${home}index.html`);
      await page.locator("article .ref").hover();
      await page.getByRole("tooltip").getByText("For every nimber").waitFor();
      await page.keyboard.press("Escape");
      assert.equal(await page.getByRole("tooltip").count(), 0);

      await page.goto(`${home}prose.html`);
      await page.locator("sup > a").focus();
      await page.getByRole("tooltip").getByText("A footnote may check").waitFor();
      await page.getByRole("link", { name: "Conway 1976" }).focus();
      await page.getByRole("tooltip").getByText("On Numbers and Games").waitFor();
    }));

test("a proof folds", () =>
  reading("claims.html", {}, async (page) => {
    const step = page.getByText("Each binary digit");
    assert.ok(await step.isVisible());
    await page.getByText("Proof.", { exact: true }).click();
    assert.ok(!(await step.isVisible()));
  }));

test("a selection's formulas are copied as TeX", () =>
  reading("claims.html", {}, async (page) => {
    const copied = await page.evaluate(() => {
      getSelection().selectAllChildren(document.querySelector("#self-inverse > p"));
      const event = new ClipboardEvent("copy", { clipboardData: new DataTransfer() });
      document.dispatchEvent(event);
      return event.clipboardData.getData("text/plain");
    });
    assert.equal(copied, "For every nimber $a$, $a \\oplus a = 0$.");
  }));

test("a figure downloads as an SVG file that stands alone", () =>
  reading("prose.html", {}, async (page) => {
    const started = page.waitForEvent("download");
    await page.locator("#stalks").getByText("Download SVG").click();
    const download = await started;
    assert.equal(download.suggestedFilename(), "stalks.svg");
    const root = await page.evaluate((svg) => {
      const parsed = new DOMParser().parseFromString(svg, "image/svg+xml");
      return parsed.querySelector("parsererror") ? "malformed" : parsed.documentElement.namespaceURI;
    }, readFileSync(await download.path(), "utf8"));
    assert.equal(root, "http://www.w3.org/2000/svg");
  }));

test("the choice of dark or light lasts to the next page, and paper is always light", () =>
  withPage(host, { colorScheme: "light" }, async (page) => {
    const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    await page.goto(`${host}index.html`);
    const light = await paper();
    await page.getByLabel("Light or dark").click();
    await page.goto(`${host}prose.html`);
    assert.notEqual(await paper(), light);
    await page.emulateMedia({ media: "print" });
    assert.equal(await paper(), "rgb(255, 255, 255)");
    assert.ok(!(await page.locator("body > header").isVisible()));
  }));

test("hostile titles stay text in search results", () =>
  reading("index.html", {}, async (page) => {
    await page.keyboard.press("/");
    await page.keyboard.type("xylophone");
    await page.locator(".results").getByText('"><script>alert(8)</script>').first().waitFor();
    assert.equal(await page.locator("dialog :is(script, img)").count(), 0);
  }));

test("an old address leads to the new one, and keeps its anchor", () =>
  withPage(host, {}, async (page) => {
    await page.goto(`${host}old/name.html#formulas`, { waitUntil: "commit" });
    await page.waitForURL(`${host}prose.html#formulas`);
  }));

test("the 404 page keeps its styles and links at any depth", () =>
  withPage(host, {}, async (page, faults) => {
    await page.goto(`${host}no/such/page.html`);
    assert.equal(await page.locator("body > header").evaluate((bar) => getComputedStyle(bar).position), "sticky");
    await page.getByRole("link", { name: "front page" }).click();
    await page.waitForURL(`${host}index.html`);
    faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes("status of 404")));
  }));
