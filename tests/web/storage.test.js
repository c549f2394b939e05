// What the player has done is kept: over a reload, in two tabs, offline and through an update.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, readSite } from './host.js';
import { browserTest, corridor } from './rig.js';

/** @typedef {import('./tab.js').Tab} Tab */

const CAMPAIGN = 'levels/campaign/01-night-shift';
const FIRST_LEVEL = join(CAMPAIGN, readdirSync(join(ROOT, 'assets', CAMPAIGN)).sort()[0]);

/** @param {Tab} tab */
async function records(tab) {
  return (await tab.stored(/^coindash\/profile\.txt$/)).join().match(/^best: /gm)?.length ?? 0;
}

/** @param {Tab} tab */
async function openEditor(tab) {
  await tab.click(/^Editor$/);
  await tab.screen('editor');
}

/** @type {(tab: Tab, name: string) => Promise<void>} */
async function nameLevel(tab, name) {
  await tab.click(/^My level$/);
  await tab.type(name);
  await tab.press('Enter');
  await tab.words(new RegExp(`^${name}`));
}

browserTest('a win outlasts a reload, and verifies on the desktop', async (rig) => {
  const level = readFileSync(join(ROOT, 'assets', FIRST_LEVEL), 'utf8');
  const tab = await rig.open();
  await tab.click(/^Play$/);
  await tab.screen('play');
  await tab.playInputs(level);
  await tab.screen('results');
  await tab.reload();
  await tab.words(/^Continue$/);
  assert.equal(await records(tab), 1);
  const [ghost] = await tab.stored(/ghosts/);
  const state = ghost.match(/^outcome: won.* state (\w+)/m)?.[1];
  assert.match(rig.desktop('verify', rig.file('ghost.dash', ghost)), new RegExp(`state: ${state}`));
});

browserTest('a level is made, proved and saved', async (rig) => {
  const tab = await rig.open();
  await openEditor(tab);
  await nameLevel(tab, 'Mine');
  await tab.press('c');
  await tab.clickAt({ x: 330, y: 170 });
  await tab.click(/^Prove$/);
  await tab.words(/^Stop$/);
  await tab.words(/^Prove$/);
  await tab.press('Control+s');
  const [level] = await tab.stored(/^coindash\/levels\/mine\.dash$/);
  assert.match(level, /^medals: /m);
  assert.match(rig.desktop('verify', rig.file('mine.dash', level)), /won[^]*coins: [1-9]/);
  await tab.reload();
  await tab.click(/^My levels$/);
  await tab.press('ArrowDown');
  await tab.press('Enter');
  await tab.click(/^Play$/);
  await tab.screen('play');
});

browserTest("unsaved edits outlast a closed tab, and stay an open tab's own", async (rig) => {
  const profile = await rig.newProfile();
  const first = await rig.open({ profile });
  await openEditor(first);
  await nameLevel(first, 'Draft');
  await first.until('kept edits', async () => (await first.stored(/recovery.*dash$/)).length);

  const second = await rig.open({ profile });
  await openEditor(second);
  await second.find(/^My level$/);

  await first.click(/^Draft/);
  await first.type('Late');
  await first.press('Enter');
  await first.page.close({ runBeforeUnload: true });
  await second.until('free lock', async () => (await second.stored(/ lock /)).length === 0);
  await second.reload();
  await openEditor(second);
  await second.words(/^Late/);
});

browserTest('the edits of a tab that died are taken over', async (rig) => {
  const profile = await rig.newProfile();
  const first = await rig.open({ profile });
  await openEditor(first);
  await nameLevel(first, 'Draft');
  await first.until('kept edits', async () => (await first.stored(/recovery.*dash$/)).length);
  await first.page.evaluate(() => {
    Storage.prototype.removeItem = () => {};
    addEventListener('pagehide', (event) => event.stopImmediatePropagation(), { capture: true });
  });
  await first.page.close();
  const second = await rig.open({ profile });
  await second.until('free lock', async () => {
    await second.page.evaluate(() => dispatchEvent(new Event('focus')));
    return (await second.stored(/ lock /)).length === 0;
  });
  await openEditor(second);
  await second.words(/^Draft/);
});

