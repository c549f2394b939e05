// The parts of index.html.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`The page has no #${id}.`);
  return element;
}

export const canvas = find('canvas', HTMLCanvasElement);
export const typing = find('typing', HTMLInputElement);
export const notice = find('notice', HTMLElement);
export const warning = find('warning', HTMLElement);
export const cover = find('cover', HTMLElement);
export const message = find('message', HTMLElement);
export const progress = find('progress', HTMLProgressElement);
