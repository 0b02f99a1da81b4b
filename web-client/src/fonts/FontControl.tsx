import { useState } from "preact/hooks";
import type { Font, TextParam } from "../api/types";
import { Control, type ControlProps, useParamEdit } from "../controls/Control";
import { useCell } from "../state/cell";
import { uploadedFonts } from "../state/server";
import { Button } from "../widgets/Button";
import { Icon } from "../widgets/Icon";
import { FontPicker } from "./FontPicker";
import "./fonts.css";

/** A font is named by its family or upload, and then its styles. */
function readFont(value: string, uploads: Font[]) {
  const [, rest = "", bold, italic] = /^(.*?)( Bold)?( Italic)?$/s.exec(value) ?? [];
  // An upload's own name may end in a style.
  if (uploads.some(({ name }) => name === value))
    return { family: value, bold: false, italic: false };
  return { family: rest, bold: Boolean(bold), italic: Boolean(italic) };
}

export function FontControl(props: ControlProps<TextParam>) {
  const edit = useParamEdit(props);
  const [picking, setPicking] = useState(false);
  const font = readFont(edit.value, useCell(uploadedFonts));
  const change = (fields: Partial<typeof font>) => {
    const { family, bold, italic } = { ...font, ...fields };
    edit.set(family + (bold ? " Bold" : "") + (italic ? " Italic" : ""));
  };
  return (
    <Control of={props} edit={edit}>
      <div class="font-choice row">
        <button
          type="button"
          class="field grow row"
          aria-label={`Choose ${props.param.label}`}
          onClick={() => setPicking(true)}
        >
          <span class="grow clip">{font.family}</span>
          <Icon name="down" />
        </button>
        <Button
          icon="bold"
          label="Bold"
          pressed={font.bold}
          onClick={() => change({ bold: !font.bold })}
        />
        <Button
          icon="italic"
          label="Italic"
          pressed={font.italic}
          onClick={() => change({ italic: !font.italic })}
        />
      </div>
      {picking && (
        <FontPicker
          value={font.family}
          onChoose={(family) => {
            change({ family });
            setPicking(false);
          }}
          onClose={() => setPicking(false)}
        />
      )}
    </Control>
  );
}
