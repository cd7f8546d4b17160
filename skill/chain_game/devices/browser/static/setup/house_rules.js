// The house rules in force, and switches for the commonest. The view gives them as her sentences.

import { button, element, labelled, toggle } from "../dom.js";
import { isSameName } from "./lineup.js";

const HELPED = /^A helping hand for (.+)\.$/;
const SWITCHES = [
  { label: "Easy deck", rule: /^Easy cards/, on: "easy deck", off: "normal deck" },
  { label: "No clock", rule: /^No clock for anyone/, on: "relaxed clock", off: "normal clock" },
];

export function houseRules({ house_rules: rules }, say) {
  const switches = SWITCHES.map(({ label, rule, on, off }) => {
    const isOn = rules.some((sentence) => rule.test(sentence));
    return labelled(
      label,
      toggle(isOn, (wanted) => say(wanted ? on : off), label),
    );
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

export function helpingHand(name, { house_rules: rules }, say) {
  const helped = rules.flatMap((sentence) => sentence.match(HELPED)?.[1].split(/, | and /) ?? []);
  const made = toggle(
    helped.some((it) => isSameName(it, name)),
    (wanted) => say(wanted ? `give ${name} a helping hand` : `no more help for ${name}`),
    "Help",
  );
  return labelled(`Help for ${name}`, made);
}
