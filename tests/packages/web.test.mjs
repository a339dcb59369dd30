// The page in headless Chromium. PAGE is its address, CHROMIUM the browser, and PICTURE a file for a screenshot.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import test, { after } from "node:test";
import { chromium } from "playwright-core";

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close());

async function open(t, address = "", options = {}) {
  const page = await browser.newPage({ viewport: { width: 1080, height: 860 }, ...options });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  t.after(() => page.close().then(() => assert.deepEqual(errors, [])));
  await page.goto(`${process.env.PAGE}#${address}`);
  await settled(page);
  return page;
}

const settled = (page) =>
  page.locator("#answer[aria-busy=false]").waitFor({ state: "attached", timeout: 120_000 });
const count = (page, selector) => page.locator(selector).count();
const press = (page, name) => page.getByRole("button", { name }).click();
const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 800 } };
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
  for (const text of [
    "he cannot climb back",
    "A trap hurts each time",
    "A door uses up",
    "A monster hurts once",
    "crosses a ledge only",
    /shortest route .* \d+ steps/,
  ])
    await says(page, text);
  const stops = await page.locator("#stops li").allTextContents();
  assert(
    stops.findIndex((stop) => /gold key/.test(stop)) <
      stops.findIndex((stop) => /gold door/.test(stop)),
  );
  assert.equal(await count(page, "#board .stop"), stops.length);
  assert.match(await page.locator(".route path").getAttribute("d"), /^(M.*?z){20,}$/);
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
  await hasAddress(page, "1x7-sp3t3m3k0d0e");
  const shared = await open(t, "1x7-sp3t3m3k0d0e");
  assert.equal(await shared.locator(".labels").textContent(), "4 4 7 4 1 1 ");
  assert.equal((await shared.locator("polyline").getAttribute("points")).split(" ").length, 7);

  await paint(page, "ledge", 0, 1);
  await says(page, "He cannot win");
  await hasAddress(page, "1x7-sl0t3m3k0d0e");
  await page.goBack();
  await says(page, "He needs 4 health");
  await paint(page, "start", 0, 3);
  await hasAddress(page, "1x7-op3t3sk0d0e");
  await paint(page, "floor", 0, 6);
  await says(page, "Paint an exit");
});

async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: touchPoints.map((point, id) => ({ ...point, id })),
    });
}

test("a finger paints a whole line, and the verdict follows before it lifts", async (t) => {
  const page = await open(t, "s____-_____-____e", PHONE);
  const touch = await fingers(page);
  await touch("touchStart", await centre(page, 1, 0));
  await touch("touchMove", await centre(page, 1, 4));
  await says(page, "No way leads");
  await touch("touchEnd");
  await hasAddress(page, "3x5-soooo-wwwww-ooooe");
  await settled(page);
  assert.equal((await page.locator("[data-look=reached]").getAttribute("d")).match(/M/g).length, 5);
  assert(await page.locator("html").evaluate((html) => html.scrollWidth <= 390));
  for (const control of await page
    .locator("button, select, summary, #brushes label, input:not([type=radio])")
    .all()) {
    const box = await control.boundingBox();
    assert(!box || Math.min(box.width, box.height) >= 44);
  }
});

test("two fingers zoom and paint nothing, and the margin scrolls under the answer", async (t) => {
  const page = await open(t, "", PHONE);
  const [touch, { x, y }] = [await fingers(page), await centre(page, 1, 5)];
  await touch("touchStart", { x: 8, y: y + 150 });
  for (let up = 30; up <= 420; up += 30) await touch("touchMove", { x: 8, y: y + 150 - up });
  await touch("touchEnd");
  await page.waitForFunction(() => scrollY > 300);
  assert((await page.locator("#health").boundingBox()).y >= 0);

  const other = await open(t, "", PHONE);
  const pinch = await fingers(other);
  await pinch("touchStart", { x, y });
  await pinch("touchStart", { x, y }, { x: x + 30, y });
  for (let apart = 10; apart <= 100; apart += 10)
    await pinch("touchMove", { x: x - apart, y }, { x: x + 30 + apart, y });
  await pinch("touchEnd");
  await other.waitForFunction(() => visualViewport.scale > 1.5);
  await settled(other);
  await says(other, "He needs 10 health");
  assert(await other.locator("#undo").isDisabled());
});

test("a carried start changes only the room where he lands", async (t) => {
  const page = await open(t, "st3wk0_e");
  await choose(page, "start");
  const [from, to] = [await centre(page, 0, 0), await centre(page, 0, 4)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 20 });
  await page.mouse.up();
  await hasAddress(page, "1x6-ot3wk0se");
});

test("size, emptying and undo lose nothing", async (t) => {
  const page = await open(t, "st3e");
  const size = async (name, value) => {
    await page.getByLabel(name).fill(value);
    await page.keyboard.press("Enter");
  };
  await size("Columns", "1");
  await size("Columns", "41");
  await hasAddress(page, "1x1-s");
  await size("Columns", "4");
  await size("Rows", "2");
  await hasAddress(page, "2x4-st3eo-oooo");
  await press(page, "Empty board");
  await hasAddress(page, "2x4-oooo-oooo");
  for (let step = 0; step < 4; step++) await press(page, "Undo");
  await hasAddress(page, "1x3-st3e");
  await paint(page, "exit", 0, 2);
  await press(page, "Redo");
  for (const keys of ["Control+y", "Control+Shift+Z", "Meta+y", "Control+z"])
    await page.keyboard.press(keys);
  await hasAddress(page, "2x4-st3eo-oooo");
});

