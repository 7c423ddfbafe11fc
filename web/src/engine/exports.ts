// The C functions that the page calls: see include/sandtable.h and web/reactor/*.h. The build
// reads this file, and exports exactly these.

/** An address in the engine's memory. */
export type Pointer = number;

export interface Exports {
  malloc(size: number): Pointer;
  free(memory: Pointer): void;

  page_files_new(): Pointer;
  page_files_clear(fileSet: Pointer): void;
  page_files_add(fileSet: Pointer, name: Pointer, bytes: Pointer, size: number): void;
  page_files_reader(fileSet: Pointer): Pointer;
  page_choice_new(
    name: Pointer,
    houses: Pointer,
    houseCount: number,
    red: Pointer,
    blue: Pointer,
    redArmy: Pointer,
    blueArmy: Pointer,
  ): Pointer;
  st_file_check(files: Pointer, name: Pointer, problem: Pointer): number;
  st_setup_load(files: Pointer, choice: Pointer, problem: Pointer): Pointer;
  page_record_is_cut_short(record: Pointer): number;
  st_setup_free(setup: Pointer): void;
  st_library_list(format: number): Pointer;

  st_record_recognise(bytes: Pointer, size: number): number;
  st_record_read(path: Pointer, bytes: Pointer, size: number, problem: Pointer): Pointer;
  st_record_free(record: Pointer): void;
  st_record_text(record: Pointer, size: Pointer): Pointer;
  st_record_ground(record: Pointer): Pointer;
  st_record_beats(record: Pointer, first: number): Pointer;
  st_record_scene(record: Pointer, events: number): Pointer;
  st_record_measure(record: Pointer, events: number, ...ends: number[]): Pointer;

  st_game_new(setup: Pointer, seed: bigint): Pointer;
  st_game_resume(record: Pointer, problem: Pointer): Pointer;
  st_game_free(game: Pointer): void;
  st_game_record(game: Pointer): Pointer;
  st_game_status(game: Pointer): number;
  st_game_use_real_dice(game: Pointer, real: number): void;
  st_game_uses_real_dice(game: Pointer): number;
  st_game_step(game: Pointer, problem: Pointer): number;
  st_game_order(game: Pointer, line: Pointer, problem: Pointer): number;
  st_game_note(game: Pointer, note: Pointer, problem: Pointer): number;
  st_game_roll(game: Pointer, faces: Pointer, problem: Pointer): number;
  st_game_reroll(game: Pointer, problem: Pointer): number;
  st_game_undo(game: Pointer, problem: Pointer): number;
  st_game_redo(game: Pointer, problem: Pointer): number;
  st_game_reroll_before(game: Pointer, event: number, problem: Pointer): number;
  st_game_describe(game: Pointer, topic: number): Pointer;
  st_game_rewind(game: Pointer, event: number, problem: Pointer): number;
  st_game_can_undo(game: Pointer): number;
  st_game_can_redo(game: Pointer): number;
  st_game_unrecorded(game: Pointer): Pointer;
  st_game_add_redo(game: Pointer, text: Pointer, isNote: number): void;
  st_game_offer_choices(game: Pointer, offer: number): void;
  st_game_show_choice(game: Pointer, format: number): Pointer;
  st_game_dice_show(game: Pointer): Pointer;
  st_game_suggest(game: Pointer, line: Pointer): Pointer;
  st_game_show_so_far(game: Pointer, shown: Pointer, format: number): Pointer;
  st_game_briefing(game: Pointer): Pointer;
  st_game_situation(game: Pointer): Pointer;
  st_game_options(game: Pointer, units: Pointer): Pointer;
  st_game_aim(game: Pointer, unit: Pointer, target: Pointer): Pointer;
  st_game_rehearse(game: Pointer, line: Pointer): Pointer;
  st_game_drag(
    game: Pointer,
    units: Pointer,
    soFar: Pointer,
    overruling: number,
    grip: number,
    x: number,
    y: number,
  ): Pointer;

  st_game_why(
    game: Pointer,
    unit: Pointer,
    turn: number,
    format: number,
    problem: Pointer,
  ): Pointer;
  st_game_hint(game: Pointer, unit: Pointer, format: number, problem: Pointer): Pointer;
  st_game_follow(game: Pointer, thought: Pointer, problem: Pointer): number;
  st_thought_new(game: Pointer, unit: Pointer, problem: Pointer): Pointer;
  st_thought_free(thought: Pointer): void;
  st_thought_is_settled(thought: Pointer): number;
  st_thought_play(thought: Pointer, part: number, parts: number): Pointer;
  st_thought_merge(thought: Pointer, tallies: Pointer, problem: Pointer): number;

