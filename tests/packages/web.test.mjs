// The page in headless Chromium. PAGE is its address, CHROMIUM the browser, and PICTURE a file for a screenshot.
import assert from "node:assert/strict";
import test, { after } from "node:test";
import { chromium } from "playwright-core";

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close());

async function open(t, address = "", options = {}) {
  const page = await browser.newPage({ viewport: { width: 1080, height: 730 }, ...options });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  t.after(() => assert.deepEqual(errors, []));
  await page.goto(`${process.env.PAGE}#${address}`);
  return page;
}

const says = (page, text) => page.getByText(text).waitFor({ timeout: 10_000 });
const choose = (page, brush) => page.locator("#brushes label", { hasText: brush }).click();
const hasAddress = (page, address) =>
  page.waitForURL((url) => url.hash === `#${address}`, { timeout: 10_000 });

function centre(page, row, col) {
  return page.locator("#board").evaluate(
    (board, [x, y]) => {
      const point = new DOMPoint(x, y).matrixTransform(board.getScreenCTM());
      return { x: point.x, y: point.y };
    },
    [10 * col + 5, 10 * row + 5],
  );
}

async function paint(page, brush, row, col) {
  await choose(page, brush);
  const { x, y } = await centre(page, row, col);
  await page.mouse.click(x, y);
}

test("the first level has a soft lock, which a second key mends", async (t) => {
  const page = await open(t);
  await says(page, "He needs 10 health");
  await says(page, "Soft lock");
  assert.equal(await page.locator("#board .strands").count(), 2);
  await page.screenshot({ path: process.env.PICTURE });
  await paint(page, "key", 7, 0);
  await says(page, "Sound:");
});

test("each brush changes the verdict, and the address shares it", async (t) => {
  const page = await open(t, "s_____e");
  for (const [brush, col, verdict] of [
    ["trap", 2, "He needs 4 health"],
    ["monster", 3, "He needs 7 health"],
    ["potion", 1, "He needs 4 health"],
    ["door", 5, "never has the key"],
    ["key", 4, "He needs 4 health"],
  ]) {
    await paint(page, brush, 0, col);
    await says(page, verdict);
  }
  await hasAddress(page, "sp3t3m3k0d0e");
  const shared = await open(t, "sp3t3m3k0d0e");
  assert.deepEqual(await shared.locator(".need").allTextContents(), [
    "4",
    "4",
    "7",
    "4",
    "1",
    "",
    "1",
  ]);
  assert.equal((await shared.locator("polyline").getAttribute("points")).split(" ").length, 7);

  await paint(page, "ledge", 0, 1);
  await says(page, "He cannot win");
  await hasAddress(page, "sl0t3m3k0d0e");
  await page.goBack();
  await says(page, "He needs 4 health");
  await paint(page, "start", 0, 3);
  await hasAddress(page, "_p3t3sk0d0e");
  await paint(page, "floor", 0, 6);
  await says(page, "Paint an exit");
});

test("a finger paints a whole line, and the verdict follows before it lifts", async (t) => {
  const page = await open(t, "s____-_____-____e", {
    hasTouch: true,
    isMobile: true,
    viewport: { width: 390, height: 800 },
  });
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", await centre(page, 1, 0));
  await touch("touchMove", await centre(page, 1, 4));
  await says(page, "No way leads");
  await touch("touchEnd");
  await hasAddress(page, "s____-wwwww-____e");
  assert(await page.locator("html").evaluate((html) => html.scrollWidth <= 390));
});

test("a level that is too hard is not called lost", async (t) => {
  const room = (row, col) =>
    (row * 7 + col * 13) % 5 ? `t${1 + ((row * col) % 3)}` : `p${6 + ((row + col) % 4)}`;
  const field = Array.from({ length: 12 }, (_, row) =>
    Array.from({ length: 40 }, (_, col) => room(row, col)).join(""),
  );
  const corridor = ["t9".repeat(39) + "s", "t9" + "w".repeat(39), "t9".repeat(39) + "e"];
  await says(
    await open(t, [...field, "w".repeat(39) + "_", ...corridor].join("-")),
    "He needs at most",
  );
});

test("a bad address is only text", async (t) => {
  for (const address of [
    "<img src=x onerror=alert(1)>",
    "%",
    "s_-e",
    "sse",
    "st0e",
    "sk7e",
    "-",
    "constructor",
    "_".repeat(41),
  ]) {
    const page = await open(t, address);
    await says(page, "The address holds no level");
    await says(page, "Soft lock");
    assert.equal(await page.locator("#problem *").count(), 0);
    await page.close();
  }
});
