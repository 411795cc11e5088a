// Handing a game to a friend: as a link, or as a copy of this page with the world inside.

import { button, type Child, copyBox, download, element, fill, paragraph, showDialog } from "./dom";
import { address, LONGEST_LINK, LONGEST_LINKED_WORLD, type Parcel, pack, unpack } from "./link";
import template from "./page.html";
import type { WorldText } from "./protocol";

const LONGEST_SAFE_LINK = 2000;

/** It has the page read as UTF-8, whichever charset its host names. */
const BYTE_ORDER_MARK = "\ufeff";

/** The packed world of an exported page, or "". */
export const carriedBy = (page: ParentNode): string =>
  page.querySelector('meta[name="treasure-world"]')?.getAttribute("content") ?? "";

export const carried = carriedBy(document);

/**
 * A page on file:// may not read its own file, and its document also holds whatever the browser's
 * extensions have put in. So the copy is made of the page's own parts, as tools/web makes it.
 */
function exportPage(name: string, packed: string): void {
  const own = (id: string): HTMLElement | null => document.getElementById(`treasure-${id}`);
  const parts: Record<string, string | null | undefined> = {
    HASH: own("script")?.dataset.hash,
    SCRIPT: own("script")?.textContent,
    STYLE: own("style")?.textContent,
    WORLD: packed,
  };
  download(
    `${name}.html`,
    BYTE_ORDER_MARK + template.replace(/@([A-Z]+)@/g, (_, part) => parts[part] ?? ""),
  );
}

const linkOf = (fragment: string): string => location.href.replace(/#.*/, "") + fragment;

function linkTo(fragment: string): Child[] {
  return [
    copyBox("Link", linkOf(fragment)),
    location.protocol === "file:" &&
      paragraph("faint", "This page is a file on your machine, so the link works only here."),
    linkOf(fragment).length > LONGEST_SAFE_LINK &&
      paragraph(
        "wary",
        "This link is long, and some chat apps will cut it. A page of its own is safer.",
      ),
  ];
}

/** A daily's result, with a link to that puzzle if the page has an address that others can open. */
export async function shareResult(
  lines: string,
  world: string,
  seed: string,
  own?: WorldText,
): Promise<void> {
  const keys = own ? { pack: await pack({ ...own, seed: "", level: 0, daily: true }) } : { world };
  const isCarried = own && carried && (await unpack(carried)).yaml === own.yaml;
  const link = linkOf(address(isCarried ? { seed } : { ...keys, seed }));
  const text =
    location.protocol.startsWith("http") && link.length <= LONGEST_SAFE_LINK
      ? `${lines}\n${link}`
      : lines;
  const show = (): void => showDialog("Share", copyBox("The result to share", text));
  if (matchMedia("(pointer: coarse)").matches && "share" in navigator) {
    await navigator.share({ text }).catch(({ name }) => name === "AbortError" || show());
  } else {
    show();
  }
}

/** A pack is shared from its start, which is level 0, unless the sender chooses otherwise. */
type Wishes = Pick<Parcel, "level" | "daily">;

/** `draw` gives the ways to share. Only one map that is dealt can be sent as a daily. */
async function showWays(
  { level, daily }: Wishes,
  dealt: boolean,
  draw: (wishes: Wishes) => Promise<Child[]>,
): Promise<void> {
  const ways = element("div", { class: "ways" }, ...(await draw({ level: 0, daily })));
  const choice = (words: string, wishes: Wishes): Child => {
    const tick = element("input", { type: "checkbox" });
    tick.checked = Boolean(daily && wishes.daily);
    tick.addEventListener("change", async () =>
      fill(ways, ...(await draw(tick.checked ? wishes : { level: 0 }))),
    );
    return element("label", {}, tick, words);
  };
  showDialog(
    "Share",
    level > 1 && choice(` Start at level ${level}, and not at the first`, { level }),
    level === 0 && dealt && choice(" A new map each day, with a streak", { level, daily: true }),
    ways,
  );
}

export function shareShipped(world: string, seed: string, level: number, dealt: boolean): void {
  const opens = level > 0 ? "these levels" : "the same map";
  void showWays({ level }, dealt, async ({ level, daily }) => [
    paragraph("", `This link opens ${daily ? "each day's map" : opens}.`),
    ...linkTo(address(daily ? { daily: world } : { world, level, seed })),
  ]);
}

export function shareWorld(parcel: Parcel, dealt: boolean): void {
  void showWays(parcel, dealt, async (wishes) => {
    const packed = await pack({ ...parcel, daily: undefined, ...wishes });
    const words = wishes.daily ? ", and opens each day's map" : " and the seed";
    const link =
      packed.length <= LONGEST_LINK && parcel.yaml.length <= LONGEST_LINKED_WORLD
        ? [
            paragraph("", `This link carries the world${words}.`),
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
