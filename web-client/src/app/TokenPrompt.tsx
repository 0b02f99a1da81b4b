import { useState } from "preact/hooks";
import { knowsOwnerToken, returnToOwner, setToken } from "../api/token";
import { connect } from "../state/connection";
import { Button } from "../widgets/Button";
import { FormField } from "../widgets/fields";
import { Notice } from "../widgets/Notice";

/** People paste the whole link as readily as the token in it. */
const tokenIn = (text: string) => new URLSearchParams(text.split("?")[1]).get("token") ?? text;

export function TokenPrompt({ link }: { link: { refused: boolean } }) {
  const [typed, setTyped] = useState("");
  const [tried, setTried] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    setTried(typed);
    setToken(tokenIn(typed.trim()));
    connect();
  };
  return (
    <form class="token-prompt stack" onSubmit={submit}>
      <img src="icon.svg" alt="" width={48} height={48} />
      <h1>This Vitrine needs a token</h1>
      <p class="dim">Scan the display's QR code, or ask whoever runs it for a new link.</p>
      <FormField type="password" label="Token" value={typed} onChange={setTyped} />
      {link.refused && typed === tried && (
        <Notice tone="error">That token is wrong, or has been replaced.</Notice>
      )}
      <Button submit look="primary">
        Connect
      </Button>
      {knowsOwnerToken() && <Button onClick={returnToOwner}>Back to the owner's panel</Button>}
      <details class="dim">
        <summary>I run this display</summary>
        <code>vitrine token</code> prints the token on the machine that shows the picture.
      </details>
    </form>
  );
}
