import { renderToStaticMarkup } from 'react-dom/server';
import { ask } from '../bridge.ts';
import { notify } from '../notices.ts';
import type { Atlas } from './atlas.ts';
import rules from './shapes.css?raw';
import { Arrowhead, Detail, Ground } from './shapes.tsx';

const MARGIN = 40;
const NOT_IN_XML = /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

/** Drawing programs know neither variables nor themes, so each token becomes its value in the light theme. */
function resolved(css: string): string {
  const tokens = getComputedStyle(document.documentElement);
  return css.replaceAll(/var\((--[\w-]+)\)/g, (_, name: string) =>
    tokens.getPropertyValue(name).replace(/^light-dark\((#\w+),.*/, '$1'),
  );
}

export async function exportMap({ bounds, plates, roads }: Atlas): Promise<void> {
  const [width, height] = [bounds.width + 2 * MARGIN, bounds.height + 2 * MARGIN];
  const parts = [
    `<svg xmlns="http://www.w3.org/2000/svg" class="map-drawing" width="${width}" height="${height}">`,
    resolved(`<style>${rules}</style><rect width="100%" height="100%" fill="var(--paper)"/>`),
    `<g transform="translate(${MARGIN} ${MARGIN})">`,
    renderToStaticMarkup(<Arrowhead />),
    renderToStaticMarkup(<Ground plates={plates} roads={roads} />),
  ];
  for (const plate of plates) {
    // Inside an svg element, React leaves each title where it stands.
    const markup = renderToStaticMarkup(
      <svg overflow="visible">
        <Detail plate={plate} />
      </svg>,
    );
    parts.push(markup.replaceAll(NOT_IN_XML, ''));
    await new Promise((resolve) => setTimeout(resolve));
  }
  const path = await ask('saveMap', `${parts.join('\n')}</g></svg>\n`);
  if (path) notify({ tone: 'info', text: `The map is saved as ${path}.` });
}
