import { useEffect, useState } from "preact/hooks";
import { ask } from "../api/request";
import type { Period, Schedule, WeekDay } from "../api/types";
import { playlistTitle } from "../playlist/lists";
import { capitalised, duration } from "../text/format";
import { Button } from "../widgets/Button";
import { Icon } from "../widgets/Icon";
import "./week.css";
import { describeDate, percent } from "./words";

const msADay = 86_400_000;
const hourMarks = [0, 6, 12, 18];
/** Of the things that play, in the order in which the week first has them. */
const hues = [36, 200, 145, 285, 350, 95];

const daysLater = (date: string, count: number) =>
  new Date(Date.parse(date) + count * msADay).toISOString().slice(0, 10);

function shareOfDay(time: string): number {
  const [hours = 0, minutes = 0] = time.split(":").map(Number);
  return (hours + minutes / 60) / 24;
}

function titleOf({ action }: Period): string {
  if (action?.type === "preset") return action.preset;
  if (action?.type === "playlist") return action.playlist ?? "Playlist";
  return action ? "Blackout" : "No rule";
}

function describe(period: Period): string {
  const { action, brightness, problem } = period;
  const what =
    action?.type === "playlist" ? capitalised(playlistTitle(action.playlist)) : titleOf(period);
  if (problem) return `Nothing to play: ${problem}`;
  const dimmed = brightness !== null && brightness < 1 && action?.type !== "blackout";
  return dimmed ? `${what}, at ${percent(brightness)}` : what;
}

/** Joins the periods that differ in nothing that can be seen. */
function joined(periods: Period[]): Period[] {
  const parts: Period[] = [];
  for (const period of periods) {
    const last = parts.at(-1);
    if (last && describe(last) === describe(period)) last.until = period.until;
    else parts.push({ ...period });
  }
  return parts;
}

const plays = ({ action }: Period) => action !== null && action.type !== "blackout";

function Bar({
  periods,
  titles,
  now,
}: {
  periods: Period[];
  titles: string[];
  now: string | undefined;
}) {
  return (
    <span class="week-bar">
      {periods.filter(plays).map((period) => (
        <span
          key={period.from}
          class={period.problem ? "week-period clip empty-handed" : "week-period clip"}
          style={{
            left: `${shareOfDay(period.from) * 100}%`,
            right: `${100 - shareOfDay(period.until) * 100}%`,
            "--hue": hues[titles.indexOf(titleOf(period)) % hues.length],
            "--level": period.brightness ?? 1,
          }}
        >
          {period.problem && <Icon name="warning" />}
          {titleOf(period)}
        </span>
      ))}
      {now && <span class="week-now" style={{ left: `${shareOfDay(now) * 100}%` }} />}
    </span>
  );
}

/** Inserts come too often to be drawn in the bars. */
function Interruptions({ schedule: { inserts, problems } }: { schedule: Schedule }) {
  const shown = inserts
    .filter(({ id }) => !problems.some((problem) => problem.id === id))
    .map(({ preset, every }) => `“${preset}” every ${duration(every)}`);
  if (shown.length === 0) return null;
  return <small class="hint">Also, except in a blackout: {shown.join(", ")}.</small>;
}

/** The server works it out, with the code that will apply the rules. `now` is its clock's text. */
export function Week({ schedule, now }: { schedule: Schedule; now: string }) {
  const [, today = "", time] = now.split(" ");
  const [weeksOn, setWeeksOn] = useState(0);
  const [days, setDays] = useState<WeekDay[]>([]);
  const [opened, setOpened] = useState<string | null>(null);
  const from = daysLater(today, 7 * weeksOn);
  useEffect(() => {
    let wanted = true;
    ask<{ days: WeekDay[] }>("GET", `schedule/week?from=${from}`).then(
      (week) =>
        wanted && setDays(week.days.map((day) => ({ ...day, periods: joined(day.periods) }))),
      () => wanted && setDays([]),
    );
    return () => (wanted = false);
  }, [from, schedule]);
  const titles = [...new Set(days.flatMap(({ periods }) => periods.filter(plays).map(titleOf)))];
  return (
    <div class="week" role="group" aria-label="The week">
      <div class="row">
        <span class="grow">
          {describeDate(from, false)} to {describeDate(daysLater(from, 6))}
        </span>
        {weeksOn !== 0 && (
          <Button look="quiet" onClick={() => setWeeksOn(0)}>
            Today
          </Button>
        )}
        <Button icon="previous" label="The week before" onClick={() => setWeeksOn(weeksOn - 1)} />
        <Button icon="next" label="The week after" onClick={() => setWeeksOn(weeksOn + 1)} />
      </div>
      <div class="week-hours dim" aria-hidden="true">
        {hourMarks.map((hour) => (
          <span key={hour}>{hour}:00</span>
        ))}
      </div>
      {days.map(({ date, day, periods }) => (
        <div key={date}>
          <button
            type="button"
            class="week-day"
            aria-label={`${capitalised(day)} ${describeDate(date)}`}
            aria-expanded={date === opened}
            onClick={() => setOpened(date === opened ? null : date)}
          >
            <span class={date === today ? "" : "dim"}>
              {capitalised(day)} {Number(date.slice(-2))}
            </span>
            <Bar periods={periods} titles={titles} now={date === today ? time : undefined} />
          </button>
          {date === opened && (
            <ol class="week-periods">
              {periods.map((period) => (
                <li key={period.from}>
                  <span class="dim">
                    {period.from}–{period.until}
                  </span>{" "}
                  {describe(period)}
                </li>
              ))}
            </ol>
          )}
        </div>
      ))}
      <Interruptions schedule={schedule} />
    </div>
  );
}
