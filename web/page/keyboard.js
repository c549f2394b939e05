// Keys and typing. SDL would keep every key from the browser, so it listens on the canvas, which
// never has the focus, and is sent copies. Text is typed into an invisible field, because that is
// what brings up a phone's keyboard and lets an input method work.
import { canvas, typing } from './elements.js';

/** The field always starts with this, or a phone's Backspace would do nothing when it is empty. */
const PADDING = ' '.repeat(8);
/** With Ctrl or Cmd, these are the editor's, and the browser's everywhere else. */
const EDITOR_KEYS = /^Key[ACRSXYZ]$/;
const MODIFIER_KEYS = /^(Control|Shift|Alt|Meta)/;

let fieldText = PADDING;

/** @type {(type: string, key: KeyboardEventInit) => void} */
function send(type, { code, key, keyCode, location }) {
  canvas.dispatchEvent(new KeyboardEvent(type, { code, key, keyCode, location }));
}

/** @type {(code: string, keyCode: number) => void} */
function tap(code, keyCode) {
  for (const type of ['keydown', 'keyup']) send(type, { code, key: code, keyCode });
}

/** @param {KeyboardEvent} event */
function isForBrowser(event) {
  if (/^F\d+$/.test(event.code)) return event.code !== 'F3';
  if (MODIFIER_KEYS.test(event.code) || event.getModifierState('AltGraph')) return false;
  if (event.altKey) return event.code !== 'Enter';
  if (!event.ctrlKey && !event.metaKey) return false;
  // A shortcut goes by the letter, or by the key's place on a layout with other letters.
  const code = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
  if (code === 'KeyV' || (code === 'KeyA' && !typing.hidden)) return false;
  if (canvas.dataset.screen === 'editor') return !EDITOR_KEYS.test(code);
  // Ctrl may be bound to the dash, and steering must then go on.
  return !(canvas.dataset.screen === 'play' && /^(Arrow|Space|Key[ASD])/.test(code));
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  if (event.key === 'Enter' && !event.code) tap('Enter', 13); // from a phone's keyboard
  if (event.isComposing || event.keyCode === 229 || !event.code || isForBrowser(event)) return;
  send('keydown', event);
  // macOS reports no release of a key that was pressed with Cmd.
  if (event.metaKey && !MODIFIER_KEYS.test(event.code)) send('keyup', event);
  const command = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
  const pastes = command && (event.key.toLowerCase() === 'v' || event.code === 'KeyV');
  const types = !typing.hidden && !command && ([...event.key].length === 1 || event.key === 'Dead');
  if (!pastes && !types) event.preventDefault();
}

function resetField() {
  typing.value = fieldText = PADDING;
}

/**
 * A phone rewrites whole words as it corrects them, so this sends the difference.
 * @param {Game} game
 */
function sendTyping(game) {
  const before = [...fieldText];
  const after = [...(fieldText = typing.value)];
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  for (let i = same; i < before.length; i++) tap('Backspace', 8);
  game._web_type(game.allocateUTF8(after.slice(same).join('')));
}

/** @param {Game} game */
export function listen(game) {
  addEventListener('keydown', onKeyDown);
  addEventListener('keyup', (event) => send('keyup', event));
  typing.addEventListener('input', (event) => {
    sendTyping(game);
    if (!(event instanceof InputEvent && event.isComposing)) resetField();
  });
  // SDL cancels a press, so the browser would not focus a frame, or go back to the field.
  for (const type of ['pointerdown', 'touchend'])
    canvas.addEventListener(type, () => (typing.hidden ? window : typing).focus());
}

/** @param {boolean} wanted */
export function setTyping(wanted) {
  if (wanted !== typing.hidden) return;
  typing.hidden = !wanted;
  resetField();
  if (wanted) typing.focus();
  else typing.blur();
}

/**
 * A phone keeps the field in view above its keyboard, so it lies over the game's own.
 * @param {{x: number, y: number, width: number, height: number}} box in the page's pixels
 */
export function place({ x, y, width, height }) {
  typing.style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
}
