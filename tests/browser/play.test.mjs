// Every playable game, played to its end on the board.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { book, buildGallery, fileAddress, htmlFiles, withPage } from "./support.mjs";

const gallery = buildGallery();
const phone = { viewport: { width: 360, height: 740 }, hasTouch: true };

async function open(game) {
  await game.scrollIntoViewIfNeeded();
  await game.locator(".play-board").waitFor();
  return game;
}

const withGame = (site, name, id, use) =>
  withPage(fileAddress(site, ""), {}, async (page) => {
    await page.goto(fileAddress(site, name));
    await use(await open(page.locator(`#${id} .play`)), page);
  });

/** A point on the spot's own shape, and not merely inside the box around it. */
const pointOn = (spot) => spot.evaluate((group) => {
  group.scrollIntoView({ block: "center", inline: "center" });
  const shape = group.firstElementChild;
  const { x, y, width, height } = shape.getBBox();
  const point = shape.matches("path") ? shape.getPointAtLength(shape.getTotalLength() / 2) : { x: x + width / 2, y: y + height / 2 };
  const onScreen = new DOMPoint(point.x, point.y).matrixTransform(shape.getScreenCTM());
  return [onScreen.x, onScreen.y];
});

const hands = {
  mouse: async (page, spot) => page.mouse.click(...(await pointOn(spot))),
  touch: async (page, spot) => page.touchscreen.tap(...(await pointOn(spot))),
};

const isOver = async (game) => (await game.getAttribute("data-state")) === "lost";

for (const site of [book, gallery])
  for (const name of htmlFiles(site).filter((file) => !file.startsWith("claims") && readFileSync(path.join(site, file), "utf8").includes("data-play"))) {
    for (const [hand, press] of Object.entries(hands))
      test(`each game of ${name} is finished by ${hand}`, () =>
        withPage(fileAddress(site, ""), hand === "touch" ? phone : {}, async (page) => {
          await page.goto(fileAddress(site, name));
          for (const game of await page.locator("figure:not(#play-countdown) .play").all()) {
            await open(game);
            for (let presses = 0; !(await isOver(game)); presses++) {
              assert.ok(presses < 200, await game.innerText());
              const next = game.locator(".play-next:not([aria-pressed=true])");
              await press(page, (await next.count()) ? next.first() : game.locator(".play-spot").last());
            }
            assert.match(await game.locator(".play-status").innerText(), /The strategy .*worth[^]*you lose/);
          }
        }));

    test(`each game of ${name} is finished by keyboard alone`, () =>
      withPage(fileAddress(site, ""), {}, async (page) => {
        await page.goto(fileAddress(site, name));
        const games = await page.locator(".play").all();
        const isOnMove = () => page.evaluate(() => document.activeElement.matches("[data-state=playing] :is(.play-spot, .play-move), .play-start"));
        for (const game of games) {
          // As after a link to the figure, Tab starts from there.
          await game.evaluate((root) => (location.hash = root.closest("figure").id));
          for (let keys = 0; !(await isOver(game)); keys++) {
            assert.ok(keys < 600, await game.innerText());
            if (!(await isOnMove())) await page.keyboard.press("Tab");
            else for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
          }
          await page.keyboard.press("Enter");
          assert.ok(await isOver(game), "one more key leaves the result");
        }
        assert.equal(page.url().split("#")[0], fileAddress(site, name));
      }));
  }

const piles = (game) => game.locator(".play-board > svg").getAttribute("aria-label");

test("a double click makes one move, which can be undone, and going back finds the game as it was", () =>
  withGame(book, "twelve-piles.html", "target-play", async (game, page) => {
    const start = await piles(game);
    await game.getByLabel("take 1 from every pile").dblclick();
    assert.match(await game.locator(".play-status").innerText(), /^You took 1 from every pile/);
    const after = await piles(game);
    assert.notEqual(after, start);
    await page.goto(fileAddress(book, "nim.html"));
    await page.goBack();
    assert.equal(await piles(await open(game)), after);
    await game.getByText("Undo").click();
    assert.equal(await piles(game), start);
  }));

test("a double click lays one domino, and each player's look different", () =>
  withGame(book, "domineering.html", "domineering-play", async (game) => {
    await game.getByLabel("row 2, column 2").dblclick();
    assert.equal(await game.locator(".play-piece.play-left circle").count(), 1);
    assert.equal(await game.locator(".play-piece.play-right").count(), 1);
  }));

test("a press takes the token and all above it, and a bite the square and all beyond", async () => {
  await withGame(book, "nim.html", "nim-play", async (game) => {
    await game.getByLabel("token 3 of pile 3").click();
    assert.match(await game.innerText(), /You took 3 from a pile of 5, to a position worth ∗7\. The strategy took 1 from a pile of 4.*worth 0/);
  });
  await withGame(book, "your-own-game.html", "chomp-play", async (game) => {
    assert.equal(await game.locator(".play-spot").count(), 6);
    await game.getByLabel("rows of 2, 2 squares").click();
    assert.match(await piles(game), /rows of 2, 1 squares/);
  });
  await withGame(gallery, "games.html", "play-kayles", async (game) => {
    for (const token of [2, 3]) await game.getByLabel(`token ${token} of pile 1`).click();
    assert.match(await game.innerText(), /You took 2 from a pile of 4, leaving 1 and 1/);
  });
});
