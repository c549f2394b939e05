/* Writes an Ogg Vorbis file: libvorbis turns samples into packets, and libogg packets into pages.
 */
#include "synth.h"

#include <stdio.h>
#include <stdlib.h>
#include <vorbis/vorbisenc.h>

/* Compression changes a file's two ends in different ways, so a jump between them would click. A
 * loop's file therefore runs on into its second time round, and tags tell the player to jump back
 * from there, where the encoder has had the same sound to work on for a while. */
enum { LOOP_START_FRAMES = 4 * RATE_HZ, RUN_ON_FRAMES = LOOP_START_FRAMES + RATE_HZ / 4 };
enum { BATCH_FRAMES = 4096 };
#define QUALITY 0.2F /* what oggenc calls 2 */

typedef struct {
    vorbis_dsp_state dsp;
    vorbis_block block;
    ogg_stream_state stream;
    FILE *file;
} Encoder;

static void put_page(const ogg_page *page, FILE *file)
{
    fwrite(page->header, 1, (size_t)page->header_len, file);
    fwrite(page->body, 1, (size_t)page->body_len, file);
}

static void add_tag(vorbis_comment *comment, const char *name, size_t frames)
{
    char *value = string_format("%zu", frames);
    vorbis_comment_add_tag(comment, name, value);
    free(value);
}

static void put_headers(Encoder *encoder, const Tape *tape)
{
    vorbis_comment comment;
    vorbis_comment_init(&comment);
    if (tape->loops) {
        add_tag(&comment, "LOOPSTART", LOOP_START_FRAMES);
        add_tag(&comment, "LOOPLENGTH", tape->count);
    }
    ogg_packet headers[3];
    vorbis_analysis_headerout(&encoder->dsp, &comment, &headers[0], &headers[1], &headers[2]);
    for (size_t i = 0; i < COUNT_OF(headers); i++)
        ogg_stream_packetin(&encoder->stream, &headers[i]);
    /* The format wants the sound to start on a new page. */
    for (ogg_page page; ogg_stream_flush(&encoder->stream, &page);)
        put_page(&page, encoder->file);
    vorbis_comment_clear(&comment);
}

/* A `count` of 0 ends the stream. */
static void put_frames(Encoder *encoder, const Tape *tape, size_t from, size_t count)
{
    float **sides = vorbis_analysis_buffer(&encoder->dsp, (int)count);
    for (int side = 0; side < encoder->dsp.vi->channels; side++)
        for (size_t i = 0; i < count; i++)
            sides[side][i] = tape->frames[(from + i) % tape->count].dry[side];
    vorbis_analysis_wrote(&encoder->dsp, (int)count);
    while (vorbis_analysis_blockout(&encoder->dsp, &encoder->block) == 1) {
        ogg_packet packet;
        vorbis_analysis(&encoder->block, &packet);
        ogg_stream_packetin(&encoder->stream, &packet);
        for (ogg_page page; ogg_stream_pageout(&encoder->stream, &page);)
            put_page(&page, encoder->file);
    }
}

bool vorbis_write(const Tape *tape, const char *path)
{
    vorbis_info info;
    vorbis_info_init(&info);
    if (vorbis_encode_init_vbr(&info, tape->loops ? 2 : 1, RATE_HZ, QUALITY) != 0)
        return false;
    Encoder encoder = {.file = fopen(path, "wb")};
    if (!encoder.file) {
        vorbis_info_clear(&info);
        return false;
    }
    vorbis_analysis_init(&encoder.dsp, &info);
    vorbis_block_init(&encoder.dsp, &encoder.block);
    ogg_stream_init(&encoder.stream, 1);

    put_headers(&encoder, tape);
    const size_t count = tape->count + (tape->loops ? RUN_ON_FRAMES : 0);
    for (size_t at = 0; at < count; at += BATCH_FRAMES)
        put_frames(&encoder, tape, at, count - at < BATCH_FRAMES ? count - at : BATCH_FRAMES);
    put_frames(&encoder, tape, count, 0);

    ogg_stream_clear(&encoder.stream);
    vorbis_block_clear(&encoder.block);
    vorbis_dsp_clear(&encoder.dsp);
    vorbis_info_clear(&info);
    const bool written = !ferror(encoder.file);
    return fclose(encoder.file) == 0 && written;
}
