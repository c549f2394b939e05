#include "code/deflate.h"

#include <stdlib.h>
#define ZLIB_CONST
#include <zlib.h>

enum { RAW_DEFLATE = -MAX_WBITS, MEMORY_LEVEL = 8 };

/* Words that most files have, which a code therefore only points to. Every code and archive of
 * version 1 is read with exactly these bytes, so they must never change, whatever becomes of the
 * rules. */
static const char DICTIONARY[] =
    "air_coin: air_spark: spark: key: door: glass: flip_floor: flip_pit: flip_wall: flip_gap: "
    "crumble: conveyor: launcher: portal: bouncer: charger: turret: gate: arm: shadow: loop: "
    "patrol:  phase  sweep  gap \nwall: \npit: \nexit: \nplayer: \nsize: 1280 680\n"
    " - move  X move  F aim \n1 RX\n1 LX\n1 UX\n1 DX\n9 URX\n9 ULX\n9 DRX\n9 DLX\n"
    "coindash: 2\nrunner: \nrecorded: 202\npack: \nname: The \nauthor: \nhint: Dash through the "
    "\nrules: dash\nrule: \npalette: \nmedals: \ncoin: \nmap:\n"
    "################################\n#..............................#\n~~~~~~~~~~~~~~~~\n\n"
    "played: speed 260, hearts 3, damage 1, safe_ticks 120, hurt_radius 11, drone_radius 14\n"
    "played: reach 4, footing 6, coin_score 10, clock_waits 1, pace 100, dash_length 120\n"
    "played: dash_ticks 18, recharge_ticks 72, buffer_ticks 12, diagonal_ticks 5\n"
    "played: nudge 10, knock_length 48, knock_ticks 14, wind_up_ticks 60, charge_speed 600\n"
    "played: dazed_ticks 90, drone_pool 0, wave_ticks 1200, spawn_ticks 300, wave_growth 100\n"
    "played: warning_ticks 120, swarm_speed 100, lit_coins 0, top_multiplier 1\n"
    "played: shot_cap 0, shot_ticks 20, shot_speed 900, upgrade_coins 5, seed 0\n"
    "played: coin_recharge 1, chain_grace 30, hang_ticks 40, settle_speed 600, ledge_reach 20\n"
    "played: fall_rewinds 1, spark_ticks 240, crumble_ticks 60, regrow_ticks 360\n"
    "played: conveyor_speed 160, launch_length 240, launch_ticks 30, cut_reach 0\n"
    "played: cut_growth 0, cut_ticks 0, drain_ticks 0, line_coins 1, line_gap 80\n"
    "played: line_ticks 180, head_start 0, brute_waves 0, brute_plates 8, brute_warning 96\n"
    "played: brute_rest 300\n"
    "outcome: won, ticks , coins , hearts 3, score 0, state \nchecks:\ninputs:\n";

/* With the project's allocator, which never fails, zlib can only fail on what it is given. */
static voidpf allocate(voidpf context, uInt count, uInt size)
{
    (void)context;
    return memory_new(count, size);
}

uint32_t checksum_of(Span bytes)
{
    return (uint32_t)crc32(0, (const Bytef *)bytes.at, (uInt)bytes.size);
}

Buffer text_deflate(Span text)
{
    z_stream stream = {
        .next_in = (const Bytef *)text.at, .avail_in = (uInt)text.size, .zalloc = allocate};
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, RAW_DEFLATE, MEMORY_LEVEL,
                 Z_DEFAULT_STRATEGY);
    deflateSetDictionary(&stream, (const Bytef *)DICTIONARY, sizeof DICTIONARY - 1);
    Buffer bytes = {0};
    stream.avail_out = (uInt)deflateBound(&stream, stream.avail_in);
    LIST_RESERVE(bytes, stream.avail_out);
    stream.next_out = (Bytef *)bytes.items;
    deflate(&stream, Z_FINISH);
    bytes.count = stream.total_out;
    deflateEnd(&stream);
    return bytes;
}

bool text_inflate(Span bytes, size_t size, Buffer *text)
{
    *text = (Buffer){.items = memory_new(size + 1, 1), .count = size, .capacity = size + 1};
    z_stream stream = {.next_in = (const Bytef *)bytes.at,
                       .avail_in = (uInt)bytes.size,
                       .next_out = (Bytef *)text->items,
                       .avail_out = (uInt)size,
                       .zalloc = allocate};
    inflateInit2(&stream, RAW_DEFLATE);
    inflateSetDictionary(&stream, (const Bytef *)DICTIONARY, sizeof DICTIONARY - 1);
    const bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    if (!whole) {
        free(text->items);
        *text = (Buffer){0};
    }
    return whole;
}
