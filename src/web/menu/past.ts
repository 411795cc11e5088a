// The menu's list of past games, each of which can be opened or forgotten.

import { button, type Child, element, fill } from "../dom";
import { askOnce } from "../engine";
import { addressOfGame, broughtGames, filesForEngine, removeFiles } from "../storage/files";
import * as store from "../storage/store";

const GAMES_AT_A_TIME = 100;

async function forget(
  title: string,
  path: string,
  redraw: () => void,
  signal: AbortSignal,
): Promise<void> {
  if (confirm(`Forget ${title}? It will no longer count in your results or your streak.`)) {
    const brought = broughtGames()
      .map(([, each]) => each)
      .filter((each) => each !== path);
    const { answer } = await askOnce(filesForEngine(), signal, "forget", { path, brought });
    await store.change(() => removeFiles(answer ?? []));
    redraw();
  }
}

/** The games are fetched only once the list is opened. */
export function drawPast(
  played: number,
  open: boolean,
  redraw: () => void,
  signal: AbortSignal,
): Child {
  const row = (title: string, path: string, detail: string, today = false): Child =>
    element(
      "li",
      {},
      element("a", { href: addressOfGame(path) }, title),
      element("span", { class: "faint" }, detail),
      !today && button("Forget", () => forget(title, path, redraw, signal), "quiet"),
    );
  const list = element("ul", { class: "games" });
  const show = async (count: number): Promise<void> => {
    const { answer } = await askOnce(filesForEngine(), signal, "games", { count });
    fill(
      list,
      ...broughtGames().map(([name, path]) => row(name, path, "from a file · not counted")),
      ...(answer ?? []).map(
        ({ path, world, level, seed, started, result, moves, practice, today }) =>
          row(
            `${world}${level > 0 ? ` (${level})` : ""}, seed ${seed}`,
            path,
            `${started.slice(0, 10)} · ${result} · moves: ${moves}${practice ? " · practice" : ""}`,
            today,
          ),
      ),
      count < played &&
        element(
          "li",
          {},
          button("Show earlier games", () => show(4 * count)),
        ),
    );
  };
  const total = played + broughtGames().length;
  const past = element(
    "details",
    { class: "past" },
    element("summary", {}, `Past games (${total})`),
    list,
  );
  past.addEventListener("toggle", () => past.open && show(GAMES_AT_A_TIME));
  past.open = open;
  return total > 0 && past;
}
