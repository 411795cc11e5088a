// The site's side of host.ts: it fetches what the one file holds.

import wasmPath from "treasure.wasm";

let compiled: Promise<WebAssembly.Module> | undefined;

async function fetchOwn(path: string, what: string): Promise<Response> {
  // Only with these options does every browser use what index.html has preloaded.
  const response = await fetch(path, { mode: "no-cors", credentials: "include" }).catch(() => null);
  if (!response?.ok) {
    throw new Error(`${what} could not be fetched. Check your connection, and reload.`);
  }
  return response;
}

async function compile(): Promise<WebAssembly.Module> {
  const response = await fetchOwn(new URL(String(wasmPath), import.meta.url).href, "The game");
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** It is compiled once for all workers. A failure is not remembered. */
export function loadCode(): Promise<WebAssembly.Module> {
  compiled ??= compile().catch((error) => {
    compiled = undefined;
    throw error;
  });
  return compiled;
}

export async function pageCarrying(packed: string): Promise<string> {
  const page = await (await fetchOwn("treasure.html", "The page")).text();
  return page.replace(/(?<=<meta name="treasure-world" content=")/, packed);
}

/** Plain http and some private windows have no service workers. The site then needs its host. */
export function keepForOffline(): void {
  const ignore = (): void => {};
  navigator.serviceWorker?.register("offline.js").then((registration) => {
    // A browser looks for a new version at each start, but a phone may keep the page open for days.
    document.addEventListener("visibilitychange", () => registration?.update().catch(ignore));
  }, ignore);
}
