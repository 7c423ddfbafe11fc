// Country is laid down as it came about: rivers, then roads that make for their crossings, then the
// places of the task, and then villages by the roads and hills and woods in the room that is left.
#include "generate/map.h"

#include "geometry/angle.h"

enum { TRIES = 60, MOST_KNOTS = 12, STEPS_A_BEND = 3, CORNERS = 12, MOST_TOWNS = 2 };

typedef struct {
    Map *map;
    const Country *country;
    Random *random;
    Arena *arena;
    int left[GROUND_COUNT];
    Length scale; // Across a middling hill.
    int bridge;   // The crossing that a road makes for, or -1.
    bool river_runs_east;
} Survey;

static Length between(const Survey *survey, Length low, Length high) {
    return random_between(survey->random, low, high);
}

static Vec on_table(const Survey *survey, Vec point) {
    const Country *country = survey->country;
    return (Vec){clamp(country_round(country, point.x), 0, country->size.x),
                 clamp(country_round(country, point.y), 0, country->size.y)};
}

// Roads and rivers are worked out with x along them and y across. This turns that to and fro.
static Vec oriented(Vec point, bool runs_east) {
    return runs_east ? point : (Vec){point.y, point.x};
}

static bool bars_any(const Survey *survey, Ground ground) {
    const Rules *rules = survey->country->rules;
    const TerrainKind *kind = ground_kind(rules, ground);
    bool bars = ground == GROUND_RIVER;
    for (int i = 0; kind && i < rules->type_count; i++)
        bars |= bits_has(&kind->barred, (unsigned)i);
    return bars;
}

// From `GROUND_FIELD` on, the scenario can declare what the rules lack.
static bool is_available(const Survey *survey, Ground ground) {
    return survey->left[ground] > 0 &&
           (ground >= GROUND_FIELD || ground_kind(survey->country->rules, ground));
}

static bool add(Survey *survey, Piece piece) {
    survey->left[piece.ground]--;
    *ARENA_PUSH(survey->arena, survey->map->pieces, survey->map->count) = piece;
    return true;
}

static Length gap_from_corners(const Polygon *from, const Polygon *to) {
    Length gap = INFINITY;
    for (int i = 0; i < from->count && gap > 0; i++) {
        Vec corner = from->points[i];
        bool cuts = polygon_cuts_line(to, corner, from->points[(i + 1) % from->count]);
        gap = cuts ? 0 : least(gap, vec_distance(corner, polygon_nearest(to, corner)));
    }
    return gap;
}

static Length gap_between(const Piece *one, const Piece *other) {
    return least(gap_from_corners(&one->outline, &other->outline),
                 gap_from_corners(&other->outline, &one->outline));
}

// Ground that bars the way leaves room for a unit to pass, and keeps clear of the crossings.
static Length gap_needed(const Survey *survey, Ground ground, Ground other) {
    Length passage = 1.2 * survey->country->frontage;
    if (ground == GROUND_ROAD) return other == GROUND_ROAD || other == GROUND_MARKER ? 0 : 1;
    if (other == GROUND_ROAD) return ground == GROUND_MARKER ? 0 : 1;
    if (!bars_any(survey, ground)) return survey->scale / 8;
    return bars_any(survey, other) || other >= GROUND_RIVER ? passage : survey->scale / 6;
}

// It may touch the pieces whose grounds have a bit in `ignored`.
static bool fits(const Survey *survey, const Piece *piece, unsigned ignored) {
    if (piece->outline.count < 3 || polygon_crosses_itself(&piece->outline)) return false;
    for (int i = 0; i < survey->map->count; i++) {
        const Piece *other = &survey->map->pieces[i];
        Length needed = gap_needed(survey, piece->ground, other->ground);
        Bounds near = bounds_grown(piece->outline.bounds, needed);
        if (!(ignored >> other->ground & 1) && bounds_overlap(&near, &other->outline.bounds) &&
            gap_between(piece, other) < needed)
            return false;
    }
    return true;
}

