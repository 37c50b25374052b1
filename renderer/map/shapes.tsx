import { memo, type ReactNode } from 'react';
import { idOf, type Plate } from './atlas.ts';
import { type Box, boxOf, outline, overlap } from './geometry.ts';
import type { Arrow, Card, Drawing } from './lay-out.ts';

const number = new Intl.NumberFormat('en');

export function Arrowhead(): ReactNode {
  return (
    <marker id="map-arrowhead" viewBox="0 0 8 8" refX="2" refY="4" markerWidth="5.5" markerHeight="5.5" orient="auto">
      <path className="map-arrowhead" d="M0 0L8 4L0 8z" />
    </marker>
  );
}

function Lines({ lines, x, y, leading }: { lines: string[]; x: number; y: number; leading: number }): ReactNode {
  return lines.map((line, at) => (
    <text key={at} x={x} y={y + at * leading}>
      {line}
    </text>
  ));
}

function describe({ name, synopsis, note, problems, links }: Card): string {
  const ways = links.map(({ kind, to, label }) => `${kind === 'call' ? 'Visits' : 'Leads to'} ${to} ${label}`.trim());
  return [name, synopsis, note, ...problems.map(({ message }) => message), ...ways].filter(Boolean).join('\n');
}

const SceneCard = memo(function SceneCard(props: { id: string; card: Card; isSelected: boolean }): ReactNode {
  const { x, y, width, height, title, lines, note, tone, words, problems } = props.card;
  const description = describe(props.card);
  return (
    <g
      id={props.id}
      role="option"
      aria-description={description}
      aria-selected={props.isSelected}
      className={`map-card map-${tone}`}
      transform={`translate(${x} ${y})`}
    >
      <g aria-hidden>
        <title>{description}</title>
        <rect className="map-shadow" y={2} width={width} height={height} rx={10} />
        <rect className="map-face" width={width} height={height} rx={10} />
      </g>
      <text className="map-name" x={width / 2} y={24}>
        {title}
      </text>
      <g className="map-synopsis">
        <Lines lines={lines} x={width / 2} y={42} leading={16} />
      </g>
      <text className="map-words" x={width / 2} y={height - 13}>
        {`${number.format(words)} ${words === 1 ? 'word' : 'words'}`}
        {note && <tspan className="map-note">{` · ${note}`}</tspan>}
      </text>
      {problems.length > 0 && (
        <g className="map-badge">
          <circle cx={width - 4} cy={4} r={9} />
          <text x={width - 4} y={8}>
            !
          </text>
        </g>
      )}
      <circle className="map-handle" cx={width / 2} cy={height} r={5} />
    </g>
  );
});

const Caption = memo(function Caption({ caption, label, isConditional }: Arrow): ReactNode {
  return (
    caption && (
      <g className={isConditional ? 'map-caption map-condition' : 'map-caption'}>
        <title>{label}</title>
        <rect {...boxOf(caption)} rx={6} />
        <Lines lines={caption.lines} x={caption.x + caption.width / 2} y={caption.y + 15} leading={14} />
      </g>
    )
  );
});

/** A sheet in full detail: all of it, or the part in sight. */
export function Detail({ plate, sight, selected }: { plate: Plate; sight?: Box; selected?: string }): ReactNode {
  const { x, y, drawing } = plate;
  const isSeen = (box: Box): boolean => !sight || overlap(box, { ...sight, x: sight.x - x, y: sight.y - y });
  const arrows = [...drawing.arrows.entries()].filter(([, arrow]) => isSeen(arrow));
  return (
    <g role="group" aria-label={drawing.title} transform={`translate(${x} ${y})`}>
      <g aria-hidden>
        <text className="map-heading" x={drawing.width / 2} y={36}>
          {drawing.heading}
        </text>
        {arrows.map(([at, { kind, isConditional, path }]) => (
          <path key={at} className={`map-arrow map-${kind} ${isConditional ? 'map-conditional' : ''}`} d={path} />
        ))}
        {arrows.map(([at, arrow]) => (
          <Caption key={at} {...arrow} />
        ))}
        {drawing.signposts.filter(isSeen).map((signpost) => (
          <g
            key={signpost.to}
            data-to={signpost.to}
            className={`map-signpost ${signpost.isBroken ? 'map-broken' : ''}`}
          >
            <rect {...boxOf(signpost)} rx={14} />
            <text x={signpost.x + signpost.width / 2} y={signpost.y + 18}>
              {signpost.title}
            </text>
          </g>
        ))}
      </g>
      {drawing.cards.filter(isSeen).map((card) => {
        const id = idOf(drawing, card);
        return <SceneCard key={id} id={id} card={card} isSelected={id === selected} />;
      })}
    </g>
  );
}

/** A sheet from afar: one path for its arrows, and one for the scenes of each tone. */
export const Silhouette = memo(function Silhouette(props: { x: number; y: number; drawing: Drawing }): ReactNode {
  const { cards, arrows } = props.drawing;
  return (
    <g transform={`translate(${props.x} ${props.y})`}>
      <path className="map-threads" d={arrows.map(({ path }) => path).join('')} />
      {[...Map.groupBy(cards, ({ tone }) => tone)].map(([tone, alike]) => (
        <path key={tone} className={`map-blocks map-${tone}`} d={alike.map(outline).join('')} />
      ))}
    </g>
  );
});

/** What lies under the scenes: the chapters' grounds, and the roads between them. */
export function Ground({ plates, roads }: { plates: Plate[]; roads: { path: string }[] }): ReactNode {
  return (
    <g aria-hidden>
      {plates.map((plate) => (
        <rect key={plate.drawing.id} className="map-ground" {...boxOf(plate)} rx={18} />
      ))}
      {roads.map(({ path }) => (
        <path key={path} className="map-arrow map-road" d={path} />
      ))}
    </g>
  );
}
