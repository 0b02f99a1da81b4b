import { type Action, days, type Rule } from "../api/types";
import { playlistTitle } from "../playlist/lists";
import { capitalised } from "../text/format";

const namedDays: Record<string, string> = {
  [days.join()]: "Every day",
  [days.slice(0, 5).join()]: "Monday to Friday",
  [days.slice(5).join()]: "Weekends",
};

export const percent = (share: number) => `${Math.round(share * 100)}%`;

export function describeAction(action: Action): string {
  switch (action.type) {
    case "preset":
      return `Recall “${action.preset}”`;
    case "playlist":
      return `Start ${playlistTitle(action.playlist)}`;
    case "brightness":
      return `Brightness ${percent(action.brightness)}`;
    case "blackout":
      return "Black out";
  }
}

const anyLeapYear = 2000;

/** "24 Dec" for "12-24", and "5 Apr 2027" for "2027-04-05". */
export function describeDate(date: string, withYear = date.length > 5): string {
  const whole = date.length > 5 ? date : `${anyLeapYear}-${date}`;
  const year = withYear ? "numeric" : undefined;
  return new Date(whole).toLocaleDateString("en-GB", {
    day: "numeric",
    month: "short",
    year,
    timeZone: "UTC",
  });
}

export function describeDays({ days: chosen, dates, exclusive }: Rule): string {
  const weekdays = namedDays[chosen.join()] ?? chosen.map(capitalised).join(" ");
  if (!dates) return weekdays;
  const ranges = dates.map((range) =>
    range
      .split("..")
      .map((end) => describeDate(end))
      .join(" to "),
  );
  return [
    ranges.join(", "),
    chosen.length < days.length && weekdays,
    exclusive && "no weekly rules",
  ]
    .filter(Boolean)
    .join(" · ");
}
