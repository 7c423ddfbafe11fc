# What a kept record must go on saying. Later releases may add other fields to its events.
{event, turn, unit, target, to, dice, hits, lost, winner, text,
 units: (.units // [] | map(select(.id) | [.id, .x, .y, .facing, .hits, .count]))}
| with_entries(select(.value != null and .value != []))
