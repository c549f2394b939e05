// The game's files. Those under coindash/ are the player's, and each is one item on the shelf, with
// a character for each byte. All others, such as the assets and dropped files, are in memory.
import { put, shelf } from './shelf.js';

/** @type {Map<string, Uint8Array>} */
const memory = new Map();

/** @param {string} path */
const isPlayers = (path) => path.startsWith('coindash/');

/** @param {string} path */
const stored = (path) => (isPlayers(path) ? shelf.getItem(path) : null);

/** @param {string} path */
export function read(path) {
  const text = stored(path);
  if (text === null) return memory.get(path) ?? null;
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** @param {Uint8Array} bytes */
function characters(bytes) {
  const STEP = 8192; // a call can take only so many arguments
  let text = '';
  for (let at = 0; at < bytes.length; at += STEP)
    text += String.fromCharCode(...bytes.subarray(at, at + STEP));
  return text;
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function write(path, bytes) {
  if (isPlayers(path)) return put(path, characters(bytes));
  memory.set(path, bytes.slice());
  return true;
}

/** @param {string} path */
export function remove(path) {
  if (isPlayers(path)) shelf.removeItem(path);
  memory.delete(path);
}

/**
 * The file is removed first, so that it can be moved, and so deleted, even when the shelf is full.
 * @param {string} from
 * @param {string} to
 */
export function rename(from, to) {
  const bytes = read(from);
  if (!bytes) return false;
  remove(from);
  if (write(to, bytes)) return true;
  write(from, bytes);
  return false;
}

/** @param {string} path */
export function size(path) {
  return (stored(path) ?? memory.get(path))?.length ?? -1;
}

/** @param {string} folder */
function pathsUnder(folder) {
  const paths = isPlayers(folder) ? shelf.keys() : [...memory.keys()];
  return paths.filter((path) => path.startsWith(folder));
}

/** @param {string} folder ends in a slash */
export function list(folder) {
  const names = pathsUnder(folder).map((path) => path.slice(folder.length).split('/')[0]);
  return [...new Set(names)].sort();
}

/**
 * FNV-1a.
 * @param {string} text
 */
function hash(text) {
  let value = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) value = Math.imul(value ^ text.charCodeAt(i), 0x01000193);
  return value;
}

/**
 * A number that changes with the file, or with any file in the folder; 0 if there is none.
 * @param {string} path
 */
export function stamp(path) {
  const paths = size(path) >= 0 ? [path] : pathsUnder(path.replace(/\/?$/, '/'));
  const sum = paths.reduce((total, each) => total ^ hash(each + stored(each)), 0);
  return paths.length > 0 ? sum | 1 : 0;
}
