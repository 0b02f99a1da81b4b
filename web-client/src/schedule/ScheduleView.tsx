import { useEffect, useState } from "preact/hooks";
import { ask } from "../api/request";
import type { Insert, Rule, Schedule } from "../api/types";
import { useCell } from "../state/cell";
import { schedule } from "../state/server";
import { attempt } from "../state/toasts";
import { duration } from "../text/format";
import { Button } from "../widgets/Button";
import { Empty, Notice } from "../widgets/Notice";
import { Group, Pane } from "../widgets/Pane";
import { InsertDialog } from "./InsertDialog";
import { removeItem } from "./items";
import { RuleDialog } from "./RuleDialog";
import "./schedule.css";
import { Week } from "./Week";
import { describeAction, describeDays } from "./words";

const clockRefreshMs = 10_000;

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

interface CardProps {
  time?: string;
  title: string;
  hint: string;
  /** A word for how it acts just now, if it does. */
  state: string | false;
  problem: string | undefined;
  onOpen: () => void;
  onRemove: () => void;
}

function Card({ time, title, hint, state, problem, onOpen, onRemove }: CardProps) {
  return (
    <li class={state ? "card stack tight current" : "card stack tight"}>
      <div class="row">
        <button type="button" class="card-main" onClick={onOpen}>
          {time && <span class="rule-time">{time}</span>}
          <span class="grow">
            <strong class="clip">{title}</strong>
            <small class="hint">{state ? `${hint} · ${state}` : hint}</small>
          </span>
        </button>
        <Button once icon="close" label="Remove" onClick={onRemove} />
      </div>
      {problem && <Notice tone="warning">Nothing to play: {problem}.</Notice>}
    </li>
  );
}

const describeTiming = ({ every, seconds, until }: Insert) =>
  `Every ${duration(every)}, ${until ? "to the video's end" : `for ${seconds} s`}`;

export function ScheduleView() {
  const present = useCell(schedule);
  const now = useServerClock();
  // A dialog keeps the item as it was when opened, or null for a new one.
  const [rule, setRule] = useState<Rule | null>();
  const [insert, setInsert] = useState<Insert | null>();
  if (!present) return null;
  const { rules, inserts, in_force: inForce, inserting, problems } = present;
  const problemOf = (id: string) => problems.find((one) => one.id === id)?.reason;
  const add = (
    <Button icon="add" onClick={() => setRule(null)}>
      Add rule
    </Button>
  );
  return (
    <Pane name="Schedule" actions={add}>
      <p class="dim">On the server it is {now ?? present.now}.</p>
      <ol class="stack tight" aria-label="Rules">
        {[...rules]
          .sort((one, other) => one.at.localeCompare(other.at))
          .map((one) => (
            <Card
              key={one.id}
              time={one.at}
              title={describeAction(one.action)}
              hint={describeDays(one)}
              state={one === rules[inForce ?? -1] && "in force"}
              problem={problemOf(one.id)}
              onOpen={() => setRule(one)}
              onRemove={() => attempt(removeItem("rules", one.id))}
            />
          ))}
      </ol>
      {rules.length === 0 ? (
        <Empty icon="schedule">
          Rules recall a preset, start a playlist, dim or black out, by weekday, date and time.
        </Empty>
      ) : (
        <Group title="What will play">
          <Week schedule={present} now={now ?? present.now} />
        </Group>
      )}
      <Group title="Inserts">
        <ol class="stack tight" aria-label="Inserts">
          {inserts.map((one) => (
            <Card
              key={one.id}
              title={one.preset}
              hint={describeTiming(one)}
              state={one.id === inserting && "on now"}
              problem={problemOf(one.id)}
              onOpen={() => setInsert(one)}
              onRemove={() => attempt(removeItem("inserts", one.id))}
            />
          ))}
        </ol>
        {inserts.length === 0 && (
          <small class="hint">An insert shows a preset, such as a film, every so often.</small>
        )}
        <Button icon="add" onClick={() => setInsert(null)}>
          Add insert
        </Button>
      </Group>
      {rule !== undefined && <RuleDialog rule={rule} onClose={() => setRule(undefined)} />}
      {insert !== undefined && (
        <InsertDialog insert={insert} onClose={() => setInsert(undefined)} />
      )}
    </Pane>
  );
}
