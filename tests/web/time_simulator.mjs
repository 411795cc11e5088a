// For tools/bench: prints the seconds that the editor's full simulation of a world takes.

import { bareEngine, launch } from "./harness.mjs";

const browser = await launch();
const page = await bareEngine(browser);
const timed = await page.evaluate(async (world) => {
  let start = 0; // the last early answer is the rough figures, which the full ones follow
  const request = { world, seed: "1" };
  const { answer } = await treasure.askOnce(
    {},
    new AbortController().signal,
    "trial",
    request,
    () => {
      start = performance.now();
    },
  );
  return { seconds: (performance.now() - start) / 1000, ...answer.rates };
}, process.argv[2]);
console.log(JSON.stringify(timed));
await browser.close();
