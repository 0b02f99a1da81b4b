import { route } from "../api/request";
import { Thumbnails } from "../api/thumbnails";
import { capitalised } from "../text/format";
import { Notice } from "../widgets/Notice";
import { Thumbnail } from "../widgets/Thumbnail";
import { Commands } from "./Commands";
import { type Display, obeys } from "./state";
import { displayWords, followingWords } from "./words";

const pictures = new Thumbnails(1);
const tones: Record<string, string> = { ok: "good", warning: "warning", failing: "error" };

export function DisplayCard({ display, own }: { display: Display; own: boolean }) {
  const { name, online, address, thumbnail, following } = display;
  const picture = thumbnail ? route`fleet/${name}/thumbnail.jpg?v=${thumbnail}` : undefined;
  const tone = online ? tones[display.health ?? ""] : "";
  return (
    <li class="card stack tight" aria-label={`Display ${name}`}>
      <div class={online ? "card-main display" : "card-main display offline"}>
        <Thumbnail from={pictures} path={picture} icon="screens" />
        <div class="grow">
          <strong class="clip">
            {address && !own ? (
              <a class="display-link" href={address} target="_blank" rel="noreferrer">
                {name}
              </a>
            ) : (
              name
            )}
            {own && <span class="dim"> (this one)</span>}
          </strong>
          <small class={`hint display-health ${tone ?? ""}`}>{displayWords(display)}</small>
          {online && following && <small class="hint">{followingWords(following)}</small>}
          {display.groups.length > 0 && <small class="hint">In {display.groups.join(", ")}</small>}
        </div>
      </div>
      {online &&
        display.problems.map((problem) => (
          <Notice key={problem} tone="warning">
            {capitalised(problem)}
          </Notice>
        ))}
      {online && following && following.drifting.length > 0 && (
        <small class="hint">May drift from its leader: {following.drifting.join(", ")}</small>
      )}
      {obeys(display) && <Commands target={{ display: name }} dark={[display.blackout]} />}
    </li>
  );
}
