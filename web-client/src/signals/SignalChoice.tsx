import { useState } from "preact/hooks";
import { Select } from "../widgets/fields";
import { asSignalName, builtInSignals, isBuiltIn, useSignalNames } from "./names";

// No signal's name has a space.
const another = "another name";

interface Props {
  label: string;
  value: string;
  onChange: (name: string) => void;
}

/** One of the signals that there are, or the name of one that is still to come. */
export function SignalChoice({ label, value, onChange }: Props) {
  const [typing, setTyping] = useState(false);
  const own = useSignalNames().filter((name) => !isBuiltIn(name));
  const options = [
    ...(value === "" ? [{ value: "", label: "Choose…" }] : []),
    ...own.map((name) => ({ value: name, label: name })),
    ...builtInSignals,
    { value: another, label: "Another name…" },
  ];
  const choose = (name: string) => {
    setTyping(name === another);
    if (name !== another) onChange(name);
  };
  return (
    <>
      <Select label={label} options={options} value={typing ? another : value} onChange={choose} />
      {typing && (
        <input
          class="field signal-name"
          aria-label={`${label} name`}
          placeholder="Such as power"
          autocapitalize="off"
          spellcheck={false}
          onChange={({ currentTarget }) => onChange(asSignalName(currentTarget.value))}
        />
      )}
    </>
  );
}