  st_text_markings(text: Pointer, size: number): Pointer;
  st_file_suggest(files: Pointer, name: Pointer, cursor: number): Pointer;
  st_file_mentions(files: Pointer, name: Pointer): Pointer;
  st_file_mend(files: Pointer, choice: Pointer): Pointer;
  st_file_survey(files: Pointer, choice: Pointer): Pointer;
  st_file_examine(
    files: Pointer,
    choice: Pointer,
    explains: number,
    format: number,
    problem: Pointer,
  ): Pointer;
  st_file_show(files: Pointer, choice: Pointer, resolved: number, problem: Pointer): Pointer;
  page_odds_show(
    files: Pointer,
    choice: Pointer,
    attacker: Pointer,
    target: Pointer,
    terrain: Pointer,
    shooting: number,
    flank: number,
    rear: number,
    charged: number,
    uphill: number,
    format: number,
    problem: Pointer,
  ): Pointer;
  page_wheel_show(
    files: Pointer,
    choice: Pointer,
    unit: Pointer,
    frontage: Pointer,
    angle: Pointer,
    format: number,
    problem: Pointer,
  ): Pointer;
  page_roster_new(count: number): Pointer;
  page_roster_set(
    nodes: Pointer,
    index: number,
    part: number,
    depth: number,
    ...strings: Pointer[]
  ): void;
  st_roster_import(
    nodes: Pointer,
    count: number,
    prefix: Pointer,
    summary: Pointer,
    problem: Pointer,
  ): Pointer;

  page_study_new(
    first: Pointer,
    second: Pointer,
    vary: Pointer,
    seed: bigint,
    battles: bigint,
    problem: Pointer,
  ): Pointer;
  page_audit_new(
    files: Pointer,
    choice: Pointer,
    opponent: Pointer,
    side: number,
    against: Pointer,
    seed: bigint,
    battles: bigint,
    problem: Pointer,
  ): Pointer;
  page_improvement_new(
    files: Pointer,
    choice: Pointer,
    opponent: Pointer,
    side: number,
    against: Pointer,
    keep: Pointer,
    keepCount: number,
    seed: bigint,
    effort: number,
    problem: Pointer,
  ): Pointer;
  st_improvement_hurry(study: Pointer): void;
  st_mending_new(audit: Pointer): Pointer;
  st_study_expected(study: Pointer): bigint;
  st_review_new(record: Pointer, mistakes: number, problem: Pointer): Pointer;
  st_review_show(review: Pointer, format: number): Pointer;
  st_study_target(study: Pointer): bigint;
  st_study_merge(study: Pointer, tally: Pointer, problem: Pointer): number;
  st_study_tally(study: Pointer): Pointer;
  st_study_show(study: Pointer, format: number, table: number): Pointer;
  st_audit_example(audit: Pointer, finding: number): Pointer;
  st_worker_new(study: Pointer): Pointer;
  st_worker_run(worker: Pointer, first: bigint, count: bigint): void;
  st_worker_take_tally(worker: Pointer): Pointer;

  page_generator_new(
    files: Pointer,
    choice: Pointer,
    seed: bigint,
    kind: Pointer,
    points: number,
    units: number,
    table: Pointer,
    terrain: Pointer,
    troops: Pointer,
    redScore: number,
    problem: Pointer,
  ): Pointer;
  st_generator_step(generator: Pointer): number;
  st_generator_progress(generator: Pointer): Pointer;
  st_generator_show(generator: Pointer, format: number, problem: Pointer): Pointer;

  page_record_article(record: Pointer, full: number, problem: Pointer): Pointer;
  page_wheel_article(
    files: Pointer,
    choice: Pointer,
    unit: Pointer,
    frontage: Pointer,
    problem: Pointer,
  ): Pointer;
  st_file_article(files: Pointer, choice: Pointer, kind: number, problem: Pointer): Pointer;
  st_study_article(study: Pointer): Pointer;
  st_article_write(article: Pointer, markup: number, stem: Pointer): Pointer;
  st_article_picture(article: Pointer, index: number): Pointer;
  st_article_picture_name(article: Pointer, index: number, stem: Pointer): Pointer;
  st_article_page(article: Pointer, index: number): Pointer;
}
