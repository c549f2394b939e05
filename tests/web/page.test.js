// The page itself: its size, its picture, its keys and its sound, and where it cannot run.
import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { browserTest, corridor } from './rig.js';
import { Tab } from './tab.js';

const MAX_BYTES = 600_000;

browserTest('the first level needs at most 0.6 MB, and no sound file', async (rig) => {
  const profile = await rig.newProfile();
  await profile.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'serviceWorker'));
  const tab = await rig.open({ profile });
  const needed = new Set([...rig.host.asked, 'icon.svg', 'manifest.json']);
  const sizes = [...needed].map((name) => gzipSync(rig.host.files.get(name) ?? '').length);
  const bytes = sizes.reduce((sum, size) => sum + size);
  console.log(`${bytes} bytes before the first level`);
  assert(bytes <= MAX_BYTES, `${bytes} bytes in ${[...needed]}`);

  for (const name of rig.host.files.keys()) if (!needed.has(name)) rig.host.files.delete(name);
  await tab.press('Enter');
  await tab.screen('play');
  await tab.until('failed fetch', () => rig.complaints.length >= 2);
  await tab.press('Escape');
  await tab.screen('pause');
  await profile.close();
  rig.expectComplaints(/404/);
});

browserTest('the canvas fills the window, with a pixel for each of the display', async (rig) => {
  const profile = await rig.newProfile({ deviceScaleFactor: 1.25 });
  const tab = await rig.open({ profile });
  assert.equal(await tab.page.title(), 'Coin Dash');
  for (const viewport of [{ width: 703, height: 391 }, { width: 333, height: 555 }]) {
    await tab.page.setViewportSize(viewport);
    await tab.frame();
    const sides = await tab.page.$eval('canvas', (canvas) => {
      const { width, height } = canvas.getBoundingClientRect();
      return [[width, canvas.width, innerWidth], [height, canvas.height, innerHeight]];
    });
    for (const [shown, pixels, room] of sides) {
      assert(Math.abs(shown * 1.25 - pixels) < 0.05, `${pixels} pixels are shown in ${shown}`);
      assert(shown <= room && shown > room - 1);
    }
  }
  await tab.click(/^Settings$/);
  await tab.screen('settings');
});

browserTest("a level is won on the browser's own frames, inside another page", async (rig) => {
  const url = rig.link(corridor('Hall'));
  const tall = `<link rel=icon href=icon.svg><body style="height: 3000px"><iframe src="${url}">`;
  rig.host.files.set('portal.html', Buffer.from(`${tall}</iframe>`));
  const page = await (await rig.newProfile({ realFrames: true })).newPage();
  await page.goto(`${rig.host.url}portal.html`);
  const tab = new Tab(page, page.frames()[1]);
  await tab.screen('play');
  await page.click('iframe');
  for (const key of ['ArrowDown', 'PageDown', 'Space']) await tab.press(key);
  await tab.walkToExit();
  assert.equal(await page.evaluate(() => scrollY), 0);
});

browserTest("the game's keys are kept from the browser, and the browser's are not", async (rig) => {
  const tab = await rig.open({ url: rig.link(corridor('Hall')) });
  await tab.page.evaluate(() =>
    addEventListener('keydown', (event) => {
      document.body.dataset.kept = String(event.defaultPrevented);
      event.preventDefault(); // the test must not really reload
    }),
  );
  const isKept = async (/** @type {string} */ key) => {
    await tab.press(key);
    return (await tab.page.getAttribute('body', 'data-kept')) === 'true';
  };
  await tab.screen('play');
  for (const key of ['ArrowDown', 'Space', 'Tab', 'Backspace', '/', 'F3'])
    assert(await isKept(key), key);
  for (const key of ['F5', 'F11', 'F12', 'Control+r', 'Control+l', 'Control+=', 'Alt+ArrowLeft'])
    assert(!(await isKept(key)), key);
});

browserTest('a hidden page pauses the game', async (rig) => {
  const tab = await rig.open({ url: rig.link(corridor('Hall', 60)) });
  await tab.screen('play');
  await tab.page.keyboard.down('ArrowRight');
  await tab.settle();
  // Headless Chromium never hides a tab.
  await tab.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  assert.equal(await tab.page.getAttribute('canvas', 'data-screen'), 'pause');
});

