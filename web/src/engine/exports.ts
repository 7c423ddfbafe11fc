// The C functions that the page calls: see include/sandtable.h and web/reactor/reactor.h. The build
// reads this file, and exports exactly these.

/** An address in the engine's memory. */
export type Pointer = number;

export interface Exports {
  malloc(size: number): Pointer;
  free(memory: Pointer): void;

  page_shelf_new(): Pointer;
  page_shelf_clear(shelf: Pointer): void;
  page_shelf_add(shelf: Pointer, name: Pointer, bytes: Pointer, size: number): void;
  page_file_check(shelf: Pointer, name: Pointer, problem: Pointer): number;
  page_setup_load(
    shelf: Pointer,
    scenario: Pointer,
    houses: Pointer,
    houseCount: number,
    red: Pointer,
    blue: Pointer,
    problem: Pointer,
  ): Pointer;
  page_record_is_cut_short(record: Pointer): number;
  page_record_report(record: Pointer, full: number, problem: Pointer): Pointer;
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
  st_game_rewind(game: Pointer, event: number, problem: Pointer): number;
  st_game_can_undo(game: Pointer): number;
  st_game_can_redo(game: Pointer): number;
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

  st_game_hint(game: Pointer, unit: Pointer, format: number, problem: Pointer): Pointer;
  st_game_follow(game: Pointer, thought: Pointer, problem: Pointer): number;
  st_thought_new(game: Pointer, unit: Pointer, problem: Pointer): Pointer;
  st_thought_free(thought: Pointer): void;
  st_thought_is_settled(thought: Pointer): number;
  st_thought_play(thought: Pointer, part: number, parts: number): Pointer;
  st_thought_merge(thought: Pointer, tallies: Pointer, problem: Pointer): number;
}
