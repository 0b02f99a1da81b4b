import type { Layer, Param } from "../api/types";
import { FontControl } from "../fonts/FontControl";
import { ImageControl } from "../images/ImageControl";
import { SignalControl } from "../signals/SignalControl";
import { access } from "../state/server";
import { ColorControl } from "./ColorControl";
import { PointControl } from "./PointControl";
import { RotationControl } from "./RotationControl";
import { BoolControl, ChoiceControl, NumberControl, TriggerControl } from "./simple";
import { TextControl } from "./TextControl";

/** Just after a reload, a value and its description may come from different versions. */
function fits(value: unknown, like: Param["default"]): boolean {
  if (Array.isArray(like)) return Array.isArray(value) && value.length === like.length;
  return typeof value === typeof like;
}

/** The control follows from the parameter's type. */
export function ParamControl({ param, layer }: { param: Param; layer: Layer }) {
  const props = <P extends Param>(typed: P) => {
    const value = layer.params[typed.id];
    const actual = (fits(value, typed.default) ? value : typed.default) as P["default"];
    return { param: typed, layer: layer.id, effect: layer.effect, actual };
  };
  const isOwner = access.value?.role === "owner";
  switch (param.type) {
    case "float":
    case "int":
    case "rate":
      return <NumberControl {...props(param)} />;
    case "bool":
      return <BoolControl {...props(param)} />;
    case "choice":
      return <ChoiceControl {...props(param)} />;
    case "color":
      return <ColorControl {...props(param)} />;
    case "point":
      return <PointControl {...props(param)} />;
    case "rotation":
      return <RotationControl {...props(param)} />;
    case "text":
      if (isOwner && param.id === "font") return <FontControl {...props(param)} />;
      if (isOwner && param.id === "signal") return <SignalControl {...props(param)} />;
      return <TextControl {...props(param)} />;
    case "trigger":
      return <TriggerControl {...props(param)} />;
    case "image":
    case "environment":
      // Guests may not list the images, so they can only name one.
      if (!isOwner) return <TextControl {...props(param)} />;
      return <ImageControl {...props(param)} />;
  }
}
