// Triggers, the speeches that they start, and letters. The voice is the player's hum.
#include "portals.h"

const portals_line *portals_find_speech(const portals_chamber *chamber, rp_name speech) {
    for (int i = 0; i < chamber->line_count; i++) {
        if (chamber->lines[i].speech == speech) {
            return &chamber->lines[i];
        }
    }
    return NULL;
}

const portals_line *portals_current_line(const rp_world *world) {
    const portals_chamber *chamber = RP_LEVEL_DATA(world, portals_chamber);
    const portals_state *state = RP_STATE(world, portals_state);
    const portals_trigger *trigger = RP_FIND(world, portals_trigger, state->speaker);
    const portals_line *first =
        trigger != NULL ? portals_find_speech(chamber, trigger->speech) : NULL;
    if (first == NULL || state->line < 1 ||
        state->line > chamber->lines + chamber->line_count - first) {
        return NULL;
    }
    return first[state->line - 1].speech == first->speech ? &first[state->line - 1] : NULL;
}

static void end_speech(rp_world *world) {
    const portals_tuning *tuning = RP_TUNING(world, portals_tuning);
    portals_state *state = RP_STATE(world, portals_state);
    const portals_trigger *trigger = RP_FIND(world, portals_trigger, state->speaker);
    state->speaker = RP_NO_ACTOR;
    state->line = 0;
    if (trigger == NULL) {
        return;
    }
    portals_unlock(world, trigger->opens);
    if (trigger->ends && RP_CORE(world)->status == RP_PLAYING) {
        int32_t seconds = (rp_now(world) - state->entered_at) / RP_TICKS_PER_SECOND;
        RP_CORE(world)->score += tuning->chamber_points + rp_max(tuning->par_seconds - seconds, 0);
        RP_CORE(world)->score += state->found_at > 0 ? tuning->letter_points : 0;
        state->letters += state->found_at > 0;
        state->spares += !tuning->restarts;
        state->tries = 0;
        rp_sound_3d(world, rp_is_last_level(world) ? "win" : "passed",
                    rp_position_3d(world, rp_find(world, "player")));
        if (rp_is_last_level(world)) {
            rp_set_music(world, "");
            rp_go_to_scene(world, "certified");
        }
        rp_finish_level(world);
    }
}

static void next_line(rp_world *world) {
    portals_state *state = RP_STATE(world, portals_state);
    state->line++;
    const portals_line *line = portals_current_line(world);
    rp_hum *voice = RP_FIND(world, rp_hum, rp_find(world, "player"));
    state->line_ticks = line != NULL ? line->ticks : 0;
    if (voice != NULL) {
        voice->sound = line != NULL ? line->sound : 0;
        voice->once_at = rp_now(world);
    }
    if (line == NULL) {
        end_speech(world);
    }
}

void portals_narrate(rp_world *world) {
    portals_state *state = RP_STATE(world, portals_state);
    if (state->line > 0 && (--state->line_ticks <= 0 || rp_pressed(world, 0, PORTALS_SKIP))) {
        next_line(world);
    }
}

// A new speech cuts the last one short, whose door still opens.
static void be_entered(rp_world *world, rp_actor actor, const rp_message *message) {
    portals_trigger *trigger = RP_GET(world, portals_trigger, actor);
    portals_state *state = RP_STATE(world, portals_state);
    if (message->type != RP_MESSAGE_CONTACT || trigger->spent) {
        return;
    }
    trigger->spent = true;
    if (trigger->gives_gun) {
        state->gun = true;
        rp_sound_3d(world, "passed", rp_position_3d(world, actor));
    }
    end_speech(world);
    state->speaker = actor;
    if (trigger->once && state->tries > 0) {
        end_speech(world);
    } else {
        next_line(world);
    }
}

static void be_found(rp_world *world, rp_actor actor, const rp_message *message) {
    portals_letter *letter = RP_GET(world, portals_letter, actor);
    if (message->type == RP_MESSAGE_CONTACT && !letter->found) {
        letter->found = true;
        RP_STATE(world, portals_state)->found_at = rp_now(world);
        rp_sound_3d(world, "letter", rp_position_3d(world, actor));
        rp_effect_3d(world, "letter", rp_position_3d(world, actor), 0);
    }
}

const rp_component portals_letter_component = {
    .name = "letter",
    RP_DESCRIBES(portals_letter, PORTALS_LETTER_FIELDS),
    .required = RP_LIST("volume"),
    .receive = be_found,
};

const rp_component portals_trigger_component = {
    .name = "trigger",
    RP_DESCRIBES(portals_trigger, PORTALS_TRIGGER_FIELDS),
    .required = RP_LIST("volume"),
    .receive = be_entered,
};
