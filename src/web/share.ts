// Handing a game to a friend: as a link, or as a copy of this page with the world inside.

import { button, type Child, copyBox, download, element, paragraph } from "./dom";
import { address, LONGEST_LINK, type Parcel, pack } from "./link";

// Taken before anything is drawn. A page on file:// may not read its own file.
const pristine = document.documentElement.cloneNode(true) as HTMLElement;
const CARRIER = 'meta[name="treasure-world"]';

/** The packed world of an exported page, or "". */
export const carried = pristine.querySelector(CARRIER)?.getAttribute("content") ?? "";

function exportPage(name: string, packed: string): void {
  const page = pristine.cloneNode(true) as HTMLElement;
  page.querySelector(CARRIER)?.setAttribute("content", packed);
  download(`${name}.html`, `<!doctype html>\n${page.outerHTML}\n`);
}

function linkTo(fragment: string): Child[] {
  return [
    copyBox("Link", location.href.replace(/#.*/, "") + fragment),
    location.protocol === "file:" &&
      paragraph("faint", "This page is a file on your machine, so the link works only here."),
  ];
}

function showDialog(...children: Child[]): void {
  const heading = element("h2", { id: "sharing" }, "Share");
  const dialog = element("dialog", { "aria-labelledby": "sharing" }, heading, ...children);
  dialog.append(button("Close", () => dialog.close(), "quiet"));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

export function shareShipped(world: string, seed: string, level: number): void {
  showDialog(
    paragraph("", "This link opens the same map."),
    ...linkTo(address({ world, level, seed })),
  );
}

export async function shareWorld(parcel: Parcel): Promise<void> {
  const packed = await pack(parcel);
  const link =
    packed.length <= LONGEST_LINK
      ? [
          paragraph("", "This link carries the world and the seed."),
          ...linkTo(address({ pack: packed })),
        ]
      : [paragraph("wary", "This world is too large for a link.")];
  showDialog(
    ...link,
    paragraph("", "A page of its own is one file, which plays anywhere with no network."),
    button("Download the page", () => exportPage(parcel.name, packed), "primary"),
  );
}
