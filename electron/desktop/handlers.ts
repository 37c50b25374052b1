import type { Handlers } from '../../shared/contract/request.ts';
import type { Requests } from '../../shared/contract/requests.ts';
import { assetsHandlers } from './assets-requests.ts';
import { assistHandlers } from './assist-requests.ts';
import { castHandlers } from './cast-requests.ts';
import { checkersHandlers } from './checkers-requests.ts';
import { connectionsHandlers } from './connections-requests.ts';
import { debugHandlers } from './debug-requests.ts';
import type { Desk } from './desk.ts';
import { editorHandlers } from './editor-requests.ts';
import { graphHandlers } from './graph-requests.ts';
import { healthHandlers } from './health-requests.ts';
import { historyHandlers } from './history-requests.ts';
import { mapHandlers } from './map-requests.ts';
import { panelHandlers } from './panel-requests.ts';
import { patternsHandlers } from './patterns-requests.ts';
import { playtestHandlers } from './playtest-requests.ts';
import { publishHandlers } from './publish-requests.ts';
import { reviewHandlers } from './review-requests.ts';
import { runnerHandlers } from './runner-requests.ts';
import { searchHandlers } from './search-requests.ts';
import { shellHandlers } from './shell-requests.ts';
import { stageHandlers } from './stage-requests.ts';
import { structureHandlers } from './structure-requests.ts';
import { themeHandlers } from './theme-requests.ts';
import { translationHandlers } from './translation-requests.ts';
import { windowHandlers } from './window-requests.ts';

/** Called once, at start-up. An area follows the open project through the desk's events. */
export function allHandlers(desk: Desk): Handlers<Requests> {
  return {
    ...windowHandlers(desk),
    ...editorHandlers(desk),
    ...stageHandlers(desk),
    ...panelHandlers(desk),
    ...reviewHandlers(desk),
    ...connectionsHandlers(desk),
    ...structureHandlers(desk),
    ...mapHandlers(desk),
    ...assetsHandlers(desk),
    ...castHandlers(desk),
    ...searchHandlers(desk),
    ...historyHandlers(desk),
    ...shellHandlers(desk),
    ...graphHandlers(desk),
    ...assistHandlers(desk),
    ...checkersHandlers(desk),
    ...patternsHandlers(desk),
    ...debugHandlers(desk),
    ...healthHandlers(desk),
    ...playtestHandlers(desk),
    ...publishHandlers(desk),
    ...themeHandlers(desk),
    ...translationHandlers(desk),
    ...runnerHandlers(),
  };
}
