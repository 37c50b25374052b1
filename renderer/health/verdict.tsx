import { CircleAlert, CircleCheck, CircleDashed, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Checkup } from '../../shared/contract/health.ts';
import { counted } from '../../shared/counted.ts';
import { isFault, verdictOf } from '../../shared/prover/verdict.ts';
import { useWorkspace } from '../store.ts';
import { Button } from '../ui/index.ts';
import { cancelProof, prove, SECONDS, useCheckup } from './checkup.ts';
import { useIsOutdated } from './outdated.ts';

type Tone = 'open' | 'sound' | 'warning' | 'fault';

const ICONS: Record<Tone, LucideIcon> = {
  open: CircleDashed,
  sound: CircleCheck,
  warning: TriangleAlert,
  fault: CircleAlert,
};

interface Summary {
  tone: Tone;
  title: string;
  detail: ReactNode;
  action?: [label: string, run: () => unknown];
}

const again = (): Promise<void> => prove(SECONDS.usual);

function summaryOf(checkup: Checkup | undefined, progress: number | undefined, isOutdated: boolean): Summary {
  if (progress !== undefined) {
    const detail = <progress aria-label="Lines decided" value={progress} />;
    return { tone: 'open', title: 'Following every way through the story…', detail, action: ['Cancel', cancelProof] };
  }
  if (!checkup) {
    const detail = 'A proof finds where readers get stuck, and what none of them can reach.';
    return { tone: 'open', title: 'The story has not been proved yet.', detail, action: ['Prove the story', again] };
  }
  if (isOutdated) {
    const detail = 'What was found then may no longer hold.';
    return {
      tone: 'open',
      title: 'The story has changed since it was proved.',
      detail,
      action: ['Prove again', again],
    };
  }
  if ('errors' in checkup) {
    return {
      tone: 'fault',
      title: `The story has ${counted(checkup.errors, 'error')} to fix first.`,
      detail: 'Only a story that can be played can be proved.',
      action: ['List the errors', () => useWorkspace.setState({ drawer: 'Problems' })],
    };
  }
  const { complete, findings, lines } = checkup;
  const tone = findings.some(isFault) ? 'fault' : !complete ? 'open' : findings.length > 0 ? 'warning' : 'sound';
  const title = verdictOf(checkup);
  if (complete) return { tone, title, detail: 'Proved for every choice, every chance and every typed answer.' };
  return {
    tone,
    title,
    detail: `${lines.decided.toLocaleString('en')} of ${counted(lines.total, 'line')} are decided. A fault could hide in what is not.`,
    action: ['Search longer', () => prove(SECONDS.longer)],
  };
}

export function Verdict(): ReactNode {
  const { checkup, progress } = useCheckup();
  const isOutdated = useIsOutdated(checkup?.version ?? Infinity);
  const { tone, title, detail, action } = summaryOf(checkup, progress, isOutdated);
  const Icon = ICONS[tone];
  return (
    <div className="health-verdict" data-tone={tone}>
      <Icon />
      <div>
        <h2 aria-live="polite">{title}</h2>
        <p className="health-aside">{detail}</p>
      </div>
      {action && <Button onPress={() => void action[1]()}>{action[0]}</Button>}
    </div>
  );
}
