// The files that tools/web folds into the page.

declare module "treasure.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "worker.txt" {
  const text: string;
  export default text;
}

declare module "cookbook.md" {
  const text: string;
  export default text;
}
