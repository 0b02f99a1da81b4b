import { useRef } from "preact/hooks";
import { useCell } from "../state/cell";
import { useCurrentLayer } from "../state/selection";
import { show } from "../state/server";
import { preventFling } from "../widgets/press";
import { useSize } from "../widgets/size";
import { Frame } from "./Frame";
import { fillsCanvas } from "./geometry";
import { placeKeyHelp } from "./keys";
import "./placement.css";

/** Lies over the preview, and outlines the chosen layer and those that have a place. */
export function Frames() {
  const surface = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(surface);
  const current = useCurrentLayer();
  const outlined = useCell(show)?.layers.filter(
    (layer) => layer === current || (layer.enabled && !fillsCanvas(layer)),
  );
  return (
    <div ref={surface} class="place-surface" onTouchMove={preventFling}>
      {width > 0 &&
        outlined?.map((layer) => (
          <Frame
            key={layer.id}
            layer={layer}
            current={layer === current}
            canvas={[width, height]}
          />
        ))}
      <span class="preview-note keys" id="place-keys">
        {placeKeyHelp}
      </span>
    </div>
  );
}
