// A referee's walk through the project's own site, from file:// and from a host.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, test } from "node:test";
import { book, fileAddress, serve, withPage } from "./support.mjs";

const { claims } = JSON.parse(readFileSync(path.join(book, "evidence.json"), "utf8"));
const target = claims.find((claim) => claim.id === "target-losing");

const heading = (page) => page.locator("h1").innerText();

for (const [where, home] of [["file://", fileAddress(book, "/")], ["a host", await serve(book, "/some/prefix/")]]) {
  const visit = (name, use) =>
    withPage(home, {}, async (page) => {
      await page.goto(home + name);
      await use(page);
    });

  describe(`a referee on ${where}`, () => {
    test("has each of the three questions answered in one click", () =>
      visit("twelve-piles.html", async (page) => {
        for (const [link, title] of [["Claims", "Claims"], ["Evidence", "Evidence"], ["On trust", "Left on trust"]]) {
          await page.getByLabel("For referees").getByText(link).click();
          await page.getByRole("heading", { level: 1, name: title }).waitFor();
        }
      }));

    test("searches, opens a claim, sees its evidence and follows a dependency", () =>
      visit("index.html", async (page) => {
        assert.equal(await page.locator("script[src*='search']").count(), 0);
        await page.keyboard.press("/");
        await page.keyboard.type(target.id);
        await page.locator(`.results a[href$="claims/${target.id}.html"]`).click();
        await page.waitForURL(`${home}claims/${target.id}.html`);

        const badge = page.locator("main > header .status");
        assert.equal(await badge.getAttribute("data-status"), target.status);
        await badge.click();
        await page.waitForURL(/#~evidence$/);
        assert.match(await page.locator("[id='~evidence'] ~ .checks").first().innerText(), /versionb[^]*Computed/);

        await page.getByRole("row", { name: /^Uses/ }).locator(".name > a").first().click();
        await page.waitForURL(`${home}claims/${target.uses[0]}.html`);
        await page.getByRole("row", { name: /^Used by/ }).locator(`a[href="${target.id}.html"]`).first().waitFor();
      }));

    test("goes from the graph to a claim", () =>
      visit(`graph.html#${target.id}`, async (page) => {
        await page.locator(`svg a#${target.id}`).click();
        await page.waitForURL(`${home}claims/${target.id}.html`);
      }));

    test("uses the keys", () =>
      visit("nim.html", async (page) => {
        const first = await heading(page);
        await page.keyboard.press("ArrowRight");
        await page.waitForURL(`${home}nimbers.html`);
        await page.keyboard.press("ArrowLeft");
        await page.waitForURL(`${home}nim.html`);
        assert.equal(await heading(page), first);

        for (const [key, name] of [["?", "Keys"], ["/", "Search"]]) {
          await page.keyboard.press(key);
          await page.getByRole("dialog", { name }).waitFor();
          await page.keyboard.press("ArrowRight");
          await page.keyboard.press("Escape");
          await page.getByRole("dialog", { name }).waitFor({ state: "hidden" });
        }
        assert.equal(page.url(), `${home}nim.html`);
      }));
  });
}
