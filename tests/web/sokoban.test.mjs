// Sokoban collections, opened on the page.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  launch,
  press,
  SIZES,
  sees,
  stored,
  toMenu,
  upload,
  visit,
  walk,
  write,
} from "./harness.mjs";

const SHORT = "#####\n#@$.#\n#####\n";
const browser = await launch();
after(() => browser.close());

test("a collection plays whatever its name, past a bad board, and has a card", async (t) => {
  const page = await visit(browser, t, SIZES.phone, "#menu");
  const text = `Collection: Barn\nAuthor: Zo\xeb\n\n; 3\n${SHORT}\n; 4\n#@..#\n\n; 5\n6#|#p-b.#|6#\n`;
  await upload(page, "Open a game", write("barn.txt", Buffer.from(text, "latin1")));
  await sees(page, "h1", "Barn 3");
  await sees(page, ".notice", /barn.txt:2:11: warning: this is not UTF-8.*level 2 is left out/s);
  await toMenu(page);
  await sees(page, ".world", /Barn.*0 of 2 won/);
  await page.getByRole("link", { name: "Barn" }).click();
  await walk(page, "e");
  await page.locator(".onward").waitFor();
  await page.keyboard.press("Enter");
  await sees(page, ".heading", /Barn 5.*Level 3 of 3/);
  await press(page, "More");
  await sees(page, ".levels li", "3. Barn 5");
  assert.ok(!Object.keys(await stored(page)).some((key) => key.startsWith("draft/")));
});

test("the XML form is refused by name", async (t) => {
  const page = await visit(browser, t, SIZES.phone, "#menu");
  await upload(page, "Open a game", write("a.slc", '<?xml version="1.0"?><SokobanLevels/>'));
  await sees(page, ".notice", "a Sokoban collection in XML");
});

test("a pack of ten thousand levels opens, goes on and is counted", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#menu");
  const boards = Array.from({ length: 10_000 }, (_, i) => {
    const [width, height] = [5 + (i % 40), 1 + (Math.floor(i / 40) % 40)];
    return `${width}#|#@$.${"-".repeat(width - 5)}#|${height}(${width}#|)`;
  });
  await upload(page, "Open a game", write("long.sok", boards.join("\n\n")));
  await walk(page, "e");
  await page.locator(".onward").waitFor();
  await page.keyboard.press("Enter");
  await sees(page, ".heading", "Level 2 of 10000");
  await toMenu(page);
  await sees(page, ".world", /long.*1 of 10000 won/);
});
