// A referee runs what the pages offer, in an empty folder, with only the installed programs.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { book, fileAddress, program, temporaryFolder, withPage } from "./support.mjs";

const { claims } = JSON.parse(readFileSync(path.join(book, "evidence.json"), "utf8"));

const run = (commands) => spawnSync("sh", ["-c", commands], {
  cwd: temporaryFolder(),
  env: { PATH: `${path.dirname(program)}:${process.env.PATH}`, SITE: book },
  encoding: "utf8",
});

const visit = (name, options, use) =>
  withPage(fileAddress(book, ""), options, async (page) => {
    await page.goto(fileAddress(book, name));
    await use(page);
  });

for (const javaScriptEnabled of [true, false])
  test(`with scripts ${javaScriptEnabled ? "on" : "off"}, the twelve-pile theorem is confirmed, and not once a value is changed`, () =>
    visit("claims/target-losing.html", { javaScriptEnabled }, async (page) => {
      const [script, certificate] = await page.locator("pre.commands").allInnerTexts();
      assert.match(run(script).stdout, /2 checks.*all hold/);
      for (const [from, to] of [["[losing]", "[winning]"], ["[three]", "[four]"]])
        assert.equal(run(script.replace(from, to)).status, 1, to);
      assert.match(run(certificate).stdout, /^verified.*loses from \[6, 6, 6, 6, 6, 6, 5, 5, 5, 5, 5, 5\]/);
      assert.equal(run(certificate.replace("&&", "&& sed -i '3s/claim P/claim N/' *.txt &&")).status, 1);
    }));

test("the commands of every claim run at least its own checks", () =>
  visit("index.html", { javaScriptEnabled: false }, async (page) => {
    for (const claim of claims.filter(({ checks }) => checks)) {
      await page.goto(fileAddress(book, claim.url));
      let checks = 0;
      for (const script of await page.locator('pre.commands:not([data-name="certificate"])').allInnerTexts()) {
        const { status, stdout, stderr } = run(script);
        assert.equal(status, 0, `${claim.id}: ${stderr}`);
        checks += Number(/(\d+) checks?/.exec(stdout)[1]);
      }
      assert.ok(checks >= claim.checks, `${claim.id} ran ${checks}`);
    }
  }));

test("a single check downloads with the lets and rules that it needs", () =>
  visit("your-own-game.html", {}, async (page) => {
    for (const [opener, from, to] of [["#cutcake-rule .checks > summary", "= cutcake_formula", "< cutcake_formula"], ["#chomp-play .evidence > button", "[losing]", "[winning]"]]) {
      await page.locator(opener).click();
      const started = page.waitForEvent("download");
      await page.locator(".save-check:visible").first().click();
      const script = readFileSync(await (await started).path(), "utf8");
      assert.match(run(script).stdout, /1 check.*all hold/);
      assert.equal(run(script.replace(from, to)).status, 1);
      await page.locator(opener).click();
    }
  }));
