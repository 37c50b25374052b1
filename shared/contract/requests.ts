import { type AssetsEvents, assetsRequests } from './assets.ts';
import { assistRequests } from './assist.ts';
import { castRequests } from './cast.ts';
import { checkersRequests } from './checkers.ts';
import { type ConnectionsEvents, connectionsRequests } from './connections.ts';
import { type DebugEvents, debugRequests } from './debug.ts';
import { type EditorEvents, editorRequests } from './editor.ts';
import { graphRequests } from './graph.ts';
import { type HealthEvents, healthRequests } from './health.ts';
import { historyRequests } from './history.ts';
import { mapRequests } from './map.ts';
import { type PanelEvents, panelRequests } from './panel.ts';
import { patternsRequests } from './patterns.ts';
import { type PlaytestEvents, playtestRequests } from './playtest.ts';
import { type PublishEvents, publishRequests } from './publish.ts';
import { reviewRequests } from './review.ts';
import { runnerRequests } from './runner.ts';
import { searchRequests } from './search.ts';
import { type ShellEvents, shellRequests } from './shell.ts';
import { type SignInEvents, signInRequests } from './sign-in.ts';
import { stageRequests } from './stage.ts';
import { structureRequests } from './structure.ts';
import { themeRequests } from './theme.ts';
import { translationRequests } from './translation.ts';
import { type WindowEvents, windowRequests } from './window.ts';

/** Everything the window may ask. Each area has a table here and its handlers in electron/desktop/handlers.ts. */
export const requests = {
  ...windowRequests,
  ...editorRequests,
  ...stageRequests,
  ...panelRequests,
  ...signInRequests,
  ...reviewRequests,
  ...connectionsRequests,
  ...structureRequests,
  ...mapRequests,
  ...assetsRequests,
  ...castRequests,
  ...searchRequests,
  ...historyRequests,
  ...shellRequests,
  ...graphRequests,
  ...assistRequests,
  ...checkersRequests,
  ...patternsRequests,
  ...debugRequests,
  ...healthRequests,
  ...playtestRequests,
  ...publishRequests,
  ...themeRequests,
  ...translationRequests,
  ...runnerRequests,
};

export type Requests = typeof requests;

/** Everything the main process pushes, by name and payload. Events arrive in the order in which they were sent. */
export type Events = WindowEvents &
  EditorEvents &
  PanelEvents &
  SignInEvents &
  ConnectionsEvents &
  AssetsEvents &
  ShellEvents &
  DebugEvents &
  HealthEvents &
  PlaytestEvents &
  PublishEvents;
