// The page's text. The words of the game's menus are copied inside the canvas, where they are not
// shown, but where a screen reader or a test can find them.
import { canvas, cover, message, notice, progress, warning } from './elements.js';

/** @type {(screen: string, sentence: string) => void} */
export function begin(screen, sentence) {
  canvas.dataset.screen = screen;
  canvas.replaceChildren();
  if (notice.textContent !== sentence) notice.textContent = sentence;
}

/** @param {{text: string, x: number, y: number, focused: boolean}} words */
export function add({ text, x, y, focused }) {
  const line = canvas.appendChild(document.createElement('div'));
  line.textContent = text;
  line.ariaCurrent = String(focused);
  Object.assign(line.dataset, { x: x / devicePixelRatio, y: y / devicePixelRatio });
}

/** The game's own notices replace each other, and this one must not be missed. */
export function warnOfStorage() {
  warning.hidden = false;
  warning.addEventListener('animationend', () => (warning.hidden = true));
}

/**
 * Covers the game with the reason that it cannot go on.
 * @param {string} sentence
 */
export function fail(sentence) {
  message.textContent = sentence;
  progress.hidden = true;
  cover.hidden = false;
}
