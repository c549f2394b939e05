// What every test shares: a host, a browser profile that starts empty, and the desktop's game.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { launch } from './chromium.js';
import { Host, ROOT } from './host.js';
import { PATIENCE_MS, Tab, holdFrames } from './tab.js';

const DESKTOP = process.env.COINDASH ?? join(ROOT, 'build-play/coindash');
const browser = await launch();
after(() => browser.close());

/** @param {string} name */
export const corridor = (name, length = 4) =>
  `coindash: 2\nname: ${name}\nmap:\n${'#'.repeat(length + 5)}\n#Po${'.'.repeat(length)}E#\n` +
  `${'#'.repeat(length + 5)}\n`;

class Rig {
  host = new Host();
  folder = mkdtempSync(join(tmpdir(), 'coindash-test-'));
  /** @type {string[]} errors and warnings of the console, and requests to anyone else */
  complaints = [];
  /** @type {import('playwright-core').BrowserContext[]} */
  profiles = [];

  /** @param {import('playwright-core').BrowserContextOptions & {realFrames?: boolean}} options */
  async newProfile({ realFrames, ...options } = {}) {
    const profile = await browser.newContext({ viewport: { width: 640, height: 360 }, ...options });
    profile.setDefaultTimeout(PATIENCE_MS);
    if (!realFrames) await profile.addInitScript(holdFrames);
    profile.on('weberror', (error) => this.complaints.push(`${error.error().stack}`));
    profile.on('console', (message) => {
      // Chromium warns of its own way of showing WebGL without a GPU.
      if (/error|warning/.test(message.type()) && !/GPU stall/.test(message.text()))
        this.complaints.push(message.text());
    });
    profile.on('request', (request) => {
      if (!request.url().includes(this.host.url)) this.complaints.push(request.url());
    });
    this.profiles.push(profile);
    return profile;
  }

  /** @param {{profile?: import('playwright-core').BrowserContext, url?: string}} where */
  async open({ profile, url = this.host.url } = {}) {
    const tab = new Tab(await (profile ?? (await this.newProfile())).newPage());
    await tab.page.goto(url);
    await tab.until('start', ({ screen }) => screen);
    return tab;
  }

  /** @type {(name: string, text: string | Buffer) => string} */
  file(name, text) {
    writeFileSync(join(this.folder, name), text);
    return join(this.folder, name);
  }

  /**
   * Runs a command of the desktop's game, which must succeed, and gives what it prints.
   * @param {string[]} words
   */
  desktop(...words) {
    const env = { HOME: this.folder, XDG_DATA_HOME: this.folder };
    return execFileSync(DESKTOP, words, { env, cwd: this.folder }).toString();
  }

  /**
   * A link to a level, made on the desktop.
   * @param {string} text
   */
  link(text) {
    return `${this.host.url}#${this.desktop('share', this.file('link.dash', text)).trim()}`;
  }

  /**
   * Asserts that there have been complaints, all of this kind, and forgets them.
   * @param {RegExp} pattern
   */
  expectComplaints(pattern) {
    assert.notEqual(this.complaints.length, 0);
    for (const complaint of this.complaints.splice(0)) assert.match(complaint, pattern);
  }
}

/**
 * A test, which also fails over any complaint.
 * @param {string} name
 * @param {(rig: Rig) => Promise<void>} body
 */
export function browserTest(name, body) {
  test(name, async () => {
    const rig = new Rig();
    await rig.host.start();
    try {
      await body(rig);
      assert.deepEqual(rig.complaints, []);
    } finally {
      for (const profile of rig.profiles) await profile.close();
      rig.host.stop();
      rmSync(rig.folder, { recursive: true });
    }
  });
}
