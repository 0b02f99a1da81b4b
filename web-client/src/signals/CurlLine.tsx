import { route } from "../api/request";
import { copyCurl, curlLine } from "../controls/curl";
import { Button } from "../widgets/Button";

/** The command that gives a signal a value. */
export function CurlLine({ name, value }: { name: string; value: number | string }) {
  const line = curlLine("PUT", route`signals/${name}`, value);
  return (
    <div class="row curl-line">
      <code class="grow">{line}</code>
      <Button icon="copy" label="Copy the command" onClick={() => copyCurl(line)} />
    </div>
  );
}
