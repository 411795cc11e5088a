// Messages at the top of the page, which stay until they are closed.

import { button, element } from "./dom";

export function notify(text: string): void {
  const board = document.getElementById("notices");
  const known = [...(board?.querySelectorAll("p") ?? [])].some((p) => p.textContent === text);
  if (text && !known) {
    const notice = element("div", { class: "notice" }, element("p", {}, text));
    notice.append(button("Close", () => notice.remove()));
    board?.append(notice);
  }
}
