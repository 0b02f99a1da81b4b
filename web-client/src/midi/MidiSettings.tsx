import { useState } from "preact/hooks";
import { currentLayer } from "../state/selection";
import { Button } from "../widgets/Button";
import { otherLearnables } from "./addresses";
import { LearnDialog } from "./LearnDialog";
import { Mappings } from "./Mappings";
import { MidiPorts } from "./MidiPorts";

export function MidiSettings() {
  const [learning, setLearning] = useState(false);
  return (
    <>
      <MidiPorts />
      <Mappings />
      <Button icon="midi" onClick={() => setLearning(true)}>
        MIDI Learn
      </Button>
      <small class="hint">
        For brightness, blackout, the playlist and the like. A control has its own Learn behind its
        follow button, and a preset in its menu.
      </small>
      {learning && (
        <LearnDialog
          title="MIDI Learn"
          choices={otherLearnables(currentLayer())}
          onClose={() => setLearning(false)}
        />
      )}
    </>
  );
}
