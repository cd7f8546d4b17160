// Answering by hand: the text field, the suggestions, and the menu of other requests.

import { button, byId } from "./dom.js";
import { isSettled } from "./slips.js";

export class Composer {
  #field = byId("words");
  #onTouch;
  /** Somebody is reading the menu. */
  isBrowsing = false;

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
      if (target.matches("#board input, #board select")) return;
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
    byId("suggestions").replaceChildren(
      ...Object.entries(buttons).map(([words, act]) =>
        button("chip", () => this.#onTouch(act, words), words),
      ),
    );
  }
}
