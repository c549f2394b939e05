// The canvas: its size, full screen, and the loss of its WebGL context.
import { canvas } from './elements.js';

/** @type {Game} */
let game;
let fittedTo = '';
let contextIsLost = false;

export function size() {
  const { clientWidth, clientHeight } = document.documentElement;
  return { width: Math.max(clientWidth, 1), height: Math.max(clientHeight, 1) };
}

/**
 * SDL rounds the canvas's pixels down, so its size on the page is made to match them. Otherwise, at
 * a pixel ratio such as 1.25, the browser would stretch the picture by a pixel and blur it.
 */
export function fit() {
  const { width, height } = size();
  const wanted = `${width} ${height} ${devicePixelRatio}`;
  if (wanted === fittedTo) return;
  fittedTo = wanted;
  game._web_resize(width, height);
  canvas.style.width = `${canvas.width / devicePixelRatio}px`;
  canvas.style.height = `${canvas.height / devicePixelRatio}px`;
}

export const canDraw = () => !contextIsLost;

const noteFullscreen = () => game._web_note_fullscreen(Boolean(document.fullscreenElement));

/** @param {boolean} fullscreen */
export async function setFullscreen(fullscreen) {
  try {
    await (fullscreen ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    game._web_tell(game.allocateUTF8('The browser does not allow full screen here.'));
    noteFullscreen();
  }
}

/** @param {Game} running */
export function listen(running) {
  game = running;
  document.addEventListener('fullscreenchange', noteFullscreen);
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  // Ctrl and the wheel zoom the page, which SDL would prevent.
  addEventListener('wheel', (event) => event.ctrlKey && event.stopPropagation(), { capture: true });
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault(); // or the browser would never give it back
    contextIsLost = true;
    game._web_lose_window();
    game._web_interrupt();
  });
  canvas.addEventListener('webglcontextrestored', () => {
    const { width, height } = size();
    contextIsLost = !game._web_regain_window(width, height);
    fittedTo = '';
  });
}
