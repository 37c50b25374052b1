import type { Expression } from '../../runtime/program.ts';
import type { State } from '../../runtime/state.ts';

/** A state in which a reader stands before `node`, and all else that is given holds. */
export interface Goal {
  node: number;
  /** The id of an option that the choice there has on offer. */
  option?: string;
  /** What running the node does. */
  outcome?: 'fault' | 'end';
  /** The line of the fault, since a choice may have one for each option. */
  line?: number;
  /** Unlike `holds`, it tells the search how near a state is. */
  condition?: Expression;
  holds?: (state: State) => boolean;
}

/** Work counts instructions run, so a search that stops for it gives the same result on any machine. */
export interface Budget {
  work?: number;
  /** Whether time or memory has run out. */
  isOver?: () => boolean;
}
