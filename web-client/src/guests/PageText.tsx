import { useState } from "preact/hooks";

interface Props {
  label: string;
  value: string;
  placeholder?: string;
  longest: number;
  onChange: (text: string) => void;
}

/** Takes effect on Enter or on leaving. Until then, changes from elsewhere leave it alone. */
export function PageText({ label, value, placeholder, longest, onChange }: Props) {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <label class="form-field">
      <span class="dim">{label}</span>
      <input
        class="field"
        dir="auto"
        autocomplete="off"
        placeholder={placeholder}
        maxLength={longest}
        value={typed ?? value}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => {
          setTyped(null);
          onChange(currentTarget.value.trim());
        }}
        onBlur={() => setTyped(null)}
      />
    </label>
  );
}
