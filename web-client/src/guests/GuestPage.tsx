import { Fragment } from "preact";
import { useEffect } from "preact/hooks";
import { knowsOwnerToken, returnToOwner, signOut } from "../api/token";
import { ParamControl } from "../controls/ParamControl";
import { Preview } from "../preview/Preview";
import { useCell } from "../state/cell";
import { guests, show } from "../state/server";
import { Button } from "../widgets/Button";
import "./guests.css";

export const usualPrompt = "Touch the picture to play with it.";

/** All that a guest gets: the picture, and the controls that the owner has opened. */
export function GuestPage() {
  const settings = useCell(guests);
  const layers = useCell(show)?.layers ?? [];
  const prompt = settings?.prompt || (settings?.pointer ? usualPrompt : "");
  useEffect(() => void (document.title = settings?.title || "Vitrine"), [settings?.title]);
  const sections = (settings?.layers ?? []).flatMap(({ id, effect, name, params }) => {
    const layer = layers.find((one) => one.id === id && one.effect === effect);
    if (!layer || params.length === 0) return [];
    return (
      <Fragment key={`${id}/${effect}`}>
        <h2>{name}</h2>
        {params.map((param) => (
          <ParamControl key={param.id} param={param} layer={layer} />
        ))}
      </Fragment>
    );
  });
  return (
    <main class="guest-page">
      <div class="guest-stage">
        <header class="row">
          <h1 class="grow" dir="auto">
            {settings?.title}
          </h1>
          {knowsOwnerToken() ? (
            <Button onClick={returnToOwner}>Back to the owner's panel</Button>
          ) : (
            <Button look="quiet" onClick={signOut}>
              Sign out
            </Button>
          )}
        </header>
        <Preview interactive={settings?.pointer ?? false} />
        {prompt && <p dir="auto">{prompt}</p>}
      </div>
      {sections.length > 0 && (
        <section class="pane pane-body stack" aria-label="Controls">
          {sections}
        </section>
      )}
    </main>
  );
}
