// Links, the clipboard, and files that come in or go out.
import * as files from './files.js';

const MAX_FILE_BYTES = 32 << 20; // as in src/base/storage.h

/** @type {Game} */
let game;
/** @type {string | undefined} what the latest paste event brought, until the game takes it */
let pasted;
let filesReceived = 0;

/** @param {string} sentence */
const tell = (sentence) => game._web_tell(game.allocateUTF8(sentence));
/** @param {string} text */
const receiveText = (text) => text && game._web_drop_text(game.allocateUTF8(text));

/** @param {Iterable<File>} chosen */
async function receiveFiles(chosen) {
  for (const file of [...chosen]) {
    // One byte too many is enough for the game to refuse a file.
    const bytes = await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer().catch(() => null);
    const path = `received/${++filesReceived}/${file.name}`;
    if (bytes) files.write(path, new Uint8Array(bytes));
    game._web_drop_file(game.allocateUTF8(path));
  }
}

function followLink() {
  if (location.hash.length > 1) receiveText(location.href);
}

/** Once the player has left a link's level, a reload must not go back to it. */
export function forgetLink() {
  if (location.hash) history.replaceState(null, '', location.pathname + location.search);
}

/** @param {Game} running */
export function listen(running) {
  game = running;
  addEventListener('hashchange', followLink);
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    const data = event.dataTransfer;
    if (data?.files.length) receiveFiles(data.files);
    else receiveText(data?.getData('text') ?? '');
  });
  addEventListener('paste', (event) => {
    event.preventDefault();
    pasted = event.clipboardData?.getData('text');
  });
  // A Paste button must ask afresh, and not get the text of a Ctrl+V that the game ignored.
  addEventListener('pointerdown', () => (pasted = undefined));
  followLink();
}

export function linkPrefix() {
  return `${location.origin}${location.pathname}#`;
}

/**
 * The old way to copy, which unlike the new one also works on plain http and in a frame.
 * @param {string} text
 */
function copyByCommand(text) {
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  addEventListener('copy', fill);
  const copied = document.execCommand('copy');
  removeEventListener('copy', fill);
  return copied;
}

/** @param {string} text */
export async function copy(text) {
  try {
    if (!copyByCommand(text)) await navigator.clipboard.writeText(text);
  } catch {
    tell('The browser did not let the game copy that.');
  }
}

async function askForClipboard() {
  try {
    receiveText(await navigator.clipboard.readText());
  } catch {
    tell('The browser did not let the game read the clipboard.');
  }
}

/** After Ctrl+V this has the text. Otherwise it asks the browser, and the text comes as a drop. */
export function paste() {
  const text = pasted;
  pasted = undefined;
  if (text === undefined) askForClipboard();
  return text ?? '';
}

/** @type {(name: string, bytes: Uint8Array<ArrayBuffer>) => void} */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
}

const picker = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
picker.addEventListener('change', () => {
  receiveFiles(picker.files ?? []);
  picker.value = '';
});

export function pickFile() {
  picker.click();
}
