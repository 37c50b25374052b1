import type { Route } from '../../shared/prover/route.ts';
import { ask } from '../bridge.ts';
import { notify, report } from '../notices.ts';

export function saveAsTest(route: Route): Promise<void> {
  return ask('saveStoryTest', route).then(
    (name) => notify({ tone: 'info', text: `Saved the test “${name}”. It is under Story health.` }),
    report,
  );
}
