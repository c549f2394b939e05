// Locks between tabs, which the editor holds on unsaved edits. The game needs an answer at once,
// and Web Locks answer later. So a lock is an item on the shelf that names its tab, and each tab
// holds one Web Lock, by which the others can tell that it has not crashed.
import { put, shelf } from './shelf.js';

const PREFIX = 'coindash lock ';
const tab = `coindash tab ${Math.random()}`;
/** @type {Map<number, string>} */
const held = new Map();
let lastLock = 0;

/** Without Web Locks, as on plain http, every other tab is taken for dead. */
async function livingTabs() {
  const state = await navigator.locks?.query().catch(() => undefined);
  return [tab, ...(state?.held ?? []).map((lock) => lock.name)];
}

async function clearDeadLocks() {
  const locks = shelf.keys().filter((key) => key.startsWith(PREFIX));
  const owners = locks.map((key) => shelf.getItem(key) ?? '');
  const living = locks.length > 0 ? await livingTabs() : [];
  locks.forEach((key, i) => {
    if (!living.includes(owners[i]) && shelf.getItem(key) === owners[i]) shelf.removeItem(key);
  });
}

export async function open() {
  navigator.locks?.request(tab, () => new Promise(() => {})).catch(() => {});
  if (navigator.locks) addEventListener('focus', clearDeadLocks);
  await clearDeadLocks();
}

/**
 * Gives a number from 1, or -1 if the lock has a holder.
 * @param {string} path
 */
export function take(path) {
  if (shelf.getItem(PREFIX + path) !== null) return -1;
  put(PREFIX + path, tab); // on a full shelf, the write that follows reports it
  held.set(++lastLock, PREFIX + path);
  return lastLock;
}

/** @param {number} lock */
export function release(lock) {
  const key = held.get(lock);
  if (key) shelf.removeItem(key);
  held.delete(lock);
}
