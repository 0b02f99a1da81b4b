import { Notice } from "../widgets/Notice";
import { Progress } from "../widgets/Progress";
import type { Upload } from "./choice";

export function UploadState({ progress, error }: Pick<Upload, "progress" | "error">) {
  if (error) return <Notice tone="error">{error}</Notice>;
  if (!progress) return null;
  const { name, share } = progress;
  return (
    <div>
      <small class="hint clip">
        {share < 1 ? `Uploading ${name}: ${Math.round(share * 100)}%` : `Reading ${name}`}
      </small>
      <Progress label="Upload" share={share} />
    </div>
  );
}
