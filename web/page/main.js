// Loads the game and starts it.
import * as display from './display.js';
import { canvas, cover, progress } from './elements.js';
import * as exchange from './exchange.js';
import { fetchBundle, fetchGzipped } from './fetching.js';
import * as files from './files.js';
import * as frames from './frames.js';
import * as keyboard from './keyboard.js';
import * as locks from './locks.js';
import { isRefused } from './shelf.js';
import * as sound from './sound.js';
import * as words from './words.js';

/** @returns {Promise<Game>} */
async function load() {
  progress.max = SITE['code.bin'].bytes + SITE['assets.bin'].bytes;
  progress.hidden = false;
  const advance = (/** @type {number} */ bytes) => (progress.value += bytes);
  const headers = { 'Content-Type': 'application/wasm' };
  const [code, assets, runtime] = await Promise.all([
    fetchGzipped('code.bin', advance).then((body) =>
      WebAssembly.compileStreaming(new Response(body, { headers })),
    ),
    fetchBundle('assets.bin', advance),
    import(`./${SITE['runtime.js'].url}`),
    locks.open(),
  ]);
  for (const [path, bytes] of assets) files.write(path, bytes);

  /** @type {Page} */
  const page = { display, exchange, files, keyboard, locks, sound, words };
  return new Promise((resolve, reject) => {
    /** @type {(imports: WebAssembly.Imports, done: (instance: object) => void) => unknown} */
    const instantiateWasm = (imports, done) =>
      WebAssembly.instantiate(code, imports).then(done, reject);
    runtime.default({ ...page, canvas, instantiateWasm }).then(resolve, reject);
  });
}

/** Where service workers are refused, as on plain http, the game still runs, though not offline. */
async function keepForOffline() {
  try {
    await navigator.serviceWorker.register('worker.js');
  } catch {
    // The player has nothing to do about it.
  }
}

/** @param {Game} game */
function start(game) {
  const { width, height } = display.size();
  if (!game._web_open(width, height, matchMedia('(pointer: coarse)').matches)) return;
  if (isRefused) words.warnOfStorage();
  cover.hidden = true;
  display.listen(game);
  keyboard.listen(game);
  exchange.listen(game);
  frames.run(game);
  sound.listen();
  keepForOffline();
}

// Without these, index.html has already said that the browser is too old.
if (window.WebAssembly && window.DecompressionStream)
  load().then(start, (error) => {
    words.fail(
      location.protocol === 'file:'
        ? 'The game must be opened from a web server, not as a file.'
        : 'The game could not be loaded. Check the connection, and reload the page.',
    );
    console.info(error);
  });