browserTest('the same picture comes back after WebGL has lost its context', async (rig) => {
  const tab = await rig.open();
  await tab.click(/^Play$/);
  await tab.press('Escape');
  await tab.screen('pause');
  const picture = async () => {
    await tab.settle();
    return tab.page.screenshot();
  };
  let before = await picture();
  await tab.until('still picture', async () => before.equals((before = await picture())));
  await tab.page.$eval('canvas', async (canvas) => {
    const control = canvas.getContext('webgl')?.getExtension('WEBGL_lose_context');
    canvas.addEventListener('webglcontextlost', () => setTimeout(() => control?.restoreContext()));
    control?.loseContext();
    await new Promise((resolve) => canvas.addEventListener('webglcontextrestored', resolve));
  });
  await tab.until('same picture', async () => before.equals(await picture()));
  await tab.click(/^Resume$/);
  await tab.screen('play');
  await tab.press('Escape');
  await tab.screen('pause');
});

/** Runs in the page. It notes each sound that starts, and measures what reaches the speakers. */
function listenIn() {
  const { connect } = GainNode.prototype;
  const { start } = AudioBufferSourceNode.prototype;
  const heard = { loops: /** @type {number[][]} */ ([]), effects: 0, peak: 0 };
  Object.assign(window, { heard });
  /** @type {(this: GainNode, to: AudioNode) => AudioNode} */
  const connectWithMeter = function (to) {
    if (to instanceof AudioDestinationNode) {
      const meter = new AnalyserNode(this.context);
      const samples = new Float32Array(meter.fftSize);
      Reflect.apply(connect, this, [meter]);
      setInterval(() => {
        meter.getFloatTimeDomainData(samples);
        heard.peak = Math.max(heard.peak, ...samples);
      }, 20);
    }
    return Reflect.apply(connect, this, [to]);
  };
  Object.assign(GainNode.prototype, { connect: connectWithMeter });
  /** @type {(this: AudioBufferSourceNode, ...times: (number | undefined)[]) => void} */
  AudioBufferSourceNode.prototype.start = function (when, offset, duration) {
    if (this.loop) heard.loops.push([this.loopStart, this.loopEnd, this.buffer?.duration ?? 0]);
    else heard.effects++;
    start.call(this, when, offset, duration);
  };
}

browserTest('sound starts at the first gesture, and one piece is fetched', async (rig) => {
  const profile = await rig.newProfile();
  await profile.addInitScript(listenIn);
  const tab = await rig.open({ profile });
  const heard = () => tab.page.evaluate(() => Reflect.get(window, 'heard'));
  const music = () => rig.host.asked.filter((name) => name.endsWith('.ogg'));
  await tab.settle();
  assert.deepEqual(music(), []);
  await tab.until('effect', () => tab.press('ArrowDown').then(heard).then((h) => h.effects));
  await tab.until('music', () => heard().then(({ loops, peak }) => loops.length && peak > 0.02));
  assert.match(music().join(), /^music_title-\w+\.ogg$/);
  const [[start, end, duration]] = (await heard()).loops;
  assert.equal(start, 4);
  assert(Math.abs(end + 0.25 - duration) < 0.05, `the loop ends at ${end} of ${duration}`);
});

/** @type {[string, () => unknown, RegExp][]} */
const LACKS = [
  ['WebAssembly', () => Reflect.deleteProperty(window, 'WebAssembly'), /too old/],
  ['WebGL', () => (HTMLCanvasElement.prototype.getContext = () => null), /needs WebGL/],
];
for (const [what, remove, message] of LACKS)
  browserTest(`a browser without ${what} is told so`, async (rig) => {
    const page = await (await rig.newProfile()).newPage();
    await page.addInitScript(remove);
    await page.goto(rig.host.url);
    await page.getByText(message).waitFor();
  });

browserTest('a download that is cut short is reported', async (rig) => {
  for (const [name, bytes] of rig.host.files)
    if (name.startsWith('code')) rig.host.files.set(name, bytes.subarray(0, 1000));
  const page = await (await rig.newProfile()).newPage();
  await page.goto(rig.host.url);
  await page.getByText(/could not be loaded/).waitFor();
});
