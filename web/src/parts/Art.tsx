// The only two places where a string becomes markup. Both take only what the engine drew.
import type { JSX } from "preact";
import type { Art, Figure, Ground } from "../engine/answers";

export function Drawing({ art }: { art: Art }): JSX.Element {
  return <g dangerouslySetInnerHTML={{ __html: art }} />;
}

export function Emblem({ art }: { art: Art }): JSX.Element {
  return <span class="emblem" dangerouslySetInnerHTML={{ __html: art }} />;
}

/** As an image, so that the ids in one map's art cannot meet another's. */
export function MapImage({ ground, figures }: { ground: Ground; figures: Figure[] }): JSX.Element {
  const frame = `class="diagram" viewBox="0 0 ${ground.width} ${ground.depth}"`;
  const art = ground.art + figures.map((figure) => figure.art).join("");
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${art}</svg>`;
  return (
    <span class="map-image">
      <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt="" loading="lazy" />
    </span>
  );
}
