// The house rules in force, and switches for the commonest.

import { button, element, labelled, toggle } from "../dom.js";
import { isSameName } from "./lineup.js";

const SWITCHES = [
  { label: "Easy deck", rule: "easy", on: "easy deck", off: "normal deck" },
  { label: "No clock", rule: "relaxed", on: "relaxed clock", off: "normal clock" },
];

export function houseRules(lobby, say) {
  const rules = lobby.house_rules;
  const switches = SWITCHES.map(({ label, rule, on, off }) => {
    const onSwitch = (wanted) => say(wanted ? on : off);
    return labelled(label, toggle(lobby[rule], onSwitch, label));
  });
  const reset = button("small", () => say("reset the house rules"), "Clear the rules");
  return element(
    "div",
    "house-rules",
    element("h3", "", "House rules"),
    element("p", "", rules.join(" ") || "None yet."),
    element("div", "options", switches, rules.length > 0 && reset),
  );
}

export function helpingHand(name, { helped }, say) {
  const made = toggle(
    helped.some((it) => isSameName(it, name)),
    (wanted) => say(wanted ? `give ${name} a helping hand` : `no more help for ${name}`),
    "Help",
  );
  made.title = "A helping hand: no clock, and clues";
  return labelled(`Help for ${name}`, made);
}
