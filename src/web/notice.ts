// Messages at the top of the page.

import { button, element } from "./dom";

/** Unless it is `lasting`, it stays for this screen and the next, which it may be about. */
export function notify(text: string, lasting = false): void {
  const board = document.getElementById("notices");
  const known = [...(board?.querySelectorAll("p") ?? [])].some((p) => p.textContent === text);
  if (text && !known) {
    const notice = element("div", { class: "notice" }, element("p", {}, text));
    notice.classList.toggle("fresh", !lasting);
    notice.append(button("Close", () => notice.remove()));
    board?.append(notice);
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
