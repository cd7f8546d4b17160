// Answering by hand: the text field, and the suggested things to say.

import { button, byId } from "./dom.js";
import { isSettled } from "./slips.js";

export class Composer {
  #field = byId("words");
  #onSay;

  /** `onSay` is given the words, which are empty if nothing was typed. */
  constructor({ onSay, onDraft }) {
    this.#onSay = onSay;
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

  offer({ secret = false, suggestions = [] }) {
    if (this.#field.type === "password" && !secret) this.draft = "";
    this.#field.type = secret ? "password" : "text";
    // Called a one-time code, a secret is not offered to the password manager.
    this.#field.autocomplete = secret ? "one-time-code" : "off";
    this.#field.placeholder = secret ? "Type it unseen" : "Type your answer";
    this.#field.setAttribute("aria-label", this.#field.placeholder);
    byId("suggestions").replaceChildren(
      ...suggestions.map((words) => button("chip", () => this.#onSay(words), words)),
    );
  }
}
