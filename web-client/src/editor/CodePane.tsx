import { useMemo, useState } from "preact/hooks";
import { useCell } from "../state/cell";
import { Button } from "../widgets/Button";
import { Notice } from "../widgets/Notice";
import { CodeView } from "./CodeView";
import type { Draft } from "./draft";
import type { Problem, Stored } from "./files";
import { tabsOf, withCode } from "./tabs";

function Conflict({ draft, theirs }: { draft: Draft; theirs: Stored | null }) {
  return (
    <Notice tone="warning">
      <div class="stack tight">
        Someone else has {theirs ? "changed" : "deleted"} this file. What you type is not saved
        until you choose.
        <div class="row">
          {theirs && <Button onClick={() => draft.settle(theirs.text)}>Take theirs</Button>}
          <Button onClick={() => draft.settle(draft.state.value.text)}>Keep mine</Button>
        </div>
      </div>
    </Notice>
  );
}

function placeOf({ tab, line }: Problem) {
  if (line === null) return tab;
  return tab ? `${tab}, line ${line}` : `Line ${line}`;
}

/** A line's later errors follow from its first. The mark on the line has them all. */
const firstOfEachLine = (problems: Problem[]) =>
  problems.filter(
    ({ tab, line }, at) =>
      line === null || at === problems.findIndex((one) => one.tab === tab && one.line === line),
  );

interface Props {
  draft: Draft;
  problems: Problem[];
  onExport: (text: string) => void;
}

/** The tabs, the code, and what is wrong with it. */
export function CodePane({ draft, problems, onExport }: Props) {
  const { text, refusal, conflict } = useCell(draft.state);
  const tabs = useMemo(() => tabsOf(text), [text]);
  const indexOf = (name: string | undefined) => tabs.findIndex((tab) => tab.name === name);
  const [chosen, setChosen] = useState(() => Math.max(indexOf("Image"), 0));
  const [goal, setGoal] = useState<{ line: number } | null>(null);
  const index = Math.min(chosen, tabs.length - 1);
  const { name, code } = tabs[index]!;
  const here = useMemo(() => problems.filter(({ tab }) => (tab ?? "") === name), [problems, name]);

  const goTo = ({ tab, line }: Problem) => {
    if (indexOf(tab) >= 0) setChosen(indexOf(tab));
    if (line !== null) setGoal({ line });
  };
  return (
    <section class="code-pane" aria-label="Editor">
      {conflict && <Conflict draft={draft} theirs={conflict.theirs} />}
      {name && (
        <div class="code-tabs" role="group" aria-label="Tabs">
          {tabs.map((tab, at) => (
            <button
              key={at}
              type="button"
              aria-pressed={at === index}
              data-broken={problems.some((problem) => problem.tab === tab.name)}
              onClick={() => setChosen(at)}
            >
              {tab.name}
            </button>
          ))}
        </div>
      )}
      <CodeView
        {...{ code, goal, onExport }}
        tab={index}
        problems={here}
        onChange={(typed) => draft.change(withCode(draft.state.value.text, index, typed))}
      />
      {refusal && <Notice tone="error">Not saved. {refusal}</Notice>}
      <ul class="problems" aria-label="Problems" aria-live="polite">
        {firstOfEachLine(problems).map((problem, at) => (
          <li key={at}>
            <button type="button" onClick={() => goTo(problem)}>
              <strong>{placeOf(problem)}</strong> {problem.message}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
