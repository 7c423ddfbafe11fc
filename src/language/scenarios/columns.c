// The places of units that deploy in column on a road.
#include "language/scenarios/scenario.h"

// The search along a road for the next place takes steps of so many to a unit's depth.
enum { STEPS_A_UNIT = 20 };

// A road's centre line, walked from the end at which the column's tail is.
typedef struct {
    const Place *road;
    bool reversed;
    Length length;
} Track;

static Vec track_point(const Track *track, int i) {
    return track->road->path[track->reversed ? track->road->path_count - 1 - i : i];
}

static Box track_pose(const Track *track, const Box *unit, Length along) {
    for (int i = 1;; i++) {
        Vec from = track_point(track, i - 1);
        Vec to = track_point(track, i);
        Vec facing = vec_toward(from, to, unit->facing);
        if (along <= vec_distance(from, to) || i == track->road->path_count - 1)
            return box_at(unit, vec_along(from, facing, along), facing);
        along -= vec_distance(from, to);
    }
}

// How far along the track its nearest point to another is.
static Length track_locate(const Track *track, Vec point) {
    Length passed = 0;
    Length found = 0;
    Length gap = INFINITY;
    for (int i = 1; i < track->road->path_count; i++) {
        Vec from = track_point(track, i - 1);
        Vec nearest = segment_nearest(from, track_point(track, i), point);
        if (vec_distance(nearest, point) < gap) found = passed + vec_distance(from, nearest);
        gap = least(gap, vec_distance(nearest, point));
        passed += vec_distance(from, track_point(track, i));
    }
    return found;
}

// The facing picks the way along the road: at the column's head, or else from end to end.
static Track track_of(const Place *road, const EntryDraft *draft, const Box *unit) {
    Track track = {road, false, 0};
    for (int i = 1; i < road->path_count; i++)
        track.length += vec_distance(road->path[i - 1], road->path[i]);
    Vec forward = vec_between(road->path[0], road->path[road->path_count - 1]);
    if (draft->has_head)
        forward = track_pose(&track, unit, track_locate(&track, draft->entry.point)).facing;
    track.reversed = vec_dot(forward, draft->entry.facing) < 0;
    return track;
}

// Nose to tail, from `along` in steps of `step`, which is negative to work back from the head.
// Returns how many places there is room for, up to `count`.
static int fill_column(const Scenario *scenario, const Track *track, Box unit, Length along,
                       Length step, Box *poses, int count) {
    int filled = 0;
    for (int i = 0; filled < count; i++) {
        Length at = along + i * step;
        if (at < -TOLERANCE || at > track->length + TOLERANCE) break;
        Box pose = track_pose(track, &unit, at);
        bool clear = table_holds(scenario, &pose);
        for (int j = filled - 1; j >= 0 && clear; j--) clear = !boxes_overlap(&poses[j], &pose);
        if (clear) poses[filled++] = pose;
    }
    return filled;
}

static const Box *lay_out_column(ScenarioDraft *draft, Side side, const EntryDraft *own,
                                 int count) {
    const Scenario *scenario = draft->scenario;
    const Place *road = &scenario->places[own->entry.zone];
    Box unit = largest_unit(scenario, first_unit(scenario, side), end_unit(scenario, side));
    Track track = track_of(road, own, &unit);
    Length step = 2 * unit.half_depth / STEPS_A_UNIT;
    Length start = own->has_head ? track_locate(&track, own->entry.point) : unit.half_depth;
    Box *poses = ARENA_NEW(draft->loading->arena, Box, count);
    int room =
        fill_column(scenario, &track, unit, start, own->has_head ? -step : step, poses, count);
    Origin at = own->origin;
    if (own->has_head && !polygon_holds_point(&road->outline, own->entry.point))
        report(draft->loading, at.document, at.token, "The head of this column is not on %s.",
               road->name);
    else if (room < count)
        report(draft->loading, at.document, at.token,
               "There is room on %s for only %d of the %d units in this column.", road->name, room,
               count);
    for (int i = 0; !own->has_head && i < count / 2; i++) {
        Box rear = poses[i];
        poses[i] = poses[count - 1 - i];
        poses[count - 1 - i] = rear;
    }
    return poses;
}

// The units of one sentence make one column.
static int column_length(const ArmyDraft *army, const EntryDraft *own) {
    int count = 0;
    for (int i = 0; i < army->entry_count; i++)
        if (army->entries[i].origin.token == own->origin.token)
            count += army->entries[i].entry.count;
    return count;
}

void lay_out_columns(ScenarioDraft *draft, Side side) {
    const ArmyDraft *own = &draft->armies[side];
    Army *army = &draft->scenario->armies[side];
    if (army->entry_count == 0) return;
    Entry *entry =
        arena_copy(draft->loading->arena, army->entries, (size_t)army->entry_count, sizeof *entry);
    army->entries = entry;
    const EntryDraft *last = NULL;
    for (const EntryDraft *written = own->entries; written < own->entries + own->entry_count;
         written++) {
        if (written->entry.count == 0) continue;
        if (written->in_column) {
            bool goes_on = last && last->origin.token == written->origin.token;
            entry->column_length = column_length(own, written);
            entry->column = goes_on ? entry[-1].column
                                    : lay_out_column(draft, side, written, entry->column_length);
        }
        last = written;
        entry++;
    }
}
