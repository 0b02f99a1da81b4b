import type { Layer, Param } from "../api/types";
import { Group } from "../widgets/Pane";
import { ParamControl } from "./ParamControl";

/** Parameters without a group come first, then the groups in the order they were declared. */
export function ParamGroups({ params, layer }: { params: Param[]; layer: Layer }) {
  const titles = new Set(params.flatMap((param) => param.group || []));
  const controlsOf = (title: string) =>
    params
      .filter((param) => (param.group ?? "") === title)
      .map((param) => <ParamControl key={param.id} param={param} layer={layer} />);
  return (
    <>
      {controlsOf("")}
      {[...titles].map((title) => (
        <Group key={title} title={title}>
          {controlsOf(title)}
        </Group>
      ))}
    </>
  );
}