// A strip that runs straight along at each knot, and swings smoothly from one to the next.
static Piece winding(const Survey *survey, Ground ground, const Vec *knots, int count,
                     bool runs_east) {
    Piece piece = {ground, .wanted = -1};
    piece.width =
        country_round(survey->country, survey->scale * (ground == GROUND_ROAD ? 0.27 : 0.24));
    Vec *path = NULL;
    for (int i = 0; i < count; i++) {
        Vec swing = i + 1 < count ? vec_between(knots[i], knots[i + 1]) : (Vec){0, 0};
        double steps =
            swing.y == 0 ? 1 : clamp(floor(1.3 * fabs(swing.x) / piece.width), 1, STEPS_A_BEND + 1);
        for (int step = 0; step < steps; step++) {
            double t = step / steps;
            Vec point = {knots[i].x + swing.x * t, knots[i].y + swing.y * t * t * (3 - 2 * t)};
            point = on_table(survey, oriented(point, runs_east));
            if (!path || !vec_equal(point, path[piece.path_count - 1]))
                *ARENA_PUSH(survey->arena, path, piece.path_count) = point;
        }
    }
    piece.path = path;
    if (piece.path_count > 1)
        piece.outline = polygon_of_strip(survey->arena, path, piece.path_count, piece.width);
    return piece;
}

static Piece rectangle(const Survey *survey, Ground ground, Vec middle, Vec size) {
    Bounds bounds = {on_table(survey, vec_along(middle, size, -0.5)),
                     on_table(survey, vec_along(middle, size, 0.5))};
    return (Piece){ground, .outline = polygon_of_bounds(survey->arena, bounds), .wanted = -1};
}

// An oval with a few lobes. Whatever of it would be off the table is cut away.
static Piece blob(const Survey *survey, Ground ground, Vec middle, Vec size) {
    Vec tilt = heading(between(survey, -40, 40));
    Angle phase = between(survey, 0, 360);
    Vec corners[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        Angle angle = 360.0 * i / CORNERS;
        double reach = 0.5 + 0.04 * heading(3 * angle + phase).x + between(survey, -0.025, 0.025);
        Vec spoke = {heading(angle).x * size.x * reach, heading(angle).y * size.y * reach};
        corners[i] = on_table(survey, vec_add(middle, vec_turn(spoke, tilt)));
    }
    return (Piece){ground, .outline = polygon_make(survey->arena, corners, CORNERS), .wanted = -1};
}

static Piece area(const Survey *survey, Ground ground, const Wanted *wanted) {
    const Country *country = survey->country;
    Vec middle = {country->size.x * between(survey, wanted->east.low, wanted->east.high), 0};
    middle.y = country->size.y * between(survey, wanted->north.low, wanted->north.high);
    if (ground == GROUND_MARKER) {
        middle = on_table(survey, middle);
        Piece marker =
            rectangle(survey, ground, middle, (Vec){survey->scale / 3, survey->scale / 3});
        marker.path_count = 1;
        marker.path = arena_copy(survey->arena, &middle, 1, sizeof middle);
        marker.width = country_round(country, survey->scale / 6);
        return marker;
    }
    bool is_built = ground == GROUND_TOWN || ground == GROUND_REDOUBT;
    double scale = survey->scale * (ground == GROUND_HILL    ? 1.15
                                    : ground == GROUND_WOODS ? 1
                                                             : 0.75);
    Vec size = {scale * between(survey, 0.95, 1.4), 0};
    size.y = scale * between(survey, 0.7, 0.95);
    if (wanted->is_held) {
        Length room =
            vec_length((Vec){country->frontage, country->unit_depth}) * (is_built ? 1.1 : 1.3);
        size = (Vec){greatest(size.x, room * 1.15), greatest(size.y, room)};
    }
    return is_built ? rectangle(survey, ground, middle, size) : blob(survey, ground, middle, size);
}

// It runs straight at each crossing, and meanders between them.
static bool add_river(Survey *survey, const Wanted *wanted) {
    bool runs_east = survey->river_runs_east = wanted->runs_east;
    Vec size = oriented(survey->country->size, runs_east);
    Interval across = runs_east ? wanted->north : wanted->east;
    Length line = size.y * between(survey, across.low, across.high);
    Length way = greatest(1.25 * survey->country->frontage, survey->scale / 2);
    int crossings = (int)clamp(floor(size.x / (4 * way)), 2, wanted->is_optional ? 2 : 3),
        count = 0;
    Length reach = size.x / crossings, swing = least(size.y / 20, (reach - way) / 7);
    Vec knots[MOST_KNOTS], middles[MOST_KNOTS];
    double side = random_chance(survey->random, 0.5) ? 1 : -1;
    for (int i = 0; i <= crossings; i++) {
        side = -side;
        knots[count++] = (Vec){reach * i, line + side * swing * between(survey, 0.6, 1.5)};
        if (i == crossings) break;
        middles[i].x = reach * (i + 0.5) + greatest(reach - way, 0) * between(survey, -0.25, 0.25);
        middles[i].y = country_round(survey->country, line + swing * between(survey, -0.4, 0.4));
        knots[count++] = (Vec){middles[i].x - way / 2, middles[i].y};
        knots[count++] = (Vec){middles[i].x + way / 2, middles[i].y};
    }
    Piece river = winding(survey, GROUND_RIVER, knots, count, runs_east);
    if (!fits(survey, &river, 0)) return false;
    (void)add(survey, river);
    int bridged = random_below(survey->random, crossings);
    survey->bridge = survey->map->count;
    for (int i = 0; i < crossings; i++) {
        bool is_bridge =
            i == 0 && is_available(survey, GROUND_BRIDGE) && survey->left[GROUND_ROAD] > 0;
        (void)add(survey, rectangle(survey, is_bridge ? GROUND_BRIDGE : GROUND_FORD,
                                    oriented(middles[(bridged + i) % crossings], runs_east),
                                    oriented((Vec){way, 1.8 * river.width}, runs_east)));
    }
    return true;
}

