import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ask, route } from "../api/request";
import { Thumbnails } from "../api/thumbnails";
import type { Layer } from "../api/types";
import { pictureOf } from "../layers/title";
import { pictureEffect } from "../media/effects";
import { below, sourcePrefix } from "../media/items";
import { useCellPart } from "../state/cell";
import { canShow, useBoot, useEffectInfo } from "../state/effects";
import { images, presets } from "../state/server";
import { Icon, type IconName } from "./Icon";
import "./thumbnail.css";

// Drawing an effect can take seconds, and stored pictures should not wait behind that.
const drawn = new Thumbnails(2);
const stored = new Thumbnails(1);

interface Props {
  from: Thumbnails;
  path: string | undefined;
  /** Stands in where there is no picture. */
  icon: IconName;
  /** Takes its place once it is in sight, so that a long list asks for nothing more. */
  instead?: VNode | false;
}

export function Thumbnail({ from, path, icon, instead }: Props) {
  const box = useRef<HTMLSpanElement>(null);
  const boot = useBoot();
  const versioned = path && boot !== undefined ? `${path}-${boot}` : undefined;
  const [url, setUrl] = useState<string | null | undefined>(versioned && from.peek(versioned));
  useEffect(() => {
    if (!versioned || !box.current) return;
    let withdraw = () => {};
    const sight = new IntersectionObserver((changes) => {
      withdraw();
      if (!changes.at(-1)?.isIntersecting) return;
      if (instead) setUrl(null);
      else withdraw = from.want(versioned, setUrl);
    });
    sight.observe(box.current);
    return () => {
      sight.disconnect();
      withdraw();
    };
  }, [versioned]);
  if (url === null && instead) return instead;
  return (
    <span ref={box} class="thumbnail">
      {path && url && <img src={url} alt="" draggable={false} />}
      {(!path || url === null) && <Icon name={icon} />}
    </span>
  );
}

export function EffectThumbnail({ id }: { id: string }) {
  const effect = useEffectInfo(id);
  if (!effect || !canShow(effect))
    return <Thumbnail from={drawn} path={undefined} icon="warning" />;
  const path = route`effects/${id}/thumbnail.jpg?v=${effect.version}`;
  return <Thumbnail key={id} from={drawn} path={path} icon="effects" />;
}

export function ExampleThumbnail({ name }: { name: string }) {
  const path = route`examples/${name}/thumbnail.jpg?v=0`;
  return <Thumbnail key={name} from={stored} path={path} icon="presets" />;
}

/** A playlist or a rule names an example by this and its name. */
const examplePrefix = "examples/";

export function PresetThumbnail({ name }: { name: string }) {
  const preset = useCellPart(presets, (all) => all.find((one) => one.name === name));
  if (name.startsWith(examplePrefix))
    return <ExampleThumbnail name={name.slice(examplePrefix.length)} />;
  const path = preset && route`presets/${name}/thumbnail.jpg?v=${preset.saved}`;
  const slide = preset?.effects.join() === pictureEffect && <SlideThumbnail name={name} />;
  return (
    <Thumbnail
      key={`${name} ${preset?.saved}`}
      from={stored}
      path={path}
      icon="presets"
      instead={slide}
    />
  );
}

/** A slide is not saved from the screen, and its own thumbnail would be the effect's default. */
function SlideThumbnail({ name }: { name: string }) {
  const [image, setImage] = useState<string | null>(null);
  useEffect(() => {
    ask<{ layers: [Layer] }>("GET", route`presets/${name}`)
      .then(({ layers }) => setImage(pictureOf(layers[0])))
      .catch(() => setImage(null));
  }, [name]);
  return <ImageThumbnail name={image ?? ""} />;
}

export function ImageThumbnail({ name }: { name: string }) {
  const image = useCellPart(images, (all) => all.find((one) => one.name === name));
  const path = image && route`images/${name}/thumbnail.jpg?v=${image.version}`;
  const icon = name.startsWith(sourcePrefix) ? "stream" : name === below ? "layers" : "media";
  return <Thumbnail key={name} from={stored} path={path} icon={icon} />;
}
