// Choosing and taking apart the names of drafts and files.

/** A name that any system will take for a file, less its ending. */
export function stemOf(name: string): string {
  const letters = name
    .replace(/\.(ya?ml|json|txt|xsb|sok)$/i, "")
    .replace(/[^\p{L}\p{M}\p{N}_-]+/gu, "-");
  return [...letters.replace(/^-+|-+$/g, "")].slice(0, 40).join("") || "world";
}

export const stemOfPath = (path: string): string => stemOf(path.split("/").pop() ?? "");

/** The first of `stem`, `stem-2`, `stem-3` and so on that is free. */
export function firstFree(stem: string, isFree: (name: string) => boolean): string {
  let name = stem;
  for (let copy = 2; !isFree(name); copy++) {
    name = `${stem}-${copy}`;
  }
  return name;
}

/** A short name for a long text, by FNV-1a. */
export function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) {
    hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  }
  return (hash >>> 0).toString(36) + text.length.toString(36);
}

/** The titles of the games that this tab has played, by their keys in the store. */
export const titles = new Map<string, string>();

/** What a player would call something in the store, if they would miss it. */
export function nameOfKept(key: string): string | undefined {
  if (key.startsWith("draft/")) {
    return `the draft ${stemOfPath(key)}`;
  }
  if (key.startsWith("file/state/")) {
    return titles.get(key) ?? "some saved games";
  }
  return key.startsWith("file/") ? `the world ${stemOfPath(key)}` : undefined;
}
