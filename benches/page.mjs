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
  "| board | the page's work for a room of a stroke, with its new answer | the slowest |\n| --- | ---: | ---: |",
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
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  await page.locator("#brushes label", { hasText: "trap" }).click();
  await page.getByText("He needs").first().waitFor();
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
  times.sort((a, b) => a - b);
  console.log(
    `| ${name} | ${times[STEPS / 2].toFixed(1)} ms | ${times[STEPS - 1].toFixed(1)} ms |`,
  );
}
await browser.close();
