import { useEffect, useState } from "preact/hooks";
import { ask } from "../api/request";
import { days, type Rule, type Schedule } from "../api/types";
import { useCell } from "../state/cell";
import { putSchedule } from "../state/documents";
import { schedule } from "../state/server";
import { attempt } from "../state/toasts";
import { capitalised } from "../text/format";
import { Button } from "../widgets/Button";
import { Empty } from "../widgets/Notice";
import { Pane } from "../widgets/Pane";
import { RuleDialog } from "./RuleDialog";
import "./schedule.css";

const clockRefreshMs = 10_000;
const newRule: Rule = { days: [...days], at: "09:00", action: { type: "playlist" } };
const namedDays: Record<string, string> = {
  [days.join()]: "Every day",
  [days.slice(0, 5).join()]: "Monday to Friday",
  [days.slice(5).join()]: "Weekends",
};

function describe({ action }: Rule): string {
  if (action.type === "preset") return `Recall “${action.preset}”`;
  return action.type === "playlist" ? "Start the playlist" : "Black out";
}

/** Events come only when the rules change, so the server's clock is asked for. */
function useServerClock(): string | null {
  const [now, setNow] = useState<string | null>(null);
  useEffect(() => {
    const read = () => {
      if (document.hidden) return;
      ask<Schedule>("GET", "schedule").then(
        (answer) => setNow(answer.now),
        () => setNow(null),
      );
    };
    read();
    const timer = setInterval(read, clockRefreshMs);
    return () => clearInterval(timer);
  }, []);
  return now;
}

export function ScheduleView() {
  const { rules = [], in_force: inForce } = useCell(schedule) ?? {};
  const now = useServerClock();
  const [edited, setEdited] = useState<number | null>(null);
  const replace = (index: number, ...by: Rule[]) =>
    putSchedule([...rules.slice(0, index), ...by, ...rules.slice(index + 1)]);
  const byTime = [...rules.entries()].sort(([, one], [, other]) => one.at.localeCompare(other.at));
  const add = (
    <Button icon="add" onClick={() => setEdited(rules.length)}>
      Add rule
    </Button>
  );
  return (
    <Pane name="Schedule" actions={add}>
      {now && <p class="dim">On the server it is {now}.</p>}
      <ol class="stack tight" aria-label="Rules">
        {byTime.map(([index, rule]) => (
          <li key={index} class={index === inForce ? "card row current" : "card row"}>
            <button type="button" class="card-main" onClick={() => setEdited(index)}>
              <span class="rule-time">{rule.at}</span>
              <span class="grow">
                <strong class="clip">{describe(rule)}</strong>
                <small class="hint">
                  {namedDays[rule.days.join()] ?? rule.days.map(capitalised).join(" ")}
                  {index === inForce && " · in force"}
                </small>
              </span>
            </button>
            <Button icon="close" label="Remove" onClick={() => attempt(replace(index))} />
          </li>
        ))}
      </ol>
      {rules.length === 0 && (
        <Empty icon="schedule">
          Rules recall a preset, start the playlist or black out, by weekday and time.
        </Empty>
      )}
      {edited !== null && (
        <RuleDialog
          rule={rules[edited] ?? newRule}
          onSave={(rule) => replace(edited, rule)}
          onClose={() => setEdited(null)}
        />
      )}
    </Pane>
  );
}
