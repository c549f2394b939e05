// Where the player's things are kept. localStorage is used because it writes at once, so closing
// the tab loses nothing. Other games may share it, so every key starts with "coindash".

/** @typedef {Pick<Storage, 'getItem' | 'setItem' | 'removeItem'> & {keys(): string[]}} Shelf */

/** @returns {Shelf | null} */
function inBrowser() {
  try {
    const storage = localStorage;
    return {
      getItem: storage.getItem.bind(storage),
      setItem: storage.setItem.bind(storage),
      removeItem: storage.removeItem.bind(storage),
      keys: () => Object.keys(storage),
    };
  } catch {
    return null;
  }
}

/** @returns {Shelf} */
function inMemory() {
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
    keys: () => [...items.keys()],
  };
}

const lasting = inBrowser();
/** True where the browser refuses storage, so that the shelf lasts only as long as the page. */
export const isRefused = !lasting;
export const shelf = lasting ?? inMemory();

/**
 * False if there is no room, and then the old value stays.
 * @param {string} key
 * @param {string} value
 */
export function put(key, value) {
  try {
    shelf.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}
