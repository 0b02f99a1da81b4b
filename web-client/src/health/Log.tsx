import { useState } from "preact/hooks";
import { useCell } from "../state/cell";
import { log } from "../state/server";
import { clockTime } from "../text/format";
import { Segments } from "../widgets/fields";

const filters = [
  { value: "all", label: "Everything" },
  { value: "problems", label: "Warnings and errors" },
];

export function Log() {
  const [filter, setFilter] = useState("all");
  const entries = useCell(log).filter(
    ({ level }) => filter === "all" || level === "warning" || level === "error",
  );
  return (
    <>
      <Segments label="Log entries to show" options={filters} value={filter} onChange={setFilter} />
      {entries.length === 0 && <p class="dim">Nothing to report.</p>}
      <ol class="log stack" aria-label="Log">
        {entries.reverse().map(({ id, time, level, source, param, message }) => (
          <li key={id} class={level}>
            <small class="hint">
              {[clockTime(time), level, source, param].filter(Boolean).join(" · ")}
            </small>
            <pre>{message}</pre>
          </li>
        ))}
      </ol>
    </>
  );
}