#define WATERSIDE (1U << GROUND_RIVER | 1U << GROUND_BRIDGE | 1U << GROUND_FORD)

// From edge to edge, by way of the bridge if there is a river to cross.
static bool add_road(Survey *survey, const Wanted *wanted) {
    bool runs_east = wanted->runs_east;
    Vec size = oriented(survey->country->size, runs_east);
    Interval across = runs_east ? wanted->north : wanted->east;
    Vec middle = {size.x * between(survey, 0.35, 0.65), 0};
    middle.y = size.y * between(survey, across.low, across.high);
    bool crosses = survey->bridge >= 0 && runs_east != survey->river_runs_east;
    if (crosses)
        middle =
            oriented(bounds_middle(&survey->map->pieces[survey->bridge].outline.bounds), runs_east);
    Length straight =
        least(survey->scale * (crosses ? 0.4 : 0.15), least(middle.x, size.x - middle.x));
    // Each half bends once or twice on its way to the edge.
    Vec knots[] = {
        {0, 0}, {0, 0},     {middle.x - straight, middle.y}, {middle.x + straight, middle.y},
        {0, 0}, {size.x, 0}};
    for (int end = 0; end < 6; end += 5) {
        Vec *bend = &knots[end ? 4 : 1], from = knots[end ? 3 : 2];
        Length run = knots[end].x - from.x;
        Length lean = run * between(survey, 0.1, 0.22);
        if (random_chance(survey->random, 0.5)) lean = -lean;
        if (fabs(run) < survey->scale) lean = 0;
        if (fabs(from.y + lean - size.y / 2) > 0.35 * size.y) lean = -lean;
        *bend = (Vec){from.x + 0.55 * run, from.y + lean};
        knots[end].y = bend->y + lean * between(survey, -0.6, 0.3);
    }
    Piece road = winding(survey, GROUND_ROAD, knots, 6, runs_east);
    return fits(survey, &road, crosses ? WATERSIDE : 0) && add(survey, road);
}

static const Piece *first_of(const Survey *survey, Ground ground) {
    for (int i = 0; i < survey->map->count; i++)
        if (survey->map->pieces[i].ground == ground) return &survey->map->pieces[i];
    return NULL;
}

// From the main road to a town or, with none, to the edge of the table.
static bool add_lane(Survey *survey, const Piece *town) {
    const Piece *road = first_of(survey, GROUND_ROAD);
    if (!road || survey->left[GROUND_ROAD] <= 0 ||
        (town && gap_between(town, road) < 1.5 * road->width))
        return false;
    Vec course = vec_between(road->path[0], road->path[road->path_count - 1]);
    bool runs_east = fabs(course.x) < fabs(course.y);
    Vec size = oriented(survey->country->size, runs_east);
    Vec from = oriented(road->path[random_below(survey->random, road->path_count)], runs_east);
    Vec to = {from.x < size.x / 2 ? size.x : 0, from.y + size.y * between(survey, -0.15, 0.15)};
    if (town) {
        Vec low = oriented(town->outline.bounds.low, runs_east);
        Vec high = oriented(town->outline.bounds.high, runs_east);
        to = (Vec){from.x < low.x ? low.x : high.x, (low.y + high.y) / 2};
    }
    Length run = fabs(to.x - from.x);
    if (run < 1.5 * road->width || fabs(to.y - from.y) > 0.4 * run ||
        fabs(from.y / size.y - 0.5) + fabs(to.y / size.y - 0.5) > (town ? 0.8 : 0.55))
        return false;
    Piece lane = winding(survey, GROUND_ROAD, (Vec[]){from, to}, 2, runs_east);
    return fits(survey, &lane, town ? 1U << town->ground : 0) && add(survey, lane);
}

