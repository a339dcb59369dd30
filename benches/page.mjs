// Times a stroke on the page in headless Chromium. It takes the folder of the site.
import { createRequire } from "node:module";

const { chromium } = createRequire(new URL("../bindings/js/", import.meta.url))("playwright-core");
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const STEPS = 30;

const room = (row, col) =>
  ({ "0 0": "s", "39 39": "e" })[`${row} ${col}`] ??
  ["w", "t2", "t1"][(row * row * 7 + col * col * 3 + row * col) % 13] ??
  "_";
const large = Array.from({ length: 40 }, (_, row) =>
  Array.from({ length: 40 }, (_, col) => room(row, col)).join(""),
);

console.log(
  "| board | a stroke's frame | the slowest | with the answer that follows |\n| --- | ---: | ---: | ---: |",
);
for (const [name, address, rows, cols] of [
  ["the first level", "", 8, 12],
  ["40 x 40", large.join("-"), 40, 40],
]) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await page
    .context()
    .route("**/*", (request) =>
      request.fulfill({ path: process.argv[2] + new URL(request.request().url()).pathname }),
    );
  await page.goto(`http://localhost/index.html#${address}`);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const worked = async () => {
    await page.waitForTimeout(300);
    const { metrics } = await session.send("Performance.getMetrics");
    const seconds = (kind) => metrics.find(({ name }) => name === `${kind}Duration`).value;
    return 1000 * (seconds("Task") - seconds("DevToolsCommand"));
  };
  await page.locator("#brushes label", { hasText: "trap" }).click();
  await page.getByText("He needs").first().waitFor();
  // The handlers of a move, and the frame that shows it. The wait for that frame does not count.
  await page.evaluate(() => {
    let began;
    globalThis.frameTimes = [];
    addEventListener("pointermove", () => (began = performance.now()), true);
    addEventListener("pointermove", () => {
      const [handled, channel] = [performance.now() - began, new MessageChannel()];
      channel.port1.onmessage = ({ data }) =>
        globalThis.frameTimes.push(handled + performance.now() - data);
      requestAnimationFrame(() => channel.port2.postMessage(performance.now()));
    });
  });
  const [box, times] = [await page.locator("#board").boundingBox(), []];
  for (let step = 0; step < STEPS; step++) {
    const [row, col, before] = [
      1 + (step % (rows - 2)),
      1 + Math.floor(step / (rows - 2)),
      await worked(),
    ];
    await page.mouse.move(
      box.x + ((col + 0.5) * box.width) / cols,
      box.y + ((row + 0.5) * box.height) / rows,
    );
    if (step === 0) await page.mouse.down();
    times.push((await worked()) - before);
  }
  const sorted = (all) => all.sort((a, b) => a - b).map((time) => `${time.toFixed(1)} ms`);
  const frames = sorted(await page.evaluate(() => globalThis.frameTimes));
  console.log(
    `| ${name} | ${frames[frames.length >> 1]} | ${frames.at(-1)} | ${sorted(times)[STEPS / 2]} |`,
  );
}
await browser.close();
