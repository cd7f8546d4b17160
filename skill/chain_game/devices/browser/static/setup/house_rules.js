// The house rules in force, and the controls that change them.

import { button, element, labelled, menu, toggle } from "../dom.js";

const STYLES = { brief: "Brief", usual: "Usual", chatty: "Chatty" };
const LEVELS = { easy: "Easy", normal: "Normal", hard: "Hard" };
const LINKS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const switching = (label, on, off) => (isOn, touch) =>
  toggle(label, isOn, (wanted) =>
    touch({ command: wanted ? on : off, who: { is_everyone: true } }),
  );

const choosing = (label, options, actOf) => (value, touch) => {
  const made = menu(label, options(value), value ?? "", (chosen) => touch(actOf(chosen)));
  return element("label", "choosing", label, made);
};

// By the lobby's name for each rule.
const CONTROLS = {
  easy: switching("Easy deck", "easy_deck", "usual_deck"),
  relaxed: switching("No clock", "relaxed_clock", "usual_clock"),
  no_repeats: switching("No repeats", "no_repeats", "allow_repeats"),
  fresh_link: switching("Fresh link word", "fresh_link", "same_link"),
  links: choosing(
    "Links each",
    (now) => Object.fromEntries([...LINKS, now].map((it) => [it ?? "", it ?? "Usual"])),
    (number) => ({ command: "links", number: Number(number) }),
  ),
  level: choosing(
    "Alexa’s level",
    () => LEVELS,
    (level) => ({ command: "level", level }),
  ),
  style: choosing(
    "Hosting",
    () => STYLES,
    (it) => ({ command: it === "usual" ? "usual_hosting" : it }),
  ),
};

export function houseRules(lobby, { game, touch }) {
  const rules = lobby.house_rules;
  const controls = game.rules.map((rule) => CONTROLS[rule](lobby[rule], touch));
  const reset = button("small", () => touch({ command: "reset_rules" }), "Clear the rules");
  return element(
    "div",
    "house-rules",
    element("h3", "", "House rules"),
    rules.length > 0 && element("p", "", rules.join(" ")),
    element("div", "options", controls, rules.length > 0 && reset),
  );
}

export function helpingHand({ id, name, helped = false }, touch) {
  const command = helped ? "no_helping_hand" : "helping_hand";
  const made = toggle("Help", helped, () => touch({ command, who: { ids: [id] } }));
  made.title = "A helping hand: no clock, and clues";
  return labelled(`Help for ${name}`, made);
}

export function extraLinks({ id, name, extra_links: count }, touch) {
  const control = (text, command) =>
    button("small", () => touch({ command, who: { ids: [id] } }), text);
  return [
    count &&
      labelled(`Drop ${count} extra for ${name}`, control(`${count} extra ×`, "no_extra_links")),
    labelled(`An extra link for ${name}`, control("+ Link", "extra_links")),
  ];
}
