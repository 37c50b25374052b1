import type { Way } from '../../shared/contract/health.ts';

/** A way as the CLI and the tools give it: `route` is a `--choices` list, and the rest is there only where needed. */
export function flatWay(way: Way | undefined): object {
  if (!way) return { route: null };
  const { route, options, persistent } = way;
  const given = <Item>(list?: Item[]) => (list?.length ? list : undefined);
  return {
    route: route.choices,
    options: given(options),
    draws: given(route.draws),
    answers: given(route.answers),
    persistent,
    earlier: given(route.earlier)?.map(({ choices, draws, answers }) => ({ route: choices, draws, answers })),
  };
}
