import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useCellPart } from "../state/cell";
import { connection } from "../state/connection";
import { screens, show, status } from "../state/server";
import { useSize } from "../widgets/size";
import { previewWidth, pullFrames } from "./frames";
import { Gestures } from "./gestures";
import { keyHelp, useKeyCursor } from "./keys";
import { RemotePointer } from "./pointer";
import "./preview.css";

/** Why the picture is not the moving show, if it is not. */
function useCaption(): string | null {
  const starting = useCellPart(status, (now) => now?.renderer.state === "starting");
  const blackout = useCellPart(show, (now) => now?.output.blackout);
  const paused = useCellPart(show, (now) => now?.output.paused);
  const grid = useCellPart(screens, (now) => now?.grid);
  if (starting) return "Starting the renderer";
  if (blackout) return "Blackout";
  if (grid) return "The screens show the test grid";
  return paused ? "Paused" : null;
}

interface Props {
  interactive: boolean;
  /** Lies over the picture, and takes the pointer and the keys in its place. */
  children?: ComponentChildren;
}

export function Preview({ interactive: allowed, children }: Props) {
  const interactive = allowed && !children;
  const canvas = useRef<HTMLCanvasElement>(null);
  const live = useCellPart(connection, ({ state }) => state === "live");
  const outputWidth = useCellPart(status, (now) => now?.width || 1280);
  const outputHeight = useCellPart(status, (now) => now?.height || 720);
  const shownWidth = useSize(canvas).width;
  const width = shownWidth && previewWidth(shownWidth, outputWidth);
  const [trouble, setTrouble] = useState<string | null>(null);
  const caption = useCaption();

  useEffect(() => {
    if (!live || !width || !canvas.current) return;
    const stop = new AbortController();
    void pullFrames(canvas.current, width, stop.signal, setTrouble);
    return () => stop.abort();
  }, [live, width]);

  const pointer = useMemo(() => new RemotePointer(), []);
  const gestures = useMemo(() => new Gestures(pointer), [pointer]);
  const { cursor, onKeyDown } = useKeyCursor(pointer);
  const steered = interactive && live;
  useEffect(() => () => pointer.up(), [steered]);

  return (
    <div class="preview" style={{ "--aspect": outputWidth / outputHeight }}>
      <div class="preview-frame" data-live={live}>
        <canvas
          ref={canvas}
          role={interactive ? "application" : "img"}
          aria-label="Live preview"
          aria-describedby={interactive ? "preview-keys" : undefined}
          tabIndex={interactive ? 0 : undefined}
          {...(steered && { ...gestures.handlers, onKeyDown })}
        />
        <span class="preview-cursor" style={{ "--x": cursor.x, "--y": cursor.y }} />
        <span class="preview-note keys" id="preview-keys">
          {keyHelp}
        </span>
        {live && children}
        {live && (trouble ?? caption) && <span class="preview-note">{trouble ?? caption}</span>}
      </div>
    </div>
  );
}
