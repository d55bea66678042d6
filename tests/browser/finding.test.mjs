// Finding the way: search, the graph, the referee's switch, popovers and paper.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { book, buildSite, fileAddress, serve, temporaryFolder, withPage } from "./support.mjs";

const visit = (name, options, use, site = book) =>
  withPage(fileAddress(site, ""), options, async (page) => {
    await page.goto(fileAddress(site, "/") + name);
    await use(page);
  });

const isOnScreen = (locator) => locator.evaluateAll((elements) => elements.some((element) => {
  const { top, bottom, width } = element.getBoundingClientRect();
  return width > 0 && top >= 0 && bottom <= innerHeight;
}));

async function search(page, query) {
  await page.keyboard.press("/");
  await page.keyboard.insertText(query);
  await page.getByRole("status").getByText(/\d+ results?/).waitFor();
}

for (const [query, seen] of [
  ["⊕", "⊕"], ["↑", "↑"], ["nimmul", "nimmul"], ["Figure 3.4", "3.4"], ["Thanatipanonda", "Thanatipanonda"],
  ["1474", "1,474"], ["thermographs", "thermograph"], ["googol", "googol"], ["overshoots", "overshoots"],
])
  test(`a search for ${query} lands on it, and marks it`, () =>
    visit("index.html", {}, async (page) => {
      await search(page, query);
      assert.ok((await page.locator(".results").innerText()).includes(seen));
      if (query === "Thanatipanonda") await page.locator(".results a[href*='twelve-piles']").click();
      else await page.keyboard.press("Enter");
      await page.locator(".found").first().waitFor({ state: "attached" });
      assert.ok(await isOnScreen(page.locator(".found", { hasText: seen })));
      assert.doesNotMatch(page.url(), /find=/);
    }));

test("search counts all its results, pages through them, and goes on taking keys", () =>
  visit("index.html", {}, async (page) => {
    await search(page, "game");
    const total = Number(/of (\d+)/.exec(await page.getByRole("status").innerText())[1]);
    assert.ok(total > 40);
    for (let shown = 12; shown < total; shown += 12) {
      await page.getByText("More results").click();
      await page.locator(".results li").nth(shown).waitFor();
    }
    const addresses = await page.locator(".results a").evaluateAll((links) => links.map((link) => link.href));
    assert.equal(new Set(addresses).size, total);
    await page.keyboard.type(" sum");
    assert.equal(await page.getByRole("textbox").inputValue(), "game sum");
  }));

test("a claim's page shows its neighbours, and leads to its own box, where what uses it is lit", () =>
  visit("claims/target-losing.html", {}, async (page) => {
    for (const id of ["losing-recursion", "twelve-fails"]) await page.locator(`.dependency-graph:visible a[href="${id}.html"]`).waitFor();
    await page.getByText("Find it in the whole graph").click();
    await page.locator("#twelve-fails.lit").waitFor();
    assert.ok(await isOnScreen(page.locator("#target-losing")));
  }));

function buildLargeSite() {
  const source = temporaryFolder();
  mkdirSync(path.join(source, "content"));
  for (let chapter = 0; chapter < 10; chapter++) {
    const claims = Array.from({ length: 30 }, (_, i) => 30 * chapter + i).map((n) => `::: {.lemma #c${n} ${n ? `uses=c${n - 1}` : ""}}\nSo.\n:::\n`);
    writeFileSync(path.join(source, `content/part${chapter}.md`), claims.join("\n"));
  }
  return buildSite(source);
}

const large = buildLargeSite();

test("a large graph folds by chapter, and unfolds at a claim", () =>
  visit("graph.html", {}, async (page) => {
    assert.equal(await page.locator(".fold:not([open])").count(), 10);
    assert.ok((await page.evaluate(() => document.documentElement.scrollHeight)) < 2200);
    await page.goto(fileAddress(large, "claims/c200.html"));
    await page.getByText("Find it in the whole graph").click();
    await page.locator("#c201.lit").waitFor();
    assert.ok(await isOnScreen(page.locator("#c200")));
  }, large));

for (const javaScriptEnabled of [true, false])
  test(`with no base_url and scripts ${javaScriptEnabled ? "on" : "off"}, a deep 404 page is styled and leads home`, async () => {
    const host = await serve(large, javaScriptEnabled ? "/deep/prefix/" : "/");
    await withPage(host, { javaScriptEnabled }, async (page, faults) => {
      await page.goto(`${host}no/such/page.html`);
      const link = page.getByRole("link", { name: javaScriptEnabled ? "front page" : "the top of this site" });
      await link.waitFor();
      assert.equal(await link.evaluate(({ href }) => href), javaScriptEnabled ? `${host}index.html` : host);
      assert.match(await page.locator("body").evaluate((body) => getComputedStyle(body).fontFamily), /Georgia/);
      if (!javaScriptEnabled) assert.equal(await page.getByRole("link").count(), 1);
      faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes("status of 404")));
    });
  });

test("check code is folded behind its range in words, and one switch opens it on every page", () =>
  visit("nimbers.html", {}, async (page) => {
    assert.match(await page.locator("#nimber-cancellation summary").first().innerText(), /hold on 7,809 cases: a and b from 1 to 63;/);
    assert.equal(await page.locator(".checks pre:visible").count(), 0);
    await page.getByLabel("Show all check code").click();
    await page.goto(fileAddress(book, "nim.html"));
    assert.equal(await page.locator("details.checks:not([open])").count(), 0);
    await page.getByLabel("Show all check code").click();
    await page.reload();
    assert.equal(await page.locator("details.checks[open]").count(), 0);
  }));

test("evidence stays on a small screen, gives its result first, closes after Tab and is not printed", () =>
  visit("twelve-piles.html", { viewport: { width: 360, height: 560 } }, async (page) => {
    const [mark, open] = [page.locator("#twelve-fails .evidence > button").nth(1), page.locator(":popover-open")];
    for (const block of ["start", "center", "end"]) {
      await mark.evaluate((button, place) => button.scrollIntoView({ block: place }), block);
      await mark.press("Enter");
      assert.ok(await isOnScreen(open), block);
      assert.match(await open.innerText(), /^count\(exceptions\(12\)\) gives 84/);
      await page.emulateMedia({ media: "print" });
      assert.ok(!(await open.isVisible()));
      assert.match(await page.locator(".references").innerText(), /Danai/);
      await page.emulateMedia({ media: "screen" });
      for (let tabs = 0; tabs < 3; tabs++) await page.keyboard.press("Tab");
      assert.equal(await open.count(), 0);
    }
  }));
