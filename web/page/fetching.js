// Fetches the site's files. The build has gzipped the large ones, so they are small on any host.

/** @param {string} name */
export async function fetchFile(name) {
  const response = await fetch(SITE[name].url);
  if (!response.ok || !response.body) throw new Error(`${name}: status ${response.status}`);
  return { response, body: response.body };
}

/**
 * @param {string} name
 * @param {(bytes: number) => void} [onBytes] is told the size of each part as it arrives
 */
export async function fetchGzipped(name, onBytes) {
  const counter = new TransformStream({
    transform(part, controller) {
      onBytes?.(part.length);
      controller.enqueue(part);
    },
  });
  const { body } = await fetchFile(name);
  return body.pipeThrough(counter).pipeThrough(new DecompressionStream('gzip'));
}

/**
 * A bundle is a line of JSON that lists [path, size] for each file, and then the files.
 * @param {string} name
 * @param {(bytes: number) => void} [onBytes]
 */
export async function fetchBundle(name, onBytes) {
  const bytes = new Uint8Array(await new Response(await fetchGzipped(name, onBytes)).arrayBuffer());
  let at = bytes.indexOf('\n'.charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return new Map(index.map(([path, size]) => [path, bytes.subarray(at, (at += size))]));
}
