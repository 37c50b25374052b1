import type { Traps } from '../../../shared/debug/traps.ts';
import type { ClientView } from './client-view.ts';
import type { StoryReader } from './script.ts';
import type { Session } from './session.ts';

/** What requests work on once `launch` has succeeded. */
export interface Launched {
  story: StoryReader;
  view: ClientView;
  traps: Traps;
  session: Session;
}
