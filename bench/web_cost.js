// Usage: node bench/web_cost.js LOVE_SITE
// The browser build in headless Chromium: its first picture beside that of love.js, and the cost of
// Swarm's busiest frames on a slow processor.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { launch } from '../tests/web/chromium.js';
import { Host, ROOT, readSite } from '../tests/web/host.js';
import { Tab, holdFrames } from '../tests/web/tab.js';

const ROUNDS = 7;
const LINK = { offline: false, latency: 20, downloadThroughput: 10e6 / 8, uploadThroughput: -1 };
const SWARM = join(ROOT, 'tests/cases/swarm/ten-minutes.dash');
const BUSIEST_SECOND = 250; // where that run has the most drones
const JUMP_SECONDS = 5; // of the replay viewer's arrow keys
const SLOWDOWN = 4;

const browser = await launch();

/** @param {number[]} values */
const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** Runs in the page. The first picture is whole when the task that began to draw it ends. */
function noteFirstPicture() {
  const firstPicture = new Promise((resolve) => {
    for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext])
      for (const name of ['drawArrays', 'drawElements']) {
        const draw = Reflect.get(prototype, name);
        Reflect.set(prototype, name, function (/** @type {unknown[]} */ ...values) {
          queueMicrotask(() => resolve(performance.now()));
          // @ts-expect-error `this` is the context
          return draw.apply(this, values);
        });
      }
  });
  Object.assign(window, { firstPicture });
}

/**
 * A host that gzips every file, as a good one would.
 * @param {Map<string, Buffer>} files
 */
async function serve(files) {
  const host = await new Host().start();
  host.files = new Map([...files].map(([name, bytes]) => [name, gzipSync(bytes)]));
  host.headers = { 'Content-Encoding': 'gzip' };
  return host;
}

/** @param {Host} host */
async function firstPictureMs(host) {
  const page = await browser.newPage({ viewport: { width: 800, height: 600 } });
  await page.addInitScript(noteFirstPicture);
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', LINK);
  await page.goto(host.url, { waitUntil: 'commit' });
  const ms = await page.evaluate(() => Reflect.get(window, 'firstPicture'));
  await page.close();
  return ms;
}

/**
 * The CPU time of the page's thread, for each frame of the two seconds up to the busiest.
 * @param {Host} host
 */
async function busiestFramesMs(host) {
  const tab = new Tab(await browser.newPage({ viewport: { width: 1280, height: 720 } }));
  await tab.page.addInitScript(holdFrames);
  await tab.page.goto(host.url);
  await tab.screen('title');
  await tab.dropFile('swarm.dash', readFileSync(SWARM, 'utf8'));
  await tab.screen('play');
  await tab.press('Escape');
  await tab.click(/^Watch/);
  await tab.screen('watch');
  const jumps = Math.floor((BUSIEST_SECOND - 3) / JUMP_SECONDS);
  for (let jump = 0; jump < jumps; jump++) await tab.press('ArrowRight');
  // The viewer seeks, and checks the run, for a few milliseconds of each frame. While the clock
  // stands still it finishes both, so the frames that follow do only what those of play do.
  await tab.page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
    Reflect.get(window, 'giveFrame')(0);
    Reflect.deleteProperty(performance, 'now');
  });
  const lead = BUSIEST_SECOND - 2 - jumps * JUMP_SECONDS;
  for (let i = 0; i < lead * 60; i++) await tab.frame(1e3 / 60);

  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const usedMs = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? NaN);
  };
  const frames = [];
  for (let i = 0; i < 120; i++) {
    const before = await usedMs();
    // Only a script that the page itself starts is counted.
    await tab.page.evaluate(
      () =>
        new Promise((resolve) =>
          setTimeout(() => resolve(Reflect.get(window, 'giveFrame')(1e3 / 60))),
        ),
    );
    frames.push((await usedMs()) - before);
  }
  return frames;
}

/** @type {(name: string, value: number, unit: string) => void} */
const report = (name, value, unit) =>
  console.log(`${name.padEnd(52)} ${value.toFixed(2).padStart(9)} ${unit}`);

const [ours, love] = [await serve(readSite()), await serve(readSite(process.argv[2]))];
const [ourMs, loveMs] = /** @type {number[][]} */ ([[], []]);
for (let round = 0; round < ROUNDS; round++) {
  ourMs.push(await firstPictureMs(ours));
  loveMs.push(await firstPictureMs(love));
}
report('first picture at 10 Mbit/s: Coin Dash', median(ourMs), 'ms');
report('first picture at 10 Mbit/s: love.js', median(loveMs), 'ms');
report('the one over the other (goal 0.5)', median(ourMs) / median(loveMs), '');
const frames = await busiestFramesMs(ours);
report(`busiest Swarm frames, ${SLOWDOWN} times slower: median (goal 8)`, median(frames), 'ms');
report('the longest of them', Math.max(...frames), 'ms');
await browser.close();
ours.stop();
love.stop();
