// What every set-up screen is made of: names to type and to change, and the way back.

import { button, element, labelled, ornament } from "../dom.js";
import { houseRules } from "./house_rules.js";
import { isSameName, lineup } from "./lineup.js";

const LONGEST_NAME = 30;

/** `onName` is never given an empty name, nor a comma, which would make two people of one. */
export function nameForm(label, action, onName) {
  const field = labelled(label, element("input"));
  Object.assign(field, { placeholder: label, maxLength: LONGEST_NAME, autocomplete: "off" });
  const form = element("form", "naming", field, element("button", "small", action));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (nameIn(form)) onName(nameIn(form));
  });
  return form;
}

export const nameIn = (form) => form.firstChild.value.replace(/[\s,]+/g, " ").trim();

/** One line of a list of people. Its controls wrap together, under a long name. */
export const person = (name, ...controls) =>
  element("li", "", name, element("span", "controls", controls));

/** Someone whom she knows keeps their results and house rules, so she must be told. */
export function renamable(name, table, { say, redraw }) {
  if (lineup.renaming !== name) {
    const begin = () => {
      lineup.renaming = name;
      redraw(table);
    };
    return labelled(`Rename ${name}`, button("rename", begin, name, ornament("pencil")));
  }
  const form = nameForm(`New name for ${name}`, "Save", (next) => {
    const isFree = isSameName(next, name) || !lineup.has(next);
    const isKnown = table.lobby.people.some((it) => isSameName(it, name));
    lineup.renaming = null;
    if (isFree) lineup.change(name, { name: next });
    if (isFree && isKnown && next !== name) say(`change ${name} to ${next}`);
    else redraw(table);
  });
  form.firstChild.value = name;
  form.firstChild.dataset.wantsFocus = "";
  return form;
}

export function screen(table, { game, say, redraw }, parts, start) {
  const goBack = () => {
    lineup.kind = null;
    lineup.ways.clear();
    if (table.lobby.game) say("new game");
    else redraw(table);
  };
  const actions = element("div", "actions", button("", goBack, "Back"), start);
  const people = element("div", "company", parts);
  return {
    caption: game.name,
    headline: "Who’s playing?",
    parts: [element("div", "setup", people, houseRules(table.lobby, say), actions)],
    // The seats say it better, and a sample list of names would seat strangers.
    suggestions: [],
  };
}