browserTest("two tabs keep each other's records, and another game's items", async (rig) => {
  const profile = await rig.newProfile();
  const first = await rig.open({ profile, url: rig.link(corridor('One', 3)) });
  const second = await rig.open({ profile, url: rig.link(corridor('Two', 4)) });
  await first.page.evaluate(() => localStorage.setItem('other game', 'its save'));
  await first.walkToExit();
  await second.until("the first tab's record", () => records(second));
  await second.walkToExit();
  await first.page.close({ runBeforeUnload: true });
  const third = await rig.open({ profile });
  assert.equal(await records(third), 2);
  assert.equal((await third.stored(/ghosts/)).length, 2);
  assert.deepEqual(await third.stored(/^(?!coindash)/), ['its save']);
});

browserTest('where storage is refused, the game says so and goes on', async (rig) => {
  const profile = await rig.newProfile();
  await profile.addInitScript(() => {
    const get = () => {
      throw new DOMException('Refused', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get });
    for (const name of ['serviceWorker', 'locks'])
      Reflect.deleteProperty(Navigator.prototype, name);
  });
  const tab = await rig.open({ profile, url: rig.link(corridor('Hall')) });
  await tab.page.getByText(/does not let the game save/).waitFor();
  await tab.walkToExit();
});

browserTest('where storage is full, the game says so and saves later', async (rig) => {
  const tab = await rig.open({ url: rig.link(corridor('Hall')) });
  await tab.screen('play');
  await tab.page.evaluate(() => {
    let filler = '';
    for (let size = 1 << 23; size > 0; size >>= 1)
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        // The next try is smaller.
      }
  });
  await tab.walkToExit();
  await tab.until('warning', ({ notice, words }) =>
    /storage is full/.test(notice + words.map(({ text }) => text)),
  );
  assert.equal(await records(tab), 0);
  await tab.page.evaluate(() => localStorage.removeItem('filler'));
  await tab.notice(/saved now/);
  assert.equal(await records(tab), 1);
});

/**
 * The site as it would be built with another hint in the first level.
 * @param {string} folder
 */
function nextVersion(folder) {
  const assets = join(folder, 'assets');
  cpSync(join(ROOT, 'build-play/assets'), assets, { recursive: true });
  const level = readFileSync(join(assets, FIRST_LEVEL), 'utf8');
  writeFileSync(join(assets, FIRST_LEVEL), level.replace(/^hint: .*/m, 'hint: Next version.'));
  const folders = [join(ROOT, 'build-web/web'), assets, join(folder, 'site')];
  execFileSync('python3', [join(ROOT, 'web/make_site.py'), ...folders]);
  return readSite(join(folder, 'site'));
}

/** @param {Tab} tab */
async function isNextVersion(tab) {
  await tab.reload();
  await tab.press('Enter');
  await tab.screen('play');
  return (await tab.frame()).words.some(({ text }) => text === 'Next version.');
}

/** @param {Tab} tab */
function cachedAssets(tab) {
  return tab.page.evaluate(async () => {
    const [name] = await caches.keys();
    const requests = name ? await (await caches.open(name)).keys() : [];
    return requests.flatMap(({ url }) => url.match(/assets-.*/) ?? []).join();
  });
}

browserTest('it plays offline after one visit, and an update is whole or absent', async (rig) => {
  const tab = await rig.open({ url: rig.link(corridor('Hall')) });
  await tab.walkToExit();
  await tab.until('worker', () => tab.page.evaluate(() => !!navigator.serviceWorker.controller));
  await tab.page.evaluate(() => history.replaceState(null, '', './'));
  rig.host.isDown = true;
  assert(!(await isNextVersion(tab)));

  // The connection breaks when only the new page and its worker have come.
  const next = nextVersion(rig.folder);
  const nextAssets = [...next.keys()].find((name) => name.startsWith('assets-'));
  rig.host.files = new Map([...next].filter(([name]) => name !== nextAssets));
  rig.host.isDown = false;
  await tab.page.reload();
  await tab.page.getByText(/could not be loaded/).waitFor();
  await tab.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing) await new Promise((resolve) => setTimeout(resolve, 20));
  });
  rig.host.isDown = true;
  assert(!(await isNextVersion(tab)));

  rig.host.files = next;
  rig.host.isDown = false;
  assert(await isNextVersion(tab));
  await tab.until('new worker', async () => (await cachedAssets(tab)) === nextAssets);
  rig.host.isDown = true;
  assert(await isNextVersion(tab));
  assert.equal(await records(tab), 1);
  await tab.page.close();
  rig.expectComplaints(/Failed to load resource|fetching the script/);
});
