import "./progress.css";

export function Progress({ label, share }: { label: string; share: number }) {
  return <progress class="progress" aria-label={label} value={share} />;
}
