// Our own words: a list to paste or drop, how each line is read, and what is kept already.
// The list may hold the answers to chains, so it lives only in its field, which no scene redraws.

import * as api from "./api.js";
import { button, byId, counted, element, labelled, ornament } from "./dom.js";
import { unlessSlip } from "./slips.js";

const TYPING_MS = 400;
const UTF_8 = "\ufeff"; // a byte order mark, so that the table need not guess the encoding
const KINDS = {
  cards: { one: "card", example: "One card on each line:\nrock pool\nsand castle" },
  chains: { one: "chain", example: "One chain on each line:\nsun flower pot luck" },
};
const FATES = { kept: "Read as", skipped: "Skipped:", refused: "Refused:" };

export class OwnWords {
  #panel = byId("own-words");
  #field = byId("list");
  #isOpen = false;
  #table = {};
  #drawn;
  #lines = [];
  #readings = 0;
  #typing;
  #touch;

  constructor({ touch }) {
    this.#touch = touch;
    const onPress = (id, act) => byId(id).addEventListener("click", unlessSlip(act));
    onPress("keep", () => this.#keep());
    onPress("stuck-on", () => touch({ command: "stuck_on" }));
    onPress("forget-words", () => touch({ command: "forget_words" }));
    onPress("own-words-done", () => this.#close());
    byId("choose-file").addEventListener("click", () => byId("file").click());
    byId("file").addEventListener("change", ({ target }) => {
      this.#take(target.files[0]);
      target.value = "";
    });
    byId("contents").addEventListener("change", () => this.#read());
    this.#field.addEventListener("input", () => {
      this.#outdate();
      this.#typing = setTimeout(() => this.#read(), TYPING_MS);
    });
    // A file that just misses the field must not take the browser away from the game.
    for (const type of ["dragover", "drop"]) {
      document.addEventListener(type, (event) => {
        if (this.#panel.hidden || !event.dataTransfer.types.includes("Files")) return;
        event.preventDefault();
        if (type === "drop") this.#take(event.dataTransfer.files[0]);
      });
    }
    this.#read();
  }

  open() {
    this.#isOpen = true;
    this.draw(this.#table);
    this.#panel.focus({ preventScroll: true });
  }

  forget() {
    this.#isOpen = false;
    this.#write("");
  }

  /** It makes way for a report, and closes when a game begins. */
  draw(table) {
    const kept = table.lobby?.own_words ?? { cards: [], chains: {} };
    this.#isOpen &&= Boolean(table.lobby) && table.sitting === this.#table.sitting;
    this.#table = table;
    this.#panel.hidden = !this.#isOpen || Boolean(table.stuck || table.dashboard);
    document.body.classList.toggle("listing", !this.#panel.hidden);
    document.body.classList.toggle("confirming", table.expects === "consent");
    if (JSON.stringify(kept) === this.#drawn) return;
    this.#drawn = JSON.stringify(kept);
    const cards = kept.cards.map((card) => this.#entry(card, card));
    const chains = Object.entries(kept.chains).map(([id, title]) => this.#entry(id, title));
    const group = (entries, one) =>
      entries.length
        ? [element("h3", "", `${counted(entries.length, one)} kept`), element("ul", "", entries)]
        : [];
    byId("kept").replaceChildren(...group(cards, "card"), ...group(chains, "chain"));
    byId("forget-words").hidden = !cards.length && !chains.length;
  }

  #entry(words, title) {
    const remove = () => this.#touch({ command: "remove_words", words });
    const cross = labelled(`Remove ${title}`, button(["icon", "remove"], remove, "×"));
    return element("li", "", element("span", "", title), cross);
  }

  #close() {
    this.#isOpen = false;
    this.draw(this.#table);
    byId("board").focus({ preventScroll: true });
  }

  get #contents() {
    return byId("contents").querySelector(":checked").value;
  }

  #write(text) {
    this.#field.value = text;
    this.#read();
  }

  /** Only lines that are on show, as they were read, can be kept. */
  #outdate() {
    clearTimeout(this.#typing);
    byId("keep").disabled = true;
    return ++this.#readings;
  }

  async #preview(list) {
    const { mostBytes, tooLong } = this.#field.dataset;
    if (list.size > Number(mostBytes)) throw new Error(tooLong);
    return api.preview(this.#contents, list);
  }

  async #take(file) {
    if (!file) return;
    try {
      const { text } = await this.#preview(file);
      if (!text.trim()) throw new Error("That file is empty.");
      this.#write([this.#field.value.trimEnd(), text].filter(Boolean).join("\n"));
    } catch ({ message }) {
      byId("tally").replaceChildren(element("span", "refused", `${file.name}: ${message}`));
    }
  }

  async #read() {
    const [reading, text] = [this.#outdate(), this.#field.value];
    this.#field.placeholder = KINDS[this.#contents].example;
    const asked = text.trim() ? this.#preview(new Blob([UTF_8, text])) : { lines: [] };
    const { lines = [], message } = await Promise.resolve(asked).catch((error) => error);
    if (reading !== this.#readings) return;
    this.#lines = lines;
    const [good, skipped, refused] = Object.keys(FATES).map((fate) => this.#linesThatAre(fate));
    const ready = counted(good.length, KINDS[this.#contents].one);
    const tally = [
      lines.length && `${ready} to keep`,
      skipped.length && `${skipped.length} skipped`,
      refused.length && `${refused.length} refused`,
    ];
    byId("tally").replaceChildren(
      message ? element("span", "refused", message) : tally.filter(Boolean).join(" · "),
    );
    const rest = lines.filter(({ fate }) => fate !== "refused");
    byId("lines").replaceChildren(...[...refused, ...rest].map(row));
    byId("keep").textContent = good.length ? `Keep ${ready}` : "Keep";
    byId("keep").disabled = !good.length;
  }

  #linesThatAre(fate) {
    return this.#lines.filter((line) => line.fate === fate);
  }

  /** What was refused stays in the field, to be mended. So does a list that she did not take. */
  async #keep() {
    const [contents, reading, before] = [this.#contents, this.#readings, this.#drawn];
    const left = this.#linesThatAre("refused").map(({ written }) => written);
    // She gets the whole list, since a line's neighbours bear on how it is read.
    await this.#touch({ command: `keep_${contents}`, words: this.#field.value });
    if (this.#drawn === before || reading !== this.#readings) return;
    this.#panel.focus({ preventScroll: true });
    this.#write(left.join("\n"));
  }
}

const row = ({ number, fate, text, written }) =>
  element(
    "li",
    fate,
    ornament("number", number),
    element("span", "written", written),
    " ",
    element("span", "fate", `${FATES[fate]} `, element(fate === "kept" ? "b" : "span", "", text)),
  );
