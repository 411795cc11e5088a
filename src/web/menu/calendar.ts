// A daily's days: how each one went, and a calendar from which earlier ones can be played.

import { type Child, element, fill, showDialog, signButton } from "../dom";
import { askOnce } from "../engine";
import { address } from "../link";
import type { Day } from "../protocol";
import { filesForEngine, keysOfWorld } from "../storage/files";

export const DAY = 24 * 60 * 60 * 1000; // milliseconds
const HALF_A_YEAR = 183 * DAY;
const SIGNS: Record<string, string> = { won: "✓", lost: "✕", unfinished: "…" };

const spell = (date: string, parts: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });

/** The Monday of a date's week. */
export function mondayOf(date: string): string {
  const since = (new Date(date).getUTCDay() + 6) % 7;
  return new Date(Date.parse(date) - since * DAY).toISOString().slice(0, 10);
}

export function nameOfDate(date: string, brief = false): string {
  const isRecent = brief && Date.now() - Date.parse(date) < HALF_A_YEAR;
  const year =
    isRecent || date.startsWith(String(new Date().getUTCFullYear())) ? undefined : "numeric";
  const length = brief ? "short" : "long";
  return spell(date, { weekday: length, day: "numeric", month: length, year });
}

export function timeLeft(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** A dot for each day of the week, since those grow harder. `weekday` is from 1 for Monday, or 0. */
export function drawDifficulty(weekday: number): Child {
  const title = `Difficulty ${weekday} of 7`;
  const label = { class: "difficulty", role: "img", "aria-label": title, title };
  return weekday > 0 && element("i", label, "●".repeat(weekday).padEnd(7, "○"));
}

/** A day that was played shows how it went: in place of its `name`, or else `beside` it. */
export function drawDay(
  { date, state, late, perfect }: Day,
  name: string,
  beside = false,
): HTMLElement {
  const label = `${nameOfDate(date)}: ${state}${perfect ? ", perfect" : ""}${late ? ", played late" : ""}`;
  const kind = `day ${state.replaceAll(" ", "-")}${late ? " late" : ""}`;
  const sign = perfect ? "★" : SIGNS[state];
  const shown = beside ? [name, sign && element("small", {}, sign)] : [sign ?? name];
  return element("span", { class: kind, role: "img", "aria-label": label }, ...shown);
}

export function showCalendar(
  world: string,
  name: string,
  today: string,
  signal: AbortSignal,
): void {
  const month = new Date(`${today.slice(0, 8)}01`);
  const title = element("h3", { "aria-live": "polite" });
  const grid = element("div", { class: "calendar" });
  const turn = async (months: number): Promise<void> => {
    month.setUTCMonth(month.getUTCMonth() + months);
    const first = month.toISOString().slice(0, 10);
    later.disabled = first.slice(0, 7) === today.slice(0, 7);
    earlier.disabled = month.getUTCFullYear() === 2000 && month.getUTCMonth() === 0;
    const { answer } = await askOnce(filesForEngine(), signal, "calendar", {
      world,
      first: mondayOf(first),
    });
    const days = (answer ?? []).filter(({ date }) => date.slice(0, 7) <= first.slice(0, 7));
    if (first === month.toISOString().slice(0, 10)) {
      title.textContent = spell(first, { month: "long", year: "numeric" });
      fill(
        grid,
        ...[..."MTWTFSS"].map((letter) => element("b", { "aria-hidden": "true" }, letter)),
        ...days.map((day) => {
          const drawn = drawDay(day, String(Number(day.date.slice(8))), true);
          drawn.ariaCurrent = day.date === today ? "date" : null;
          return day.due
            ? element("a", { href: address({ ...keysOfWorld(world), seed: day.date }) }, drawn)
            : drawn;
        }),
      );
    }
  };
  const earlier = signButton("‹", "The month before", () => turn(-1));
  const later = signButton("›", "The month after", () => turn(1));
  showDialog(
    name,
    element("div", { class: "months" }, earlier, title, later),
    grid,
    element(
      "p",
      { class: "faint" },
      "A star is a perfect day. A dotted ring is one played late, which counts for no streak.",
    ),
  );
  void turn(0);
}
