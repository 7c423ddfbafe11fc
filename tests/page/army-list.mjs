// One small army list, which can be written in any of the forms that are imported.
const STATS = { Move: '5"', Wounds: 1, Bravery: 6, Save: "4+" };
const WEAPON = {
  Type: "Melee",
  Range: '1"',
  Attacks: 2,
  "To Hit": "4+",
  "To Wound": "3+",
  Rend: "-",
  Damage: 1,
};

export function listAs(element) {
  const profile = (name, typeName, figures) =>
    element(
      "profile",
      { name, typeName },
      {
        characteristics: Object.entries(figures).map(([name, $text]) =>
          element("characteristic", { name, $text }),
        ),
      },
    );
  const guard = element(
    "selection",
    { name: "Gate Guard", type: "unit", number: 1 },
    {
      profiles: [profile("Gate Guard", "Unit", STATS), profile("Halberd", "Weapon", WEAPON)],
      selections: [element("selection", { name: "Gate Guard", type: "model", number: 10 })],
    },
  );
  return element(
    "roster",
    { name: "The Watch", gameSystemName: "Age of Sigmar" },
    { forces: [element("force", { name: "Army" }, { selections: [guard] })] },
  );
}

export function xmlElement(tag, { $text = "", ...fields }, groups = {}) {
  const attributes = Object.entries(fields).map(([name, value]) => ` ${name}="${value}"`);
  const lists = Object.entries(groups).map(
    ([name, items]) => `<${name}>${items.join("")}</${name}>`,
  );
  return `<${tag}${attributes.join("")}>${$text}${lists.join("")}</${tag}>`;
}
