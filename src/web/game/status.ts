// The line of status over the board: the moves, the energy, clocks, and what is held.

import { type Child, element, gauge } from "../dom";
import type { Scene } from "../protocol";

const figure = (kind: string, ...children: Child[]): HTMLElement =>
  element("span", { class: kind }, ...children);
const bold = (count: number): HTMLElement => element("b", {}, String(count));

function drawItem({ label, count, dial }: Scene["status"]["items"][0]): Child {
  if (dial === 0) {
    return figure("item", `${label} `, bold(count));
  }
  const face = element("i", { class: "dial" });
  face.style.setProperty("--share", String(count / dial));
  return figure("item", face, `${label} `, bold(count));
}

/** A screen reader has the same from the turn's words. */
export function drawStatus({ status: { moves, shortest, energy, items } }: Scene): Child[] {
  return [
    figure("moves", bold(moves), moves === 1 ? " move" : " moves"),
    ...items.map(drawItem),
    energy &&
      figure(`energy ${energy.tone}`, gauge(energy.tone, energy.share), "⚡", bold(energy.count)),
    shortest > 0 && figure("shortest", "shortest ", bold(shortest)),
  ];
}
