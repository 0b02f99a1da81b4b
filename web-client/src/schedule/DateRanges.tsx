import { Button } from "../widgets/Button";
import { Switch } from "../widgets/fields";
import { Setting } from "../widgets/Pane";

/** As the browser's date fields hold it. `last` is empty for one day. */
export interface DateRange {
  first: string;
  last: string;
  yearly: boolean;
}

const yearLength = "2027-".length;

/** The first such day from a year on, since 29 February needs a leap year. */
function nextWholeDate(monthAndDay: string, year: number): string {
  const isLeap = new Date(Date.UTC(year, 1, 29)).getUTCMonth() === 1;
  return monthAndDay === "02-29" && !isLeap
    ? nextWholeDate(monthAndDay, year + 1)
    : `${year}-${monthAndDay}`;
}

export function readRange(text: string): DateRange {
  const [first = "", last = ""] = text.split("..");
  if (first.length > yearLength) return { first, last, yearly: false };
  const start = nextWholeDate(first, new Date().getFullYear());
  const endYear = parseInt(start) + Number(last < first);
  return { first: start, last: last && nextWholeDate(last, endYear), yearly: true };
}

export const rangeText = ({ first, last, yearly }: DateRange) =>
  (last ? [first, last] : [first]).map((end) => end.slice(yearly ? yearLength : 0)).join("..");

interface FieldProps {
  label: string;
  value: string;
  /** Only the last day has one, and it may be left empty. */
  min?: string;
  onChange: (value: string) => void;
}

function DateField({ label, value, min, onChange }: FieldProps) {
  return (
    <label class="form-field grow">
      <span class="dim">{label}</span>
      <input
        class="field"
        type="date"
        required={min === undefined}
        min={min}
        max="9999-12-31"
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

export function DateRanges({
  ranges,
  onChange,
}: {
  ranges: DateRange[];
  onChange: (to: DateRange[]) => void;
}) {
  const set = (range: DateRange, fields: Partial<DateRange>) =>
    onChange(ranges.map((one) => (one === range ? { ...one, ...fields } : one)));
  return (
    <>
      {ranges.map((range, index) => (
        <div key={index} class="card stack tight" role="group" aria-label={`Dates ${index + 1}`}>
          <div class="row">
            <DateField
              label="Date"
              value={range.first}
              onChange={(first) => set(range, { first })}
            />
            <DateField
              label="Last day, if several"
              min={range.first}
              value={range.last}
              onChange={(last) => set(range, { last })}
            />
          </div>
          <Setting label="Every year">
            <Switch
              label="Every year"
              value={range.yearly}
              onChange={(yearly) => set(range, { yearly })}
            />
            <Button
              once
              icon="delete"
              label="Remove these dates"
              onClick={() => onChange(ranges.filter((one) => one !== range))}
            />
          </Setting>
        </div>
      ))}
      <Button
        once
        icon="add"
        onClick={() => onChange([...ranges, { first: "", last: "", yearly: false }])}
      >
        {ranges.length > 0 ? "More dates" : "Only on certain dates"}
      </Button>
    </>
  );
}