// One of those that would do. Open ground stands in for a place that the player or the rules lack.
static Ground choose_ground(const Survey *survey, const Wanted *wanted) {
    Ground chosen = wanted->grounds >> GROUND_ROAD ? GROUND_COUNT : GROUND_FIELD;
    int seen = 0;
    for (Ground ground = 0; ground < GROUND_COUNT; ground++)
        if (wanted->grounds >> ground & 1 && is_available(survey, ground) &&
            !(wanted->is_held && bars_any(survey, ground)) &&
            random_below(survey->random, ++seen) == 0)
            chosen = ground;
    return chosen;
}

static bool add_area(Survey *survey, Ground ground, const Wanted *wanted) {
    for (int i = 0; i < TRIES; i++) {
        Piece piece = area(survey, ground, wanted);
        if (fits(survey, &piece, 0)) return add(survey, piece);
    }
    return false;
}

static bool add_wanted(Survey *survey, const Wanted *wanted, int number) {
    if (wanted->is_optional && !random_chance(survey->random, 1.0 / 3)) return true;
    // A stream down one flank would leave too little of a narrow table.
    Vec size = oriented(survey->country->size, wanted->runs_east);
    if (wanted->is_optional && wanted->grounds >> GROUND_RIVER && size.y < 1.2 * size.x)
        return true;
    int piece = survey->map->count;
    Ground ground = choose_ground(survey, wanted);
    if (wanted->grounds >> GROUND_BRIDGE) {
        piece = survey->bridge + (wanted->grounds >> GROUND_BRIDGE & 1 ? 0 : 1);
        if (survey->bridge < 0) return false;
    } else if (!(ground == GROUND_RIVER ? add_river(survey, wanted)
                 : ground == GROUND_ROAD
                     ? add_road(survey, wanted)
                     : ground < GROUND_ROAD && add_area(survey, ground, wanted))) {
        return wanted->is_optional;
    }
    survey->map->pieces[piece].wanted = number;
    return true;
}

// Those that would take any of `grounds`, and none that is laid down before them.
static bool add_all(Survey *survey, const Wanted *wanted, int count, Ground first, Ground end) {
    for (int i = 0; i < count; i++)
        if (wanted[i].grounds >> first && !(wanted[i].grounds >> end) &&
            !add_wanted(survey, &wanted[i], i))
            return false;
    return true;
}

// In a line through the middle, so that neither side is nearer.
static bool add_markers(Survey *survey) {
    double out = between(survey, 0.18, 0.27);
    double up = between(survey, -0.09, 0.09);
    for (int i = -1; i <= 1; i++) {
        Wanted spot = {.east = {0.5 + i * out, 0.5 + i * out},
                       .north = {0.5 + i * up, 0.5 + i * up}};
        if (!add_area(survey, GROUND_MARKER, &spot)) return false;
    }
    return true;
}

// Villages stand by a road. Nothing that bars the way stands where an army would form up, or
// hems in a place that is fought for.
static bool is_natural(const Survey *survey, const Piece *piece) {
    const Country *country = survey->country;
    const Piece *road = first_of(survey, GROUND_ROAD);
    Bounds north = {{0.17 * country->size.x, country->size.y - country->zone},
                    {0.83 * country->size.x, country->size.y}};
    Bounds south = {{north.low.x, 0}, {north.high.x, country->zone}};
    const Bounds *bounds = &piece->outline.bounds;
    if (bars_any(survey, piece->ground) &&
        (bounds_overlap(bounds, &north) || bounds_overlap(bounds, &south)))
        return false;
    int towns = 0;
    for (const Piece *other = survey->map->pieces; other < survey->map->pieces + survey->map->count;
         other++) {
        towns += other->ground == GROUND_TOWN;
        bool is_goal =
            other->ground == GROUND_MARKER || (other->wanted >= 0 && other->ground < GROUND_ROAD);
        if (is_goal && bars_any(survey, piece->ground) &&
            gap_between(piece, other) < country->frontage)
            return false;
    }
    if (piece->ground == GROUND_TOWN && towns >= MOST_TOWNS) return false;
    return piece->ground != GROUND_TOWN || !road || gap_between(piece, road) < survey->scale / 12;
}

