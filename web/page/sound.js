// Plays the game's sound with Web Audio. It fetches nothing until the player's first gesture, as
// a browser would not play it before. A file that cannot be fetched or decoded is left silent.
import { fetchBundle, fetchFile } from './fetching.js';

const RATE_HZ = 32000; // of the files, so that their loop points are whole samples
const PIECES_KEPT = 2; // decoded, each takes 27 MB

/** @typedef {{buffer: AudioBuffer, loopStart: number, loopEnd: number}} Piece */

/** @type {{context: AudioContext, effects: GainNode, music: GainNode} | undefined} */
let output;
/** @type {{path: string, notes: number, buffer?: AudioBuffer}[]} */
const effects = [];
/** @type {string[]} */
const piecePaths = [];
/** @type {Map<string, Promise<Piece>>} the latest last */
const pieces = new Map();
/** @type {AudioBufferSourceNode[]} */
const channels = [];
/** @type {AudioBufferSourceNode | undefined} */
let playing;
const wanted = { path: '', fadeIn: 0, effects: 1, music: 1, held: false };
let requestedPath = '';

/** @param {AudioContext} context */
async function loadEffects(context) {
  const files = await fetchBundle('effects.bin');
  const decode = async (/** @type {typeof effects[0]} */ effect) => {
    const bytes = files.get(effect.path);
    if (bytes) effect.buffer = await context.decodeAudioData(bytes.slice().buffer);
  };
  await Promise.all(effects.map(decode));
}

/**
 * @param {AudioContext} context
 * @param {string} path
 * @returns {Promise<Piece>}
 */
async function loadPiece(context, path) {
  const bytes = await (await fetchFile(path)).response.arrayBuffer();
  const header = new TextDecoder('latin1').decode(bytes.slice(0, 1024));
  const tag = (/** @type {RegExp} */ pattern) => Number(header.match(pattern)?.[1]) / RATE_HZ;
  const loopStart = tag(/LOOPSTART=(\d+)/);
  const loopEnd = loopStart + tag(/LOOPLENGTH=(\d+)/);
  return { buffer: await context.decodeAudioData(bytes), loopStart, loopEnd };
}

/** The old piece plays on until the new one has arrived. Music that is off is not fetched. */
async function followMusic() {
  const { path, fadeIn } = wanted;
  if (!output || wanted.music === 0 || path === requestedPath) return;
  requestedPath = path;
  const { context, music } = output;
  const loading = pieces.get(path) ?? loadPiece(context, path);
  pieces.delete(path);
  pieces.set(path, loading);
  for (const old of [...pieces.keys()].slice(0, -PIECES_KEPT)) pieces.delete(old);

  const piece = await loading.catch(() => void pieces.delete(path));
  if (!piece || path !== requestedPath || piece.buffer === playing?.buffer) return;
  playing?.stop();
  playing = new AudioBufferSourceNode(context, { ...piece, loop: true });
  const fade = new GainNode(context);
  fade.gain.setValueAtTime(0, context.currentTime);
  fade.gain.linearRampToValueAtTime(1, context.currentTime + fadeIn);
  playing.connect(fade).connect(music);
  playing.start();
}

function applyVolumes() {
  if (!output) return;
  output.effects.gain.value = wanted.effects;
  output.music.gain.value = wanted.music;
  followMusic();
}

function wake() {
  if (navigator.userActivation?.hasBeenActive === false) return; // Esc, say, is no gesture
  if (!output) {
    const context = new AudioContext({ sampleRate: RATE_HZ });
    output = { context, effects: new GainNode(context), music: new GainNode(context) };
    output.effects.connect(context.destination);
    output.music.connect(context.destination);
    loadEffects(context).catch(() => {});
    applyVolumes();
  }
  if (!wanted.held && output.context.state !== 'running') output.context.resume();
}

/** Call this once the game has named its sounds. */
export function listen() {
  for (const type of ['keydown', 'mousedown', 'touchend']) addEventListener(type, wake);
}

/** @type {(sound: number, path: string, notes: number) => void} */
export function nameEffect(sound, path, notes) {
  effects[sound] = { path, notes };
}

/** @type {(music: number, path: string) => void} */
export function namePiece(music, path) {
  piecePaths[music] = path;
}

/** @type {(sound: number, note: number, channel: number) => void} */
export function play(sound, note, channel) {
  const { buffer, notes } = effects[sound];
  if (!buffer || output?.context.state !== 'running') return;
  const seconds = buffer.duration / notes;
  channels[channel]?.stop();
  channels[channel] = new AudioBufferSourceNode(output.context, { buffer });
  channels[channel].connect(output.effects);
  channels[channel].start(0, note * seconds, seconds);
}

/** @type {(music: number, fadeInSeconds: number) => void} */
export function loop(music, fadeInSeconds) {
  wanted.path = piecePaths[music];
  wanted.fadeIn = fadeInSeconds;
  followMusic();
}

/** @param {boolean} held */
export function hold(held) {
  if (held === wanted.held) return;
  wanted.held = held;
  if (held) output?.context.suspend();
  else output?.context.resume();
}

/** @type {(effects: number, music: number) => void} each from 0 to 1 */
export function setVolumes(effects, music) {
  if (effects === wanted.effects && music === wanted.music) return;
  Object.assign(wanted, { effects, music });
  applyVolumes();
}
