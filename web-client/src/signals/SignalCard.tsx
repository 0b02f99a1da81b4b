import { useState } from "preact/hooks";
import { route, send } from "../api/request";
import type { Feed } from "../api/signals";
import { chartEffect } from "../media/effects";
import { useCellPart } from "../state/cell";
import { addLayer } from "../state/changes";
import { useEffectInfo } from "../state/effects";
import { attempt } from "../state/toasts";
import { openView } from "../state/view";
import { capitalised, duration } from "../text/format";
import { Button } from "../widgets/Button";
import { FormDialog } from "../widgets/Dialog";
import { Notice } from "../widgets/Notice";
import { sampleOf, useMoving } from "./clocks";
import { CurlLine } from "./CurlLine";
import { FeedDialog } from "./FeedDialog";
import { builtInSignals, isBuiltIn, reading } from "./names";
import { Sparkline } from "./Sparkline";
import { feeds, nowSeconds } from "./state";

const oldSeconds = 15;

async function addChart(signal: string) {
  await addLayer(chartEffect, {
    params: { signal, backdrop: [0, 0, 0, 0.85] },
    rect: [0.54, 0.52, 0.43, 0.43],
  });
  openView("controls");
}

async function remove(name: string, feed: Feed | undefined) {
  if (feed) await send("DELETE", route`feeds/${name}`);
  if (sampleOf(name)) await send("DELETE", route`signals/${name}`);
}

function originOf(name: string, feed: Feed | undefined): string {
  if (feed) return feed.every ? `Feed, every ${duration(feed.every)}` : "Feed, from MQTT";
  return builtInSignals.find(({ value }) => value === name)?.label ?? "Pushed";
}

function Latest({ name }: { name: string }) {
  const value = useMoving(200, () => reading(sampleOf(name)?.value ?? "–"));
  const age = useMoving(1000, () => {
    const seconds = nowSeconds() - (sampleOf(name)?.at ?? Infinity);
    return seconds > oldSeconds ? `${duration(seconds)} ago` : "";
  });
  return (
    <span class="signal-value">
      <strong class="clip">{value}</strong>
      <small class="hint clip">{age}</small>
    </span>
  );
}

/** A signal, a feed that has none yet, or both. Pressed, it shows how to fill and to show it. */
export function SignalCard({ name }: { name: string }) {
  const [open, setOpen] = useState(false);
  const [step, setStep] = useState<"edit" | "remove" | null>(null);
  const feed = useCellPart(feeds, (all) => all.find((one) => one.name === name));
  const canChart = useEffectInfo(chartEffect) !== undefined;
  const own = !isBuiltIn(name);
  const close = () => setStep(null);
  return (
    <li class="card stack tight" aria-label={`Signal ${name}`}>
      <button type="button" class="card-main" aria-expanded={open} onClick={() => setOpen(!open)}>
        <span class="grow">
          <strong class="clip">{name}</strong>
          <small class="hint clip">{originOf(name, feed)}</small>
        </span>
        <Sparkline name={name} />
        <Latest name={name} />
      </button>
      {feed?.error && <Notice tone="warning">{capitalised(feed.error)}</Notice>}
      {open && (
        <>
          {feed && <small class="hint">{`${feed.url ?? feed.topic} ${feed.pointer}`}</small>}
          {own && <CurlLine name={name} value={sampleOf(name)?.value ?? 1} />}
          <div class="button-grid">
            {canChart && (
              <Button once onClick={() => attempt(addChart(name))}>
                Show a chart
              </Button>
            )}
            {feed && <Button onClick={() => setStep("edit")}>Edit</Button>}
            {own && (
              <Button look="danger" onClick={() => setStep("remove")}>
                Remove
              </Button>
            )}
          </div>
        </>
      )}
      {step === "edit" && <FeedDialog feed={feed} onClose={close} />}
      {step === "remove" && (
        <FormDialog
          title={feed ? "Remove this feed?" : "Remove this signal?"}
          verb="Remove"
          danger
          onSubmit={() => remove(name, feed)}
          onClose={close}
        >
          <p>The history of “{name}” is lost, and what follows it goes back to its own value.</p>
        </FormDialog>
      )}
    </li>
  );
}
