// Emscripten links this in as the functions of page.h. Each turns C's pointers into strings and
// bytes, and calls the page. Only a function's own text is copied, so none may call another.
mergeInto(LibraryManager.library, {
  page_file_read: function (path, into) {
    const bytes = Module.files.read(UTF8ToString(path));
    if (bytes) HEAPU8.set(bytes, into);
  },
  page_file_write: function (path, bytes, size) {
    return Module.files.write(UTF8ToString(path), HEAPU8.subarray(bytes, bytes + size));
  },
  page_file_remove: function (path) {
    Module.files.remove(UTF8ToString(path));
  },
  page_file_rename: function (from, to) {
    return Module.files.rename(UTF8ToString(from), UTF8ToString(to));
  },
  page_file_stamp: function (path) {
    return Module.files.stamp(UTF8ToString(path));
  },
  page_file_size: function (path) {
    return Module.files.size(UTF8ToString(path));
  },
  page_folder_list: function (folder) {
    return allocateUTF8(Module.files.list(UTF8ToString(folder)).join('/'));
  },

  page_lock_take: function (path) {
    return Module.locks.take(UTF8ToString(path));
  },
  page_lock_release: function (lock) {
    Module.locks.release(lock);
  },

  page_sound_name_effect: function (sound, path, notes) {
    Module.sound.nameEffect(sound, UTF8ToString(path), notes);
  },
  page_sound_name_piece: function (music, path) {
    Module.sound.namePiece(music, UTF8ToString(path));
  },
  page_sound_play: function (sound, note, channel) {
    Module.sound.play(sound, note, channel);
  },
  page_sound_loop: function (music, fadeInMs) {
    Module.sound.loop(music, fadeInMs / 1000);
  },
  page_sound_hold: function (held) {
    Module.sound.hold(held !== 0);
  },
  page_sound_set_volumes: function (effectsPercent, musicPercent) {
    Module.sound.setVolumes(effectsPercent / 100, musicPercent / 100);
  },

  page_link_prefix: function () {
    return allocateUTF8(Module.exchange.linkPrefix());
  },
  page_copy: function (text) {
    Module.exchange.copy(UTF8ToString(text));
  },
  page_paste: function () {
    return allocateUTF8(Module.exchange.paste());
  },
  page_download: function (name, bytes, size) {
    Module.exchange.download(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size));
  },
  page_pick_file: function () {
    Module.exchange.pickFile();
  },

  page_set_fullscreen: function (fullscreen) {
    Module.display.setFullscreen(fullscreen !== 0);
  },
  page_place_keyboard: function (x, y, width, height) {
    Module.keyboard.place({ x, y, width, height });
  },
  page_set_typing: function (typing) {
    Module.keyboard.setTyping(typing !== 0);
  },
  page_begin_words: function (screen, notice) {
    Module.words.begin(UTF8ToString(screen), UTF8ToString(notice));
  },
  page_add_words: function (text, x, y, focused) {
    Module.words.add({ text: UTF8ToString(text), x, y, focused: focused !== 0 });
  },
  page_fail: function (message) {
    Module.words.fail(UTF8ToString(message));
  },
});
