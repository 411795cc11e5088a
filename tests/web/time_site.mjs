// For tools/bench: prints the seconds that a slow phone waits for its first board, on a first visit
// to the site and to the page that the argument names. Each pair is one round.

import { readFileSync } from "node:fs";
import { launch, SIZES } from "./harness.mjs";
import { SITE, startHost } from "./host.mjs";

const SPEED = 1_600_000 / 8;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: SPEED,
  uploadThroughput: SPEED,
};

const browser = await launch();

function noteFirstBoard() {
  globalThis.firstBoard = new Promise((resolve) => {
    new MutationObserver(() => {
      if (document.querySelector(".game .grid")) {
        requestAnimationFrame(() => resolve(performance.now() / 1000));
      }
    }).observe(document, { childList: true, subtree: true });
  });
}

async function firstBoard(files) {
  const host = await startHost(files);
  const page = await browser.newPage(SIZES.phone);
  const tools = await page.context().newCDPSession(page);
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", NETWORK);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(noteFirstBoard);
  await page.goto(`${host.url}#daily`, { waitUntil: "commit" });
  const seconds = await page.evaluate(() => globalThis.firstBoard);
  await page.close();
  host.stop();
  return seconds;
}

const rounds = [];
while (rounds.length < 5) {
  rounds.push([
    await firstBoard(SITE),
    await firstBoard({ "index.html": readFileSync(process.argv[2]) }),
  ]);
}
console.log(JSON.stringify(rounds));
await browser.close();
