import { createStore } from 'zustand';
import type { Route } from '../../shared/prover/route.ts';
import { ask } from '../bridge.ts';
import type { Opening } from '../player/messages.ts';
import { useWorkspace } from '../store.ts';

/** The stage plays each opening that is put here. */
export const replays = createStore<{ opening?: Opening }>(() => ({}));

/** Plays on from where a route ends, with the variables and the stage that it leaves. */
export async function replayOnStage(route: Route, version = useWorkspace.getState().version): Promise<void> {
  replays.setState({ opening: await ask('replayOpening', { route, version }) });
}
