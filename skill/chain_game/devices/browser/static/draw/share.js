// A few lines to paste to a friend.

import { element } from "../dom.js";

export function share(lines) {
  const text = element("p", "share", lines.join("\n"));
  const copy = element("button", ["small", "main"], "Copy");
  copy.setAttribute("aria-live", "polite");
  copy.addEventListener("click", async () => {
    copy.textContent = (await isCopied(text)) ? "Copied" : "Selected, for you to copy";
  });
  return element("div", "sharing", text, copy);
}

/** Over plain HTTP, as on a phone, there is no `clipboard`, but a selection can be copied. */
async function isCopied(text) {
  try {
    await navigator.clipboard.writeText(text.textContent);
    return true;
  } catch {
    getSelection().selectAllChildren(text);
    return document.execCommand("copy");
  }
}
