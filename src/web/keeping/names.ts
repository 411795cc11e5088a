// The names of drafts and files.

/** A name that any system will take for a file, less its ending. */
export function stemOf(name: string): string {
  const letters = name.replace(/\.(ya?ml|json|txt)$/i, "").replace(/[^\p{L}\p{M}\p{N}_-]+/gu, "-");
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
