// One tab of the game, played with real key, mouse and touch events.
//
// The tab gets a frame only when the test gives it one, so no test depends on the machine's speed.
// What is on the screen is read from the words that the page keeps inside its canvas.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);
const FRAME_MS = 50;

/** @typedef {{text: string, x: number, y: number, focused: boolean}} Words */
/** @typedef {{screen?: string, notice: string, words: Words[]}} Sight */

/** Runs in the page, before the game. */
export function holdFrames() {
  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  let nowMs = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  Object.assign(window, {
    giveFrame: (/** @type {number} */ ms) => {
      nowMs += ms;
      for (const callback of waiting.splice(0)) callback(nowMs);
    },
  });
}

/**
 * Runs in the page.
 * @param {number} ms
 * @returns {Sight}
 */
function giveFrameAndLook(ms) {
  Reflect.get(window, 'giveFrame')?.(ms);
  const canvas = document.querySelector('canvas');
  return {
    screen: canvas?.dataset.screen,
    notice: document.getElementById('notice')?.textContent ?? '',
    words: [...(canvas?.querySelectorAll('div') ?? [])].map((line) => ({
      text: line.textContent,
      x: Number(line.dataset.x),
      y: Number(line.dataset.y),
      focused: line.ariaCurrent === 'true',
    })),
  };
}

export class Tab {
  /**
   * @param {import('playwright-core').Page} page
   * @param {import('playwright-core').Frame} game the page's own frame, unless it has an iframe
   */
  constructor(page, game = page.mainFrame()) {
    this.page = page;
    this.game = game;
  }

  frame(ms = FRAME_MS) {
    return this.game.evaluate(giveFrameAndLook, ms);
  }

  /**
   * Gives frames until the condition has a true value, and returns that.
   * @template T
   * @param {string} what
   * @param {(sight: Sight) => T} condition
   * @returns {Promise<NonNullable<Awaited<T>>>}
   */
  async until(what, condition) {
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
      const sight = await this.frame();
      const value = await condition(sight);
      if (value) return value;
      const words = sight.words.map(({ text }) => text).join(' | ');
      assert(Date.now() < deadline, `no ${what} on ${sight.screen}: ${words} (${sight.notice})`);
    }
  }

  /** @param {string} name */
  screen(name) {
    return this.until(`${name} screen`, ({ screen }) => screen === name);
  }

  /** @param {RegExp} pattern */
  words(pattern) {
    return this.until(`${pattern}`, ({ words }) => words.find(({ text }) => pattern.test(text)));
  }

  /** @param {RegExp} pattern */
  notice(pattern) {
    return this.until(`notice ${pattern}`, ({ notice }) => pattern.test(notice));
  }

  /** Lets a panel slide into place, and begin to take presses. */
  async settle() {
    for (let i = 0; i < 6; i++) await this.frame(100);
  }

  /** The game reads one press in a frame. */
  async drain() {
    for (let i = 0; i < 4; i++) await this.frame(0);
  }

  /** @param {string} key */
  async press(key) {
    await this.page.keyboard.press(key);
    await this.drain();
  }

  /** @param {string} text */
  async type(text) {
    await this.page.keyboard.type(text);
    for (let i = 0; i < text.length; i++) await this.drain();
  }

  /** @param {{x: number, y: number}} at */
  async clickAt({ x, y }) {
    await this.page.mouse.click(x, y);
    await this.drain();
  }

  /** @param {RegExp} pattern */
  async find(pattern) {
    await this.words(pattern);
    await this.settle();
    return this.words(pattern);
  }

  /** @param {RegExp} pattern */
  async click(pattern) {
    await this.clickAt(await this.find(pattern));
  }

  /** @param {RegExp} pattern */
  async tap(pattern) {
    const { x, y } = await this.find(pattern);
    await this.page.touchscreen.tap(x, y);
    await this.drain();
  }

  /** Wins a level that needs only a walk to the right. */
  async walkToExit() {
    await this.screen('play');
    await this.page.keyboard.down('ArrowRight');
    await this.screen('results');
    await this.page.keyboard.up('ArrowRight');
  }

  /**
   * Plays the inputs of a .dash file on the keys, tick for tick.
   * @param {string} file
   */
  async playInputs(file) {
    const KEYS = { L: 'ArrowLeft', R: 'ArrowRight', U: 'ArrowUp', D: 'ArrowDown', X: 'Space' };
    const TICK_MS = 1000 / 120;
    await this.frame(TICK_MS / 2); // so that rounding can move no tick into another frame
    let held = '';
    const inputs = [...file.split('inputs:')[1].matchAll(/^(\d+) (.+)$/gm), ['', '0', '-']];
    for (const [, ticks, letters] of inputs) {
      for (const [letter, key] of Object.entries(KEYS))
        if (held.includes(letter) !== letters.includes(letter))
          await this.page.keyboard[letters.includes(letter) ? 'down' : 'up'](key);
      held = letters;
      for (let left = Number(ticks); left > 0; left -= 9)
        await this.frame(Math.min(left, 9) * TICK_MS);
    }
  }

  /** @type {(name: string, text: string) => Promise<void>} */
  async dropFile(name, text) {
    const dataTransfer = await this.game.evaluateHandle(
      ([name, text]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name));
        return transfer;
      },
      [name, text],
    );
    await this.game.dispatchEvent('canvas', 'drop', { dataTransfer });
  }

  /** @type {(button: RegExp, path: string) => Promise<void>} */
  async pick(button, path) {
    const picker = this.page.waitForEvent('filechooser');
    await this.click(button);
    await (await picker).setFiles(path);
  }

  /** @param {RegExp} button */
  async download(button) {
    /** @type {import('playwright-core').Download | undefined} */
    let download;
    this.page.once('download', (started) => (download = started));
    await this.click(button);
    return readFileSync(await this.until('download', () => download?.path()));
  }

  /**
   * The text of each stored file whose path matches.
   * @param {RegExp} pattern
   */
  async stored(pattern) {
    const items = await this.game.evaluate(() => Object.entries(localStorage));
    return items
      .filter(([path]) => pattern.test(path))
      .map(([, bytes]) => Buffer.from(bytes, 'latin1').toString());
  }

  async reload() {
    await this.page.reload();
    await this.screen('title');
  }
}
