import { useEffect, useState } from "preact/hooks";
import { ask } from "../api/request";
import type { Invite } from "../api/types";
import { useAction } from "../state/action";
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

export function Invitation() {
  const [invite, setInvite] = useState<Invite | null>(null);
  const [replacing, setReplacing] = useState(false);
  const { run, error } = useAction();
  const fetchInvite = async (method: string) =>
    setInvite(await ask<Invite>(method, "guests/invite"));
  useEffect(() => run(() => fetchInvite("GET")), []);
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
          onSubmit={() => fetchInvite("POST")}
          onClose={() => setReplacing(false)}
        >
          <p>The old link and any printed QR code stop working.</p>
        </FormDialog>
      )}
    </>
  );
}
