// Links, the clipboard and files, between two browsers and between a browser and the desktop.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './host.js';
import { browserTest, corridor } from './rig.js';

/** @typedef {import('./tab.js').Tab} Tab */

const permissions = ['clipboard-read', 'clipboard-write'];

/** @param {Tab} tab */
function firstRival(tab) {
  return tab.until('rival', async () => (await tab.stored(/^coindash\/rivals\/.*dash$/))[0]);
}

browserTest('a shared link opens in a clean profile, against the ghost', async (rig) => {
  const sender = await rig.open({ profile: await rig.newProfile({ permissions }) });
  await sender.dropFile('hall.dash', corridor('Hall'));
  await sender.walkToExit();
  await sender.click(/^Share$/);
  await sender.click(/^Copy a link/);
  await sender.screen('naming');
  await sender.type('Zoë');
  await sender.press('Enter');
  const link = await sender.until('link', () =>
    sender.page.evaluate(() => navigator.clipboard.readText()),
  );
  assert(link.startsWith(`${rig.host.url}#`));
  assert.match(rig.desktop('verify', rig.file('link.txt', link)), /result: won/);
  assert.match((await sender.download(/^Download/)).toString(), /^runner: Zoë$/m);

  const friend = await rig.open({ url: link });
  await friend.screen('play');
  assert.match(await firstRival(friend), /^runner: Zoë$/m);
  await friend.press('Escape');
  await friend.click(/^Rivals$/);
  await friend.words(/Zoë/);
});

browserTest("the desktop's run verifies in the browser", async (rig) => {
  const replay = readFileSync(join(ROOT, 'tests/samples/replay-2.dash'), 'utf8');
  const tab = await rig.open();
  await tab.dropFile('false.dash', replay.replace(/^(outcome: .* state )\w{4}/m, '$1abcd'));
  await tab.notice(/is refused/);
  assert.deepEqual(await tab.stored(/rivals/), []);
  await tab.dropFile('true.dash', replay);
  assert.equal((await firstRival(tab)).match(/^outcome.*/m)?.[0], replay.match(/^outcome.*/m)?.[0]);
});

browserTest('a bad link leads to the title with a message, and a good one on', async (rig) => {
  const link = rig.link(corridor('Hall'));
  const tab = await rig.open({ url: link.slice(0, -9) });
  await tab.notice(/code/);
  await tab.screen('title');
  assert.equal(await tab.page.evaluate(() => location.hash), '');
  await tab.page.goto(link);
  await tab.screen('play');
});

browserTest('a link is pasted with Ctrl+V, and a file is picked', async (rig) => {
  const tab = await rig.open({ profile: await rig.newProfile({ permissions }) });
  await tab.page.evaluate((link) => navigator.clipboard.writeText(link), rig.link(corridor('One')));
  await tab.press('Control+v');
  await tab.screen('play');
  await tab.page.goto(rig.host.url);
  await tab.click(/^My levels$/);
  await tab.pick(/^Open a file/, rig.file('two.dash', corridor('Two', 9)));
  await tab.until('both levels', async () => (await tab.stored(/^coindash\/levels/)).length === 2);
});

browserTest("an export merges into the desktop, and the desktop's into a browser", async (rig) => {
  const tab = await rig.open({ url: rig.link(corridor('Hall')) });
  await tab.walkToExit();
  await tab.page.goto(rig.host.url);
  await tab.click(/^Settings$/);
  await tab.click(/^Export and import$/);
  rig.desktop('import', rig.file('ours', await tab.download(/^Export everything$/)));
  rig.desktop('import', join(ROOT, 'tests/samples/data-1.export'));
  rig.desktop('export', '-o', 'both');

  const other = await rig.open();
  await other.click(/^Settings$/);
  await other.click(/^Export and import$/);
  await other.pick(/^Import$/, join(rig.folder, 'both'));
  await other.screen('ask');
  await other.click(/^Import$/);
  await other.notice(/^Imported/);
  const [ghost] = await tab.stored(/ghosts/);
  assert((await other.stored(/ghosts/)).includes(ghost));
  assert.equal((await other.stored(/levels\/hall/)).length, 1);
  await other.reload();
  await other.words(/^Continue$/); // the sample has begun the campaign
});

browserTest("the daily is the desktop's, and the same keys give the same run", async (rig) => {
  rig.desktop('generate', '--date', '2027-01-04', '-o', 'daily.dash');
  const profile = await rig.newProfile();
  await profile.addInitScript(() => (Date.now = () => Date.UTC(2027, 0, 4, 12)));
  const tab = await rig.open({ profile });
  await tab.click(/^Modes$/);
  await tab.press('ArrowRight');
  await tab.press('Enter');
  await tab.screen('play');
  await tab.playInputs(readFileSync(join(rig.folder, 'daily.dash'), 'utf8'));
  await tab.screen('results');
  const [ghost] = await tab.stored(/ghosts/);
  assert.equal(
    rig.desktop('verify', rig.file('ghost.dash', ghost)),
    rig.desktop('verify', 'daily.dash'),
  );
});
