import type { Effect } from "../api/types";
import { Notice } from "../widgets/Notice";

/** Who made an effect and on what terms, and how it differs here from what they saw. */
export function EffectNotes({ effect }: { effect: Effect }) {
  const credit = [effect.author && `By ${effect.author}`, effect.license].filter(Boolean);
  const notices = effect.notices ?? [];
  return (
    <>
      {credit.length > 0 && <p class="dim">{credit.join(" · ")}</p>}
      {notices.length > 0 && (
        <Notice tone="warning">
          {notices.map((notice) => (
            <div key={notice}>{notice}</div>
          ))}
        </Notice>
      )}
    </>
  );
}
