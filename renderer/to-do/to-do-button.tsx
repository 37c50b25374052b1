import { CircleDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { ask } from '../bridge.ts';
import { runCommand } from '../commands.ts';
import { useWorkspace } from '../store.ts';
import { Button } from '../ui/index.ts';
import { useAnswer } from '../use-answer.ts';

const tally = () => ask('toDos', 0);

export function ToDoButton(): ReactNode {
  const isOpen = useWorkspace((state) => state.drawer === 'To do');
  const total = useAnswer(tally)?.total ?? 0;
  if (total === 0 && !isOpen) return null;
  return (
    <Button variant="quiet" icon={CircleDashed} aria-expanded={isOpen} onPress={() => runCommand('toDo')}>
      {total.toLocaleString('en')} to do
    </Button>
  );
}
