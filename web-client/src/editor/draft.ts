import { reasonOf, refusedWith } from "../api/request";
import { sleep } from "../api/sleep";
import { Cell } from "../state/cell";
import { effects } from "../state/server";
import { findShader, saveShader, type Stored, type Verdict } from "./files";

export interface DraftState extends Verdict {
  text: string;
  saving: boolean;
  /** Why the text is not stored. */
  refusal: string | null;
  /** What someone else has made of the file, which is null if they deleted it. */
  conflict: { theirs: Stored | null } | null;
}

/** Quick typing is sent together, and one key still shows at once. */
const gatherMs = 40;
const retryMs = 2000;

/** A shader file that is being edited. Each change is saved, one request at a time. */
export class Draft {
  readonly state: Cell<DraftState>;
  /** The last text that had no problems. */
  lastGood: string | null;
  readonly stop: () => void;
  private readonly stopping = new AbortController();
  private stored: Stored | null;
  private lastSent: string | null = null;
  private due = false;

  constructor(
    readonly file: string,
    stored: Stored,
    { effect, problems }: Verdict,
  ) {
    const { text } = stored;
    this.stored = stored;
    this.lastGood = effect?.error || problems.length > 0 ? null : text;
    const calm = { saving: false, refusal: null, conflict: null };
    this.state = new Cell<DraftState>({ text, effect, problems, ...calm });
    const unwatch = effects.watch(() => void this.lookForOthers());
    this.stop = () => {
      unwatch();
      this.stopping.abort();
    };
  }

  get etag(): string {
    return this.stored?.etag ?? "";
  }

  get unsaved(): boolean {
    return this.state.value.text !== this.stored?.text;
  }

  change(text: string) {
    this.update({ text });
    this.saveAgain();
  }

  saveAgain() {
    this.due = true;
    if (!this.state.value.saving) void this.saveWhileDue();
  }

  /** Ends a conflict with this text, in place of what the other person saved. */
  settle(text: string) {
    this.stored = this.state.value.conflict?.theirs ?? null;
    this.update({ conflict: null });
    this.change(text);
  }

  private update(changes: Partial<DraftState>) {
    this.state.set({ ...this.state.value, ...changes });
  }

  private async saveWhileDue() {
    const { signal } = this.stopping;
    this.update({ saving: true });
    while (this.due && !this.state.value.conflict && !signal.aborted) {
      await sleep(gatherMs);
      this.due = false;
      await this.save().catch(async (error: unknown) => {
        this.update({ refusal: reasonOf(error) });
        if (!refusedWith(error, 0, 502, 503, 504)) return;
        this.due = true;
        await sleep(retryMs, signal);
      });
    }
    this.update({ saving: false });
  }

  private async save() {
    const { text } = this.state.value;
    try {
      const saved = await saveShader(this.file, text, this.stored?.etag ?? null);
      this.stored = saved;
      this.lastSent = null;
      if (saved.problems.length === 0) this.lastGood = text;
      this.update({ effect: saved.effect, problems: saved.problems, refusal: null });
    } catch (error) {
      if (!refusedWith(error, 412)) {
        this.lastSent ??= text;
        throw error;
      }
      const found = await findShader(this.file);
      if (found && found.etag === this.stored?.etag) throw error;
      this.compare(found);
      this.due = true;
    }
  }

  private compare(found: Stored | null) {
    // A save of our own may have arrived though its answer did not.
    const ours = found && [this.lastSent, this.state.value.text].includes(found.text);
    if (ours) this.stored = found;
    else this.update({ conflict: { theirs: found }, refusal: null });
  }

  /** So that both people are told, and not only the one who saves second. */
  private async lookForOthers() {
    const known = this.stored;
    const idle = () => !this.state.value.saving && this.stored === known;
    if (!idle()) return;
    const found = await findShader(this.file).catch(() => known);
    if (idle() && found?.etag !== known?.etag) this.compare(found);
  }
}
