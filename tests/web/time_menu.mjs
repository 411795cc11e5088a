// For tools/bench: prints how many seconds longer the page takes to start and show its menu once it
// holds the backup that is named.

import { dirname, join } from "node:path";
import { launchWithProfile, PAGE, sees, upload } from "./harness.mjs";

const backup = process.argv[2];
const browser = await launchWithProfile(join(dirname(backup), "profile"));
const page = await browser.newPage();
page.setDefaultTimeout(300_000);

async function medianStart() {
  const seconds = [];
  for (let round = 0; round < 5; round++) {
    await page.goto("about:blank");
    await page.goto(`${PAGE}#menu`);
    const shown = await page.waitForFunction(
      () => document.querySelector(".menu") && performance.now(),
    );
    seconds.push((await shown.jsonValue()) / 1000);
  }
  return seconds.sort((a, b) => a - b)[2];
}

const empty = await medianStart();
await upload(page, "Open a backup", backup);
await sees(page, ".daily", /Streak \d{4}/);
await page.waitForTimeout(1000); // The summaries are being kept.
console.log((await medianStart()) - empty);
await browser.close();
