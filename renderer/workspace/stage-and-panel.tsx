import type { ReactNode } from 'react';
import { Panel } from '../panel/panel.tsx';
import { Stage } from '../stage/stage.tsx';

export function StageAndPanel(): ReactNode {
  return (
    <>
      <Stage />
      <Panel />
    </>
  );
}
