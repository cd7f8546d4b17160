// Answering by hand: the text field, the suggestions, and the menu of other requests.

import { button, byId } from "./dom.js";
import { isSettled } from "./slips.js";

export class Composer {
  #field = byId("words");
  #onTouch;
  /** Somebody is reading the menu. */
  isBrowsing = false;
  #isRaised = false;

  /** `onSay` is given the words, which are empty if nothing was typed. */
  constructor({ onSay, onTouch, onDraft }) {
    this.#onTouch = onTouch;
    const more = byId("more");
    for (const type of ["focus", "pointerdown", "blur"]) {
      more.addEventListener(type, () => {
        this.isBrowsing = type !== "blur";
        onDraft();
      });
    }
    more.addEventListener("change", () => {
      onTouch({ command: more.value }, more.selectedOptions[0].text);
      more.value = "";
      more.blur();
    });
    this.#field.addEventListener("input", onDraft);
    byId("composer").addEventListener("submit", (event) => {
      event.preventDefault();
      // A second Enter would cut her short, and start the next player's clock.
      if (this.draft || isSettled()) onSay(this.draft);
    });
    // Nobody should spend their five seconds looking for the field.
    document.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey, target }) => {
      if (target.matches("#board input, #board select, textarea")) return;
      if (/^\S$/.test(key) && !(ctrlKey || metaKey || altKey)) this.focus();
    });
  }

  get draft() {
    return this.#field.value.trim();
  }

  set draft(words) {
    this.#field.value = words;
  }

  focus() {
    this.#field.focus();
  }

  offer({ asking, secret = false, buttons = {} }) {
    byId("more").hidden = !asking;
    this.isBrowsing = false;
    if (this.#field.type === "password" && !secret) this.draft = "";
    this.#field.type = secret ? "password" : "text";
    // Called a one-time code, a secret is not offered to the password manager.
    this.#field.autocomplete = secret ? "one-time-code" : "off";
    this.#field.placeholder = secret ? "Type it unseen" : "Type your answer";
    this.#field.setAttribute("aria-label", this.#field.placeholder);
    this.#isRaised &&= secret;
    byId("suggestions").classList.toggle("raised", this.#isRaised);
    const offered = Object.entries(buttons);
    const chips = offered.map(([words, act]) => button("chip", () => this.#press(act, words), words));
    // The pointer stays where a wager was pressed, so no wager has a place of its own.
    const hasWagers = offered.some(([, act]) => act.wager);
    byId("suggestions").replaceChildren(...(hasWagers ? shuffled(chips) : chips));
  }

  #press(act, words) {
    if (act.wager) this.#isRaised = !this.#isRaised; // the next player's are clear of the pointer
    this.#onTouch(act, words);
  }
}

const shuffled = (items) =>
  items
    .map((item) => [Math.random(), item])
    .sort(([one], [other]) => one - other)
    .map(([, item]) => item);
