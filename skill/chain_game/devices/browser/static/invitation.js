// The invitation: its QR code and address, who has a phone, and what to check.

import * as api from "./api.js";
import { byId, element, labelled } from "./dom.js";

const ADVICE_MS = 25_000; // with no phone after this long, something is probably in the way

export class Invitation {
  #panel = byId("invitation");
  #scene;
  #drawn;
  #advice;
  #onChange;
  #onTrouble;

  constructor({ onChange, onTrouble }) {
    [this.#onChange, this.#onTrouble] = [onChange, onTrouble];
    byId("phones").addEventListener("click", () => (this.isShown ? this.#hide() : this.#invite()));
    byId("invitation-done").addEventListener("click", () => this.#hide());
    byId("uninvite").addEventListener("click", () => api.uninvite().catch(onTrouble));
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.#hide());
  }

  get isShown() {
    return !this.#panel.hidden;
  }

  draw(scene) {
    const [before, { invitation, table }] = [this.#scene, scene];
    this.#scene = scene;
    const isNewGame = table?.game && table.sitting !== before?.table?.sitting;
    if (isNewGame || (before?.invitation && !invitation)) this.#hide();
    const drawn = JSON.stringify([invitation, table?.seats]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const { url = "", phones = {} } = invitation ?? {};
    const count = Object.keys(phones).length;
    byId("phones").classList.toggle("open", Boolean(invitation));
    byId("phones").textContent = count ? `Phones: ${count}` : "Phones";
    if (count) clearTimeout(this.#advice);
    if (url !== before?.invitation?.url) drawAddress(url);
    const without = Object.entries(table?.seats ?? {}).filter(([, id]) => !(id in phones));
    const guests = [
      ...Object.entries(phones).map(([id, name]) => this.#guest(id, name)),
      ...without.map(([name]) => element("li", "", element("b", "", name), " no phone")),
    ];
    byId("guests").replaceChildren(...(invitation ? guests : []));
  }

  #guest(id, name) {
    const free = labelled(`Free seat of ${name}`, element("button", "small", "Free seat"));
    free.addEventListener("click", () => api.free(id).catch(this.#onTrouble));
    return element("li", "seated", element("b", "", name), free);
  }

  async #invite() {
    try {
      await api.invite(this.#scene.step);
    } catch (error) {
      return this.#onTrouble(error);
    }
    this.#show(true);
    byId("invitation-done").focus({ preventScroll: true });
    if (byId("guests").querySelector(".seated")) return;
    this.#advice = setTimeout(() => (byId("advice").open = true), ADVICE_MS);
  }

  #hide() {
    if (!this.isShown) return;
    clearTimeout(this.#advice);
    if (this.#panel.contains(document.activeElement)) byId("phones").focus();
    this.#show(false);
  }

  #show(isShown) {
    this.#panel.hidden = !isShown;
    document.body.classList.toggle("inviting", isShown);
    byId("phones").setAttribute("aria-expanded", isShown);
    this.#onChange();
  }
}

function drawAddress(url) {
  const [, place = "", key = ""] = url.match(/^http:\/\/(.*\/)(.*)$/) ?? [];
  byId("address").replaceChildren(element("span", "", place), element("span", "", key));
  const code = Object.assign(new Image(), { alt: "A QR code of the address" });
  if (url) code.src = `api/invitation.svg?${key}`;
  byId("code").replaceChildren(url && code);
}
