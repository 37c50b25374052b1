import { type AssetsEvents, assetsRequests } from './assets.ts';
import { type AssistEvents, assistRequests } from './assist.ts';
import { type CastEvents, castRequests } from './cast.ts';
import { type CheckersEvents, checkersRequests } from './checkers.ts';
import { type ConnectionsEvents, connectionsRequests } from './connections.ts';
import { type DebugEvents, debugRequests } from './debug.ts';
import { type EditorEvents, editorRequests } from './editor.ts';
import { type GraphEvents, graphRequests } from './graph.ts';
import { type HealthEvents, healthRequests } from './health.ts';
import { type HistoryEvents, historyRequests } from './history.ts';
import { type MapEvents, mapRequests } from './map.ts';
import { type PanelEvents, panelRequests } from './panel.ts';
import { type PatternsEvents, patternsRequests } from './patterns.ts';
import { type PlaytestEvents, playtestRequests } from './playtest.ts';
import { type PublishEvents, publishRequests } from './publish.ts';
import { type ReviewEvents, reviewRequests } from './review.ts';
import { type SearchEvents, searchRequests } from './search.ts';
import { type ShellEvents, shellRequests } from './shell.ts';
import { type SignInEvents, signInRequests } from './sign-in.ts';
import { stageRequests } from './stage.ts';
import { type StructureEvents, structureRequests } from './structure.ts';
import { type ThemeEvents, themeRequests } from './theme.ts';
import { type TranslationEvents, translationRequests } from './translation.ts';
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
};

export type Requests = typeof requests;

/** Everything the main process pushes, by name and payload. Events arrive in the order in which they were sent. */
export type Events = WindowEvents &
  EditorEvents &
  PanelEvents &
  SignInEvents &
  ReviewEvents &
  ConnectionsEvents &
  StructureEvents &
  MapEvents &
  AssetsEvents &
  CastEvents &
  SearchEvents &
  HistoryEvents &
  ShellEvents &
  GraphEvents &
  AssistEvents &
  CheckersEvents &
  PatternsEvents &
  DebugEvents &
  HealthEvents &
  PlaytestEvents &
  PublishEvents &
  ThemeEvents &
  TranslationEvents;
