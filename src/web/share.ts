// Handing a game to a friend: as a link, or as a copy of this page with the world inside.

import { button, type Child, copyBox, download, element, fill, paragraph } from "./dom";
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

/** `draw` gives the ways to share from a level. A pack is shared from its start, which is level 0. */
async function showDialog(level: number, draw: (level: number) => Promise<Child[]>): Promise<void> {
  const ways = element("div", { class: "ways" }, ...(await draw(0)));
  const tick = element("input", { type: "checkbox" });
  tick.addEventListener("change", async () =>
    fill(ways, ...(await draw(tick.checked ? level : 0))),
  );
  const dialog: HTMLDialogElement = element(
    "dialog",
    { "aria-labelledby": "sharing" },
    element("h2", { id: "sharing" }, "Share"),
    level > 1 && element("label", {}, tick, ` Start at level ${level}, and not at the first`),
    ways,
    button("Close", () => dialog.close(), "quiet"),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

export function shareShipped(world: string, seed: string, level: number): void {
  void showDialog(level, async (from) => [
    paragraph("", level > 0 ? "This link opens these levels." : "This link opens the same map."),
    ...linkTo(address({ world, level: from, seed })),
  ]);
}

export function shareWorld(parcel: Parcel): void {
  void showDialog(parcel.level, async (level) => {
    const packed = await pack({ ...parcel, level });
    const link =
      packed.length <= LONGEST_LINK
        ? [
            paragraph("", "This link carries the world and the seed."),
            ...linkTo(address({ pack: packed })),
          ]
        : [paragraph("wary", "This world is too large for a link.")];
    return [
      ...link,
      paragraph("", "A page of its own is one file, which plays anywhere with no network."),
      button("Download the page", () => exportPage(parcel.name, packed), "primary"),
    ];
  });
}
