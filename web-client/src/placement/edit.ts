import type { Layer } from "../api/types";
import { setMixing } from "../state/changes";
import { useEdit } from "../state/edit";

/** Apart, so that one person can turn a layer while another moves it. */
export const usePlaceEdit = ({ id, rect, angle }: Layer) => ({
  rect: useEdit(rect, (value) => setMixing(id, "rect", value)),
  angle: useEdit(angle, (value) => setMixing(id, "angle", value)),
});