// Of some tries, it takes the one that is furthest from all else, so that no part is left bare.
static void add_scenery(Survey *survey, Ground ground) {
    enum { COMPARED = 4 };
    double margin = ground == GROUND_TOWN ? 0.15 : 0.06;
    const Wanted anywhere = {.east = {margin, 1 - margin}, .north = {margin + 0.05, 0.95 - margin}};
    Piece best = {0};
    Length best_room = -1;
    for (int i = 0, found = 0; i < 2 * TRIES && found < COMPARED; i++) {
        Piece piece = area(survey, ground, &anywhere);
        if (!fits(survey, &piece, 0) || !is_natural(survey, &piece)) continue;
        found++;
        Vec middle = bounds_middle(&piece.outline.bounds);
        const Vec size = survey->country->size;
        Length room =
            2.5 * least(least(middle.x, size.x - middle.x), least(middle.y, size.y - middle.y));
        for (const Piece *other = survey->map->pieces;
             other < survey->map->pieces + survey->map->count; other++)
            if (other->ground < GROUND_MARKER)
                room = least(room, vec_distance(middle, bounds_middle(&other->outline.bounds)));
        if (room > best_room) best = piece, best_room = room;
    }
    if (best_room >= 0) (void)add(survey, best);
}

// Each map has a character: farmland, upland, forest or fen.
static void fill_country(Survey *survey) {
    enum { LISTED = 6 };
    static const Ground CHARACTERS[][LISTED] = {
        {GROUND_TOWN, GROUND_WOODS, GROUND_HILL, GROUND_WOODS, GROUND_HILL, GROUND_LAKE},
        {GROUND_HILL, GROUND_ROCKS, GROUND_HILL, GROUND_WOODS, GROUND_HILL, GROUND_TOWN},
        {GROUND_WOODS, GROUND_HILL, GROUND_WOODS, GROUND_TOWN, GROUND_WOODS, GROUND_LAKE},
        {GROUND_TOWN, GROUND_MARSH, GROUND_WOODS, GROUND_HILL, GROUND_LAKE, GROUND_MARSH},
    };
    const Ground *grounds =
        CHARACTERS[random_below(survey->random, sizeof CHARACTERS / sizeof *CHARACTERS)];
    Vec size = survey->country->size;
    double pieces = size.x * size.y / (survey->scale * survey->scale) * between(survey, 0.2, 0.28);
    pieces = least(pieces, 12);
    for (int i = 0; i < survey->map->count; i++)
        pieces -= survey->map->pieces[i].ground < GROUND_MARKER;
    for (int i = 0, before = survey->map->count;
         i < 3 * LISTED && survey->map->count - before < pieces; i++)
        if (is_available(survey, grounds[i % LISTED])) add_scenery(survey, grounds[i % LISTED]);
}

bool map_make(Map *map, const Country *country, const Wanted *wanted, int count, bool has_markers,
              Random *random, Arena *arena) {
    *map = (Map){0};
    Survey survey = {map, country, random, arena, .bridge = -1};
    survey.scale =
        sqrt(country->size.x * country->size.y) / 6 + least(country->frontage, country->zone) / 3;
    memcpy(survey.left, country->owned, sizeof survey.left);
    if (!add_all(&survey, wanted, count, GROUND_RIVER, GROUND_BRIDGE) ||
        !add_all(&survey, wanted, count, GROUND_BRIDGE, GROUND_COUNT) ||
        !add_all(&survey, wanted, count, GROUND_ROAD, GROUND_RIVER))
        return false;
    Wanted road = {
        .east = {0.25, 0.75}, .north = {0.3, 0.7}, .runs_east = random_chance(random, 0.35)};
    if (survey.bridge >= 0) road.runs_east = !survey.river_runs_east;
    if (!first_of(&survey, GROUND_ROAD) && survey.left[GROUND_ROAD] > 0 &&
        !add_road(&survey, &road))
        return false;
    if ((has_markers && !add_markers(&survey)) || !add_all(&survey, wanted, count, 0, GROUND_ROAD))
        return false;
    for (int i = 0, end = map->count; i < end; i++)
        for (int tries = 0; map->pieces[i].ground == GROUND_TOWN && tries < TRIES; tries++)
            if (add_lane(&survey, &map->pieces[i])) break;
    for (int tries = random_chance(random, 0.4) ? 0 : TRIES; tries < TRIES / 6; tries++)
        if (survey.left[GROUND_ROAD] + 1 < country->owned[GROUND_ROAD] || add_lane(&survey, NULL))
            break;
    fill_country(&survey);
    return true;
}
