// Five weeks that end with this one, and the score on each day that was played.

import { element, ornament, unseen } from "../dom.js";

const WEEKS = 5;
const DAY_MS = 24 * 3600 * 1000;
const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

// The days are the household's own already, so this browser's time zone must not shift them.
const inWords = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "long", timeZone: "UTC" });

export function calendar({ today, calendar: played }) {
  const now = new Date(today);
  const daysBack = ((now.getUTCDay() + 6) % 7) + 7 * (WEEKS - 1);
  const cell = (place) => {
    const date = new Date(now.getTime() + (place - daysBack) * DAY_MS);
    const score = played[date.toISOString().slice(0, 10)];
    const isPlayed = score !== undefined;
    if (place > daysBack) return element("td", "ahead");
    const made = element(
      "td",
      [isPlayed && "played", place === daysBack && "today"],
      ornament("", isPlayed ? (score ?? "✓") : date.getUTCDate()),
      unseen(`${inWords.format(date)}: ${isPlayed ? (score ?? "played") : "not played"}`),
    );
    return Object.assign(made, { title: inWords.format(date) });
  };
  const heads = WEEKDAYS.map((day) => element("th", "", ornament("", day[0]), unseen(day)));
  const weeks = Array.from({ length: WEEKS }, (_, week) =>
    element("tr", "", WEEKDAYS.map((_, day) => cell(7 * week + day))),
  );
  return element("table", "calendar", element("tr", "", heads), weeks);
}
