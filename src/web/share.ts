// Handing a game to a friend: as a link, or as a copy of this page with the world inside.

import { button, type Child, copyBox, download, element, fill, paragraph, showDialog } from "./dom";
import { pageCarrying } from "./host";
import { address, LONGEST_LINK, LONGEST_LINKED_WORLD, type Parcel, pack, unpack } from "./link";
import type { Scene, WorldText } from "./protocol";

const LONGEST_SAFE_LINK = 2000;
const LONG_LINK = "This link is long, and some chat apps will cut it. A page of its own is safer.";

const fitsInLink = ({ yaml }: WorldText, packed: string): boolean =>
  packed.length <= LONGEST_LINK && yaml.length <= LONGEST_LINKED_WORLD;

/** It has the page read as UTF-8, whichever charset its host names. */
const BYTE_ORDER_MARK = "\ufeff";

/** The packed world of an exported page, or "". */
export const carriedBy = (page: ParentNode): string =>
  page.querySelector('meta[name="treasure-world"]')?.getAttribute("content") ?? "";

export const carried = carriedBy(document);

async function exportPage(name: string, packed: string): Promise<void> {
  download(`${name}.html`, BYTE_ORDER_MARK + (await pageCarrying(packed)));
}

const linkOf = (fragment: string): string => location.href.replace(/#.*/, "") + fragment;

function linkTo(fragment: string): Child[] {
  return [
    copyBox("Link", linkOf(fragment)),
    location.protocol === "file:" &&
      paragraph("faint", "This page is a file on your machine, so the link works only here."),
    linkOf(fragment).length > LONGEST_SAFE_LINK && paragraph("wary", LONG_LINK),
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
  const packs = "pack" in keys && !isCarried;
  const link = linkOf(address(isCarried ? { seed } : { ...keys, seed }));
  const whyNot = !location.protocol.startsWith("http")
    ? "This page is a file on your machine, so the result has no link."
    : own && packs && !fitsInLink(own, keys.pack ?? "")
      ? "This world is too large for a link. To send it, use Share under ⋯."
      : "";
  const text = whyNot ? lines : `${lines}\n${link}`;
  const caution = whyNot || (link.length > LONGEST_SAFE_LINK ? LONG_LINK : "");
  const show = (): void =>
    showDialog("Share", copyBox("The result to share", text), paragraph("faint", caution));
  if (!caution && matchMedia("(pointer: coarse)").matches && "share" in navigator) {
    await navigator.share({ text }).catch(({ name }) => name === "AbortError" || show());
  } else {
    show();
  }
}

/** The map that is being shown. */
type Start = Pick<Scene, "level" | "seed" | "firstSeed" | "dealt">;

/** A pack is shared from its start, which is level 0, unless the sender chooses otherwise. */
type Wishes = Pick<Parcel, "level" | "seed" | "daily">;

/** `draw` gives the ways to share. Only one map that is dealt can be sent as a daily. */
async function showWays(
  { level, seed, firstSeed, dealt }: Start,
  daily: boolean | undefined,
  draw: (wishes: Wishes) => Promise<Child[]>,
): Promise<void> {
  const whole = { level: 0, seed: level > 1 ? firstSeed : seed };
  const ways = element("div", { class: "ways" }, ...(await draw({ ...whole, daily })));
  const choice = (words: string, wishes: Wishes): Child => {
    const tick = element("input", { type: "checkbox" });
    tick.checked = Boolean(daily && wishes.daily);
    tick.addEventListener("change", async () =>
      fill(ways, ...(await draw(tick.checked ? wishes : whole))),
    );
    return element("label", {}, tick, words);
  };
  showDialog(
    "Share",
    level > 1 && choice(` Start at level ${level}, and not at the first`, { level, seed }),
    level === 0 && dealt && choice(" A new map each day, with a streak", { ...whole, daily: true }),
    ways,
  );
}

export function shareShipped(world: string, start: Start): void {
  const opens = start.level > 0 ? "these levels" : "the same map";
  void showWays(start, undefined, async ({ level, seed, daily }) => [
    paragraph("", `This link opens ${daily ? "each day's map" : opens}.`),
    ...linkTo(address(daily ? { daily: world } : { world, level, seed })),
  ]);
}

export function shareWorld(world: WorldText, start: Start, daily?: boolean): void {
  void showWays(start, daily, async (wishes) => {
    const packed = await pack({ name: world.name, yaml: world.yaml, ...wishes });
    const words = wishes.daily ? ", and opens each day's map" : " and the seed";
    const link = fitsInLink(world, packed)
      ? [
          paragraph("", `This link carries the world${words}.`),
          ...linkTo(address({ pack: packed })),
        ]
      : [paragraph("wary", "This world is too large for a link.")];
    return [
      ...link,
      paragraph("", "A page of its own is one file, which plays anywhere with no network."),
      button("Download the page", () => exportPage(world.name, packed), "primary"),
    ];
  });
}
