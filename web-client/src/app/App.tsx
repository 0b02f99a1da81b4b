import { WithEditor } from "../editor/open";
import { FollowingNotice } from "../fleet/FollowingNotice";
import { GuestPage } from "../guests/GuestPage";
import { useCell, useCellPart } from "../state/cell";
import { connection } from "../state/connection";
import { access, show, status } from "../state/server";
import { DropAnywhere } from "../uploads/DropAnywhere";
import { Notice } from "../widgets/Notice";
import "./app.css";
import { OwnerPage } from "./OwnerPage";
import { Toasts } from "./Toasts";
import { TokenPrompt } from "./TokenPrompt";

export function App() {
  const link = useCell(connection);
  const role = useCellPart(access, (now) => now?.role);
  const known = useCellPart(show, Boolean);
  const storageError = useCellPart(status, (now) => now?.storage_error);
  if (link.state === "locked") return <TokenPrompt link={link} />;
  return (
    <div class="app">
      {link.state === "lost" && (
        <Notice tone="error">{link.reason ?? "No connection to the server."} Trying again…</Notice>
      )}
      {role === "owner" && storageError && (
        <Notice tone="warning">Changes are not being saved: {storageError}</Notice>
      )}
      {role === "owner" && <FollowingNotice />}
      {known &&
        (role === "guest" ? (
          <GuestPage />
        ) : (
          <DropAnywhere>
            <WithEditor>
              <OwnerPage />
            </WithEditor>
          </DropAnywhere>
        ))}
      <Toasts />
    </div>
  );
}
