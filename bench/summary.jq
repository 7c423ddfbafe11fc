# The tables of scripts/bench, from a line of JSON for each round of each row.

def places($n): . * pow(10; $n) | round / pow(10; $n);
def share: if . == null then "" else "1/\(if . < 20 then places(1) else round end)" end;
def line: "| \(map(. // "" | tostring) | join(" | ")) |";
def best(figure): map(figure | values) | max;

# Each figure is the best of its rounds. `slow` is how many times slower than the floor.
def row:
  best(.floor) as $floor
  | def slow(figure): best(figure) | if . then $floor / . else null end;
    (map(select(.kind)) | first) + {
      floor: $floor, rate: best(.command), slow: slow(.command), api: slow(.api), page: slow(.page),
      other: (if best(.other) then best(.other) / best(.command) | places(2) else null end)};

def goal($title; $must; $aim; $figure):
  select($figure.slow) | [$title, ($figure.slow | share) + ($figure.name // "" | if . == "" then . else ", `\(.)`" end),
    ($must | share), ($aim | share), (if $figure.slow <= $must then "Met" else "\($figure.slow / $must | places(1)) times too slow" end)];
def worst(wanted): map(select(wanted)) | max_by(.slow);
def is_one_hour: .kind != "extra" and (.rules | startswith("ohw-"));
def among($names): . as $name | $names | index([$name]);
def limit($title; $figure; $must; is_met):
  select($figure) | [$title, ($figure | places(2)), $must, "", (if $figure | is_met then "Met" else "Not met" end)];

(map(select(.threads)) | first) as $rest
| map(select(.name)) | group_by(.name) | map(row) | sort_by(-.slow)
| any(.other) as $compares
| "| Battle | Rules | A second | Command | C API | Page | Orders | Fingerprint |\(if $compares then " Time against the other |" else "" end)",
  "|---|---|--:|--:|--:|--:|--:|---|\(if $compares then "--:|" else "" end)",
  (.[] | ["`\(.name)`", "`\(.rules)`", (.rate | round), (.slow, .api, .page | share), (.orders | round), .hash[:8]]
    + (if $compares then [.other] else [] end) | line),
  "",
  "The floor ran at \(map(.floor) | add / length / 1000 | round),000 battles a second.",
  "",
  "| Goal | Measured | Must reach | Aim | |",
  "|---|---|--:|--:|---|",
  (
    goal("One-Hour scenarios: geometric mean"; 14; 8;
      {slow: (map(select(is_one_hour).slow | log) | if length > 0 then add / length | exp else null end)}),
    goal("The slowest of them"; 40; 20; worst(is_one_hour)),
    goal("`melee` with `measured-wheels`"; 60; 20; worst(.name == "babbage-wheeling")),
    goal("The slowest under `amw-classical`"; 30; 15; worst(.kind == "library" and .rules == "amw-classical")),
    goal("30 loose models"; 12; 8; worst(.name == "duel")),
    goal("The slowest of about 120 loose models"; 130; 60;
      worst(.name | among(["two-lines", "pitched-battle", "standing-stones"]))),
    (("kow-3", "dba-2", "old-world", "opr-regiments") as $rules
      | goal("The slowest under `\($rules)`"; 80; 30; worst(.rules == $rules))),
    (worst(.name == "field") as $few | worst(.name == "field-60") as $many | select($few and $many)
      | limit("Ten times the units: times the time"; $many.slow / $few.slow; 20; . <= 20)),
    limit("Two threads against one"; $rest.threads; 1.8; . >= 1.8),
    limit("WebAssembly against native"; $rest.wasm; 0.5; . >= 0.5),
    limit("Megabytes for 50,000 battles on every core"; $rest.megabytes; 64; . <= 64)
    | line
  )
