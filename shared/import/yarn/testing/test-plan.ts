/**
 * What a Yarn Spinner test plan expects, as `read` tells a playthrough.
 *
 * A transcript has no commands, so they are only counted. A disabled option is expected to be absent, picks count the
 * others, and a choice with nothing enabled is expected to be passed over. Hashtags are not compared.
 */
export function readPlan(plan: string) {
  const told: string[] = [];
  const picks: number[] = [];
  let options: { text: string; isEnabled: boolean }[] = [];
  let commands = 0;
  for (const step of plan.split(/\r?\n/).map((line) => line.trim())) {
    const [, kind, text = '', rest = ''] = /^(\w+):?\s*(?:`(.*)`)?(.*)$/.exec(step) ?? [];
    if (kind === 'line') told.push(text);
    else if (kind === 'command') commands++;
    else if (kind === 'option') options.push({ text, isEnabled: !rest.includes('[disabled]') });
    else if (kind === 'select') {
      const enabled = options.filter(({ isEnabled }) => isEnabled);
      if (enabled.length > 0) {
        told.push(`? ${enabled.map((option) => option.text).join(' / ')}`);
        picks.push(enabled.indexOf(options[Number(rest) - 1]!) + 1);
      }
      options = [];
    } else if (kind !== 'stop' && step && !step.startsWith('#')) throw new Error(`A playthrough cannot do "${step}".`);
  }
  return { told: [...told, 'END'], picks, commands };
}