test("the keyboard paints, and 500 of its strokes can be undone", async (t) => {
  const page = await open(t, Array(25).fill("_".repeat(20)).join("-"));
  await page.locator("#board").focus();
  for (const key of ["ArrowDown", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await says(page, "The wall in row 2, column 2");
  const walls = await page.locator("#board").evaluate((board) => {
    const press = (key, ctrlKey) =>
      board.dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey, bubbles: true }));
    const walls = () => board.querySelectorAll(".pictures path").length;
    ["ArrowUp", "ArrowLeft"].forEach((key) => press(key));
    for (let row = 0; row < 25; row++, press("ArrowDown"))
      for (let col = 0; col < 20; col++)
        [" ", row % 2 ? "ArrowLeft" : "ArrowRight"].forEach((key) => press(key));
    const painted = walls();
    for (let step = 0; step < 500; step++) press("z", true);
    return [painted, walls()];
  });
  assert.deepEqual(walls, [500, 0]);
});

test("each finding is told once, and the room under the pointer in words", async (t) => {
  const shut = await open(t, "d0st4e");
  assert.deepEqual(
    await shut.locator("#findings li").evaluateAll((all) => all.map((one) => one.className)),
    ["shut"],
  );
  const { x, y } = await centre(shut, 0, 2);
  await shut.mouse.move(x, y);
  await says(shut, "The trap of 4 in row 1, column 3. From here it takes 5 health.");
  const sealed = await open(t, "seewe");
  await says(sealed, "Sound: he never gets stuck.");
  await says(sealed, "grey frame: the exit in row 1, column 5.");
});

test("the level's programs are written for the script to run", async (t) => {
  const page = await open(t);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByText("This level as a program").click();
  for (const [language, file] of [
    ["C", "page.c"],
    ["Python", "page.py"],
    ["JavaScript", "page.js"],
  ]) {
    await page.getByLabel("Language").selectOption(language);
    await press(page, "Copy");
    await says(page, "Copied.");
    writeFileSync(file, await page.evaluate(() => navigator.clipboard.readText()));
  }
});

test("it follows the theme, restores its brushes, and says if the library is missing", async (t) => {
  const page = await open(t, "", { colorScheme: "dark" });
  assert.equal(
    await page.locator("body").evaluate((body) => getComputedStyle(body).backgroundColor),
    "rgb(22, 24, 29)",
  );
  await page.getByLabel("Strength").fill("8");
  await page.goto(`${process.env.PAGE}style.css`);
  await page.goBack();
  await page.locator("#brushes label", { hasText: /8\s*trap/ }).waitFor({ timeout: 10_000 });
  await page.context().route("**/wasm.js", (request) => request.abort());
  await page.reload();
  await says(page, "The library did not load");
});

test("an address of 0.2.0 opens whole, and a new one survives a sentence but no cut", async (t) => {
  const page = await open(t);
  const read = (addresses) =>
    page.evaluate(async (addresses) => {
      const { fromAddress, toAddress } = await import("./address.js");
      return addresses.map((address) => {
        try {
          return toAddress(fromAddress(address));
        } catch (error) {
          return error.message;
        }
      });
    }, addresses);
  const [old, whole] = ["sw_t1p9m5k0d2l3e-__________", "2x10-swot1p9m5k0d2l3e-oooooooooo"];
  const same = [
    old,
    old.replaceAll("_", "%5F"),
    `${old}.`,
    `${whole}).`,
    whole.replaceAll("-", "%2D"),
  ];
  assert.deepEqual(
    await read(same),
    same.map(() => whole),
  );
  for (const address of [whole, "1x2-st3"]) {
    const cuts = [...address].map((_, length) => address.slice(0, length)).slice(1);
    for (const message of await read([...cuts, old.slice(0, -3)]))
      assert.match(message, /cut short/);
  }
  await says(await open(t, "2x10-swot1p9m5k0d2l3e"), "it has been cut short");
});

test("a level that is too hard is not called lost", async (t) => {
  const room = (row, col) =>
    (row * 7 + col * 13) % 5 ? `t${1 + ((row * col) % 3)}` : `p${6 + ((row + col) % 4)}`;
  const field = Array.from({ length: 12 }, (_, row) =>
    Array.from({ length: 40 }, (_, col) => room(row, col)).join(""),
  );
  const corridor = ["t9".repeat(39) + "s", "t9" + "w".repeat(39), "t9".repeat(39) + "e"];
  const page = await open(t, [...field, "w".repeat(39) + "_", ...corridor].join("-"));
  for (const text of [
    "He needs at most",
    "A better route may exist",
    "The numbers in the rooms are estimates",
  ])
    await says(page, text);
  assert.match(await page.locator(".labels").textContent(), /^((1|\?|≤\d+) )+$/);
  assert.equal(await count(page, "[data-look=lost]"), 0);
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
  }
});
