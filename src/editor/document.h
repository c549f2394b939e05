/* The level being edited. Its text is the truth, and `file` is a working copy read from that.
 *
 *     edit_place(&document->file.level, &coins);
 *     document_commit(document, &error);
 *
 * A commit writes the copy out and reads it back, so the document is always a file that loads, and
 * no edit has to know how to undo itself. A drag shows its result as it goes by calling
 * document_revert, editing and calling document_show, over and over, and commits once. */
#pragma once

#include "editor/history.h"
#include "editor/retest.h"

typedef struct {
    DashFile file;
    Level committed; /* to go back to without reading the text again */
    Buffer text;     /* as of the last commit */
    Buffer saved;    /* the tidy form of what is on disk */
    History history;
    Retest *retest;     /* of the stored run, since an edit; NULL once that has ended */
    uint64_t play_hash; /* of the level in `text`; see level_play_hash */
    uint32_t revision;  /* changes whenever `file` does, which ends the life of its worlds */
} Document;

/* Equal for levels on which every run comes out the same. */
uint64_t level_play_hash(const Level *level);

/* One screen with a wall round it, a player and an exit. */
Document document_blank(void);
/* Copies the file, which counts as saved. */
Document document_of(const DashFile *file);
void document_free(Document *document);

/* Readies the edits so far for drawing, without making a step of them. */
void document_show(Document *document);
/* Drops the edits to the level since the last commit. */
void document_revert(Document *document);
/* Makes one step of the edits, if they changed anything. Edits that the format cannot hold, or
 * that make the level too heavy to play, are refused. If they change how the level plays, the
 * stored run keeps its inputs but claims nothing until it has been retested, so the text is true at
 * every moment. */
bool document_commit(Document *document, Error *error);
/* For when the run is being replaced. */
void document_stop_retest(Document *document);
/* Once retest_advance has ended, and between edits: makes its result part of the last step. */
RetestResult document_end_retest(Document *document);
/* Replaces everything with a copy of the file, as one step. */
void document_replace(Document *document, const DashFile *file);

bool document_undo(Document *document);
bool document_redo(Document *document);

/* Notes what is now on disk. True if that is not what it was. */
bool document_note_saved(Document *document, const DashFile *file);
bool document_is_saved(const Document *document);
