// Runs the game's frames, from the first until the page goes.
import * as display from './display.js';
import { canvas } from './elements.js';
import * as exchange from './exchange.js';
import * as words from './words.js';

/** @param {Game} game */
export function run(game) {
  let running = true;
  /** @type {number | undefined} */
  let lastMs;

  /** @param {number} elapsedMs */
  function frame(elapsedMs) {
    if (!running || !display.canDraw()) return;
    running = false;
    try {
      display.fit();
      running = game._web_frame(elapsedMs) !== 0;
    } catch (error) {
      words.fail('The game has stopped over a fault of its own. Reload the page to go on.');
      throw error;
    }
    if (canvas.dataset.screen === 'title') exchange.forgetLink();
  }

  /** @param {number} nowMs */
  function onDisplayReady(nowMs) {
    frame(nowMs - (lastMs ?? nowMs));
    lastMs = nowMs;
    if (running) requestAnimationFrame(onDisplayReady);
  }

  // Safari opens its keyboard, its picker and its clipboard only while it is handling a gesture. So
  // a menu sees a lifted finger at once. SDL has already been told, as it listens on the canvas.
  addEventListener('touchend', () => canvas.dataset.screen !== 'play' && frame(0));

  // A hidden page gets no frames, and a phone may end it without warning.
  document.addEventListener('visibilitychange', () => {
    if (!running || !document.hidden) return;
    game._web_interrupt();
    frame(0);
  });
  addEventListener('pagehide', () => {
    if (running) game._web_close();
    running = false;
  });
  addEventListener('pageshow', (event) => event.persisted && location.reload());

  frame(0);
  requestAnimationFrame(onDisplayReady);
}
