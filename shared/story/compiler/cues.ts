import { fileKey } from '../../project/paths.ts';
import type { Cue } from '../../runtime/program.ts';
import type { KindWith } from '../kinds.ts';
import type { StatementOf, Transition } from '../nodes.ts';

const TRANSITION_SECONDS = 0.5;
const PERCENTS = { far_left: 12, left: 28, center: 50, right: 72, far_right: 88 };

export function compileCue(node: StatementOf<KindWith<'staging'>>): Cue {
  switch (node.kind) {
    case 'background':
      return { op: 'background', name: fileKey(node.color ?? node.asset!.text), transition: timed(node.transition) };
    case 'show':
      return {
        op: 'show',
        name: node.name.text,
        pose: node.pose && fileKey(node.pose.text),
        x: typeof node.position === 'string' ? PERCENTS[node.position] : node.position,
        transition: timed(node.transition),
      };
    case 'hide':
      return { op: 'hide', name: node.name.text, transition: timed(node.transition) };
    case 'music':
    case 'ambience':
      return { op: 'track', track: node.kind, name: node.asset && fileKey(node.asset.text), fade: node.fade };
    case 'sound':
      return { op: 'sound', name: fileKey(node.asset.text) };
    case 'effect':
      return { op: 'effect', name: node.effect };
    case 'wait':
      return { op: 'wait', seconds: node.seconds };
  }
}

function timed(transition: Transition | undefined): Required<Transition> | undefined {
  return transition && { name: transition.name, seconds: transition.seconds ?? TRANSITION_SECONDS };
}
