// Handing a game to a friend: as a link, or as a copy of this page with the world inside.

import { button, type Child, copyBox, download, element, fill, paragraph, showDialog } from "./dom";
import { address, LONGEST_LINK, LONGEST_LINKED_WORLD, type Parcel, pack } from "./link";

// Taken before anything is drawn. A page on file:// may not read its own file.
const pristine = document.documentElement.cloneNode(true) as HTMLElement;
const CARRIER = 'meta[name="treasure-world"]';

/** The packed world of an exported page, or "". */
export const carriedBy = (page: Element): string =>
  page.querySelector(CARRIER)?.getAttribute("content") ?? "";

export const carried = carriedBy(pristine);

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
async function showWays(level: number, draw: (level: number) => Promise<Child[]>): Promise<void> {
  const ways = element("div", { class: "ways" }, ...(await draw(0)));
  const tick = element("input", { type: "checkbox" });
  tick.addEventListener("change", async () =>
    fill(ways, ...(await draw(tick.checked ? level : 0))),
  );
  const choice = element("label", {}, tick, ` Start at level ${level}, and not at the first`);
  showDialog("Share", level > 1 && choice, ways);
}

export function shareShipped(world: string, seed: string, level: number): void {
  void showWays(level, async (from) => [
    paragraph("", level > 0 ? "This link opens these levels." : "This link opens the same map."),
    ...linkTo(address({ world, level: from, seed })),
  ]);
}

export function shareWorld(parcel: Parcel): void {
  void showWays(parcel.level, async (level) => {
    const packed = await pack({ ...parcel, level });
    const link =
      packed.length <= LONGEST_LINK && parcel.yaml.length <= LONGEST_LINKED_WORLD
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
