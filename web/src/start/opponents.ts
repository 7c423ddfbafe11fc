// The opponents on offer, in the groups in which a player looks for them.
import type { Entry } from "../engine/worker-tasks";

/** Those that can fight any battle, from easy to hard. docs/general.md has the measurements. */
const LADDER: Record<string, string> = {
  random: "The Recruit: gives orders at random",
  "general-easy": "The Captain: makes the mistakes that people make",
  "general-quick": "The Colonel: beats most written opponents",
  general: "The Marshal: thinks longest, and is the hardest",
};

/** These are for writing opponents with, and not for fighting. */
const UNLISTED = ["template", "standing-orders"];

export function opponentGroups(entries: readonly Entry[]): { label: string; entries: Entry[] }[] {
  const written = entries.filter(({ name, own }) => !own && !(name in LADDER));
  const listed = written.filter(({ name }) => !UNLISTED.includes(name));
  const builtIn = listed.filter(({ strength }) => strength === undefined);
  const measured = listed
    .flatMap(({ strength, ...entry }) => (strength === undefined ? [] : { ...entry, strength }))
    .sort((a, b) => b.strength - a.strength)
    .map((it) => ({ ...it, title: `${it.title} (scores ${Math.round(100 * it.strength)}%)` }));
  const ladder = Object.entries(LADDER).map(([name, title]) => ({ name, title }));
  return [
    { label: "Your own", entries: entries.filter(({ own }) => own) },
    { label: "Written opponents, the strongest here first", entries: measured },
    { label: "Written for this battle", entries: builtIn.filter(({ atHome }) => atHome) },
    { label: "From easy to hard", entries: ladder },
    {
      label: "Written for any battle",
      entries: builtIn.filter(({ atHome, hasHome }) => !atHome && !hasHome),
    },
  ].filter((group) => group.entries.length > 0);
}
