import type { ReactElement } from 'react';

export function Stage(): ReactElement {
  return <iframe title="Stage" sandbox="allow-scripts" src="player/index.html" />;
}
