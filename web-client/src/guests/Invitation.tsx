import { useEffect, useState } from "preact/hooks";
import { ask, reasonOf } from "../api/request";
import type { Invite } from "../api/types";
import { guestQr } from "../media/items";
import { useCellPart } from "../state/cell";
import { connection } from "../state/connection";
import { images } from "../state/server";
import { copyText } from "../text/export";
import { Button } from "../widgets/Button";
import { FormDialog } from "../widgets/Dialog";
import { Notice } from "../widgets/Notice";
import "./guests.css";

/** In modules, as the QR standard asks. */
const quietZone = 4;

function QrCode({ rows }: { rows: string[] }) {
  const side = rows.length + 2 * quietZone;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  return (
    <svg
      class="qr"
      role="img"
      aria-label="QR code of the guests' link"
      viewBox={`${-quietZone} ${-quietZone} ${side} ${side}`}
    >
      <path d={runs.join("")} />
    </svg>
  );
}

/** Read again after each outage, and whenever the token or the server's address changes. */
function useInvite(): { invite?: Invite; error?: string } {
  const live = useCellPart(connection, ({ state }) => state === "live");
  const version = useCellPart(images, (all) => all.find(({ name }) => name === guestQr)?.version);
  const [known, setKnown] = useState({});
  useEffect(() => {
    let wanted = live;
    if (!live) return;
    ask<Invite>("GET", "guests/invite").then(
      (invite) => wanted && setKnown({ invite }),
      (error: unknown) => wanted && setKnown({ error: reasonOf(error) }),
    );
    return () => (wanted = false);
  }, [live, version]);
  return known;
}

export function Invitation() {
  const { invite, error } = useInvite();
  const [replacing, setReplacing] = useState(false);
  if (!invite) return error ? <Notice tone="error">{error}</Notice> : null;
  return (
    <>
      <QrCode rows={invite.qr} />
      <div class="button-grid">
        <Button icon="copy" onClick={() => copyText(invite.url, "Copied the guests' link.")}>
          Copy link
        </Button>
        <Button icon="reset" onClick={() => setReplacing(true)}>
          Replace token
        </Button>
      </div>
      {replacing && (
        <FormDialog
          title="Replace the guest token?"
          verb="Replace"
          danger
          onSubmit={() => ask("POST", "guests/invite")}
          onClose={() => setReplacing(false)}
        >
          <p>The old link and any printed QR code stop working.</p>
        </FormDialog>
      )}
    </>
  );
}
