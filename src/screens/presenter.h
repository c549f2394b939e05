/* A world in motion on the screen: the fixed-step loop, and the effects, sound and camera that
 * follow it. Play, replays and the title differ only in where each tick comes from. */
#pragma once

#include "play/clock.h"
#include "render/camera.h"
#include "render/scene.h"
#include "render/xray.h"
#include "ui/ui.h"

/* All zero is a quiet start. */
typedef struct {
    Clock clock;
    Effects effects;
    Camera camera;
    Display display;
    Costs costs;
} Presenter;

typedef struct {
    /* Advances some world by a tick, and gives it. */
    const World *(*step)(void *context, Events *events);
    void *context;
    int32_t pace, effects_pace; /* percent of real time */
    bool audible, rumbles;
} Ticker;

/* Runs the ticks that are due after the update's time has passed. */
void presenter_advance(Presenter *presenter, const Ui *ui, Ticker ticker);
/* Draws the scene through the camera, with its effects, and F3's overlay if that is on. */
void presenter_draw(const Presenter *presenter, Scene scene);

/* A Ticker's `step` for a Playback. */
const World *step_playback(void *playback, Events *events);
