import { useState } from "preact/hooks";
import { FormDialog } from "../widgets/Dialog";
import { FormField, Segments } from "../widgets/fields";
import filter from "./starters/filter.fs";
import generator from "./starters/generator.fs";
import shadertoy from "./starters/shadertoy.fs";

const starters = { generator, filter, shadertoy };
type Starter = keyof typeof starters;

const options: { value: Starter; label: string }[] = [
  { value: "generator", label: "A picture" },
  { value: "filter", label: "A filter" },
  { value: "shadertoy", label: "Shadertoy style" },
];

interface Props {
  onCreate: (name: string, text: string) => Promise<unknown>;
  onClose: () => void;
}

export function NewShaderDialog({ onCreate, onClose }: Props) {
  const [name, setName] = useState("My shader");
  const [starter, setStarter] = useState<Starter>("generator");
  return (
    <FormDialog
      title="New shader"
      verb="Create"
      onSubmit={() => onCreate(name, starters[starter])}
      onClose={onClose}
    >
      <FormField label="Name" value={name} onChange={setName} />
      <Segments label="Start with" options={options} value={starter} onChange={setStarter} />
    </FormDialog>
  );
}
