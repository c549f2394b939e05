/** A file of the site. Its name holds a hash of its contents, so it never changes. */
interface SiteFile {
  url: string;
  bytes: number;
}

/** What web/make_site.py made, by plain name. It is written into the page's script. */
declare const SITE: Record<string, SiteFile>;

/** The functions that C marks with PAGE_CALLS. Text is passed as a pointer from allocateUTF8. */
interface Game {
  allocateUTF8(text: string): number;
  _web_open(width: number, height: number, byTouch: boolean): number;
  _web_frame(elapsedMs: number): number;
  _web_close(): void;
  _web_interrupt(): void;
  _web_resize(width: number, height: number): void;
  _web_lose_window(): void;
  _web_regain_window(width: number, height: number): number;
  _web_note_fullscreen(fullscreen: boolean): void;
  _web_tell(sentence: number): void;
  _web_drop_file(path: number): void;
  _web_drop_text(text: number): void;
  _web_type(text: number): void;
}

/** The modules that the game calls, through src/platform/web/bridge.js. */
interface Page {
  display: typeof import('./display.js');
  exchange: typeof import('./exchange.js');
  files: typeof import('./files.js');
  keyboard: typeof import('./keyboard.js');
  locks: typeof import('./locks.js');
  sound: typeof import('./sound.js');
  words: typeof import('./words.js');
}

// What Emscripten gives to bridge.js.
declare const Module: Page;
declare const LibraryManager: { library: object };
declare const HEAPU8: Uint8Array<ArrayBuffer>;
declare function mergeInto(
  library: object,
  additions: Record<string, string[] | ((...values: number[]) => unknown)>,
): void;
declare function UTF8ToString(pointer: number): string;
declare function allocateUTF8(text: string): number;
