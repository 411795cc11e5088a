// Messages at the top of the page.

import { button, element } from "./dom";

let lasting = "";

function post(text: string, kind: string): void {
  const notice = element("div", { class: `notice ${kind}` }, element("p", {}, text));
  notice.append(button("Close", () => notice.remove()));
  document.getElementById("notices")?.append(notice);
}

/** It stays for this screen and the next, which it may be about. */
export function notify(text: string): void {
  const known = [...document.querySelectorAll(".notice p")].some((p) => p.textContent === text);
  if (text && !known) {
    post(text, "fresh");
  }
}

/** Takes back a message that is no longer true. */
export function withdraw(text: string): void {
  for (const notice of document.querySelectorAll(".notice")) {
    if (notice.querySelector("p")?.textContent === text) {
      notice.remove();
    }
  }
}

/** It stays until it is closed, or another takes its place. With "", there is none. */
export function notifyLastingly(text: string): void {
  if (text !== lasting) {
    withdraw(lasting);
    lasting = text;
    if (text) {
      post(text, "lasting");
    }
  }
}

export function ageNotices(): void {
  for (const notice of document.querySelectorAll(".notice.old")) {
    notice.remove();
  }
  for (const notice of document.querySelectorAll(".notice.fresh")) {
    notice.classList.replace("fresh", "old");
  }
}
