// What every set-up screen is made of: names to type and to change, and the way back.

import { button, byId, element, labelled, ornament } from "../dom.js";
import { drafts, setDraft } from "./drafts.js";
import { themes } from "./themes.js";

export const ALEXA = "Alexa"; // her id
export const NEWCOMER = "newcomer";

const renameKey = ({ id }) => `rename ${id}`;
export const typed = (key) => (drafts.get(key) ?? "").replace(/\s+/g, " ").trim();
export const focusOn = (key) =>
  byId("board")
    .querySelector(`[name="${CSS.escape(key)}"]`)
    ?.select();

export function nameForm(key, label, action, onSubmit) {
  const field = labelled(label, element("input"));
  const value = drafts.get(key) ?? "";
  Object.assign(field, { name: key, value, placeholder: label, autocomplete: "off" });
  field.maxLength = 100; // longer than any name, so that she can say what the limit is
  field.addEventListener("input", () => setDraft(key, field.value));
  const form = element("form", "naming", field, element("button", "small", action));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    onSubmit();
  });
  return form;
}

/** The field is cleared for the next name at once. One that is refused comes back to be mended. */
export async function saveNewcomer({ redraw }, save) {
  const name = typed(NEWCOMER);
  if (!name) return true;
  setDraft(NEWCOMER, null);
  redraw();
  if (await save(name)) return true;
  if (!typed(NEWCOMER)) setDraft(NEWCOMER, name);
  redraw();
  return false;
}

/** False if one was not taken as typed, so that nobody starts under a name they did not expect. */
export async function saveRenames(members, { touch, redraw }) {
  for (const member of members.filter((it) => drafts.has(renameKey(it)))) {
    const words = typed(renameKey(member)) || member.name;
    const act = { command: "rename", who: { ids: [member.id] }, words };
    const table = words !== member.name && (await touch(act));
    if (table === null) return false;
    setDraft(renameKey(member), null);
    redraw();
    if (table && !table.lobby.members.some((it) => it.id === member.id && it.name === words))
      return false;
  }
  return true;
}

export function renamable(member, page) {
  const [key, { name }] = [renameKey(member), member];
  if (drafts.has(key)) {
    return nameForm(key, `New name for ${name}`, "Save", () => saveRenames([member], page));
  }
  const begin = () => {
    setDraft(key, name);
    page.redraw();
    focusOn(key);
  };
  return labelled(`Rename ${name}`, button("rename", begin, name, ornament("pencil")));
}

/** One line of a list of people. Its controls wrap together, under a long name. */
export const person = (name, ...controls) =>
  element("li", "", element("div", "whose", name), element("span", "controls", controls));

export function screen(table, page, parts, rules, start) {
  const { game, touch } = page;
  const company = element("div", "company", parts, themes(table.lobby, page));
  const back = button("", () => touch({ command: "new_game" }, "Back"), "Back");
  const actions = element("div", "actions", back, start);
  return {
    caption: game.name,
    headline: "Who’s playing?",
    parts: [element("div", "setup", company, rules, actions)],
    // The seats and Start say it better.
    buttons: table.expects === "names" ? {} : table.buttons,
  };
}
