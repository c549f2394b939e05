// The game on a phone and on a tablet, by touch alone.
import assert from 'node:assert/strict';
import { browserTest, corridor } from './rig.js';

const PHONE = { width: 844, height: 390 };
const TABLET = { width: 768, height: 1024 };

/** Fingers that stay down, which Playwright's own taps cannot give. */
class Fingers {
  /** @param {import('playwright-core').CDPSession} session */
  constructor(session) {
    this.session = session;
  }

  /** @param {import('./tab.js').Tab} tab */
  static async on(tab) {
    return new Fingers(await tab.page.context().newCDPSession(tab.page));
  }

  /**
   * @param {'touchStart' | 'touchMove' | 'touchEnd'} type
   * @param {number[][]} places the x and y of every finger that is down
   */
  send(type, ...places) {
    const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
    return this.session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
}

for (const viewport of [PHONE, TABLET])
  browserTest(`a level is won with two thumbs, ${viewport.width} wide`, async (rig) => {
    const profile = await rig.newProfile({ viewport, hasTouch: true, isMobile: true });
    const tab = await rig.open({ profile, url: rig.link(corridor('Hall', 12)) });
    await tab.screen('play');
    const fingers = await Fingers.on(tab);
    const y = viewport.height - 90;
    await fingers.send('touchStart', [60, y]);
    await tab.frame();
    await fingers.send('touchMove', [130, y]);
    await tab.settle();
    await fingers.send('touchStart', [130, y], [viewport.width - 70, y]);
    await tab.screen('results');
    await fingers.send('touchEnd');
    assert.match((await tab.stored(/ghosts/)).join(), /^\d+ X move [1-9]\d* 0$/m);
    await tab.tap(/^Menu$/);
    await tab.screen('title');
  });

browserTest("a tap on a field brings up the keyboard, and a phone's typing lands", async (rig) => {
  const profile = await rig.newProfile({ viewport: PHONE, hasTouch: true, isMobile: true });
  const tab = await rig.open({ profile, url: rig.link(corridor('Hall')) });
  const focus = () => tab.page.evaluate(() => document.activeElement?.tagName);
  await tab.walkToExit();
  await tab.tap(/^Share$/);
  const { x, y } = await tab.find(/^Save replay$/);
  const fingers = await Fingers.on(tab);
  await fingers.send('touchStart', [x, y]);
  await tab.drain();
  assert.equal(await focus(), 'BODY');
  await fingers.send('touchEnd');
  assert.equal(await focus(), 'INPUT'); // with no frame between, as Safari demands

  // An Android keyboard sends no keys. It composes a word, and may then correct it.
  const { session } = fingers;
  for (const text of ['t', 'te', 'teh'])
    await session.send('Input.imeSetComposition', { text, selectionStart: 9, selectionEnd: 9 });
  await session.send('Input.insertText', { text: 'thé' });
  await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter' });
  const saved = await tab.until('name', async () =>
    (await tab.stored(/levels\//)).join().match(/^runner: (.*)/m),
  );
  assert.equal(saved[1], 'thé');
  assert.equal(await focus(), 'BODY');
});

browserTest('the manifest has what a home screen needs', async (rig) => {
  const tab = await rig.open();
  const { session } = await Fingers.on(tab);
  const { errors, data = '' } = await session.send('Page.getAppManifest');
  assert.deepEqual(errors, []);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const png = rig.host.files.get(src);
    assert.equal(`${png?.readUInt32BE(16)}x${png?.readUInt32BE(20)}`, sizes);
  }
});
