// What differs between the one file and the site. This is the one file's side: for the site,
// tools/web has the bundler take host.site.ts in its place.

import bytes from "treasure.wasm";
import template from "./page.html";

/** The game's WebAssembly, in a form that can be sent to a worker. */
export const loadCode = async (): Promise<BufferSource | WebAssembly.Module> => bytes;

/**
 * The one file, with a packed world inside. A page on file:// may not read its own file, and its
 * document also holds whatever the browser's extensions have put in. So the copy is made of the
 * page's own parts, as tools/web makes it.
 */
export async function pageCarrying(packed: string): Promise<string> {
  const own = (id: string): HTMLElement | null => document.getElementById(`treasure-${id}`);
  const parts: Record<string, string | null | undefined> = {
    HASH: own("script")?.dataset.hash,
    SCRIPT: own("script")?.textContent,
    STYLE: own("style")?.textContent,
    WORLD: packed,
  };
  return template.replace(/@([A-Z]+)@/g, (_, part) => parts[part] ?? "");
}

export function keepForOffline(): void {
  // The one file is whole already.
}
