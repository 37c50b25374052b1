import { CircleCheck, CircleX, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { counted } from '../../shared/counted.ts';
import type { TestResult } from '../../shared/playtest/story-tests/run-test.ts';
import { kindOf } from '../../shared/project/paths.ts';
import { ask } from '../bridge.ts';
import { notify, report } from '../notices.ts';
import { IconButton } from '../ui/index.ts';
import { useAnswer } from '../use-answer.ts';
import { PlaceLink } from './place-link.tsx';
import { TestDialog } from './test-dialog.tsx';
import './playtest.css';

const runTests = (): Promise<TestResult[]> => ask('runStoryTests');

/** The tests run again after every change, for as long as they are on screen. */
export function StoryTests(): ReactNode {
  const tests = useAnswer(runTests);
  const [edited, setEdited] = useState<TestResult>();
  const passed = tests?.filter((test) => test.passed).length;
  return (
    <section className="playtest" aria-label="Story tests">
      <header>
        <h2>Story tests</h2>
        <span className="playtest-note" role="status">
          {tests?.[0] && `${passed} of ${counted(tests.length, 'test')} passing`}
        </span>
      </header>
      {tests?.length === 0 && (
        <p className="playtest-note">
          A test is a route with what must hold at its end, and it runs again after every change. Make one with “Save as
          test”, beside any route.
        </p>
      )}
      <ul className="playtest-rows">
        {tests?.map((test) => (
          <TestRow key={test.file} test={test} onEdit={() => setEdited(test)} />
        ))}
      </ul>
      {edited && <TestDialog test={edited} onClose={() => setEdited(undefined)} />}
    </section>
  );
}

function TestRow({ test, onEdit }: { test: TestResult; onEdit: () => void }): ReactNode {
  const { name, file, passed, picks, ending, conditions, failures, notes } = test;
  const Mark = passed ? CircleCheck : CircleX;
  const remove = (): Promise<void> =>
    ask('removeStoryTest', { file }).then(
      () => notify({ tone: 'info', text: `Removed “${name}”. Undo brings it back.` }),
      report,
    );
  return (
    <li>
      <Mark
        role="img"
        aria-hidden={false}
        aria-label={passed ? 'Passes' : 'Fails'}
        className={passed ? 'playtest-passed' : 'playtest-failed'}
      />
      <div className="playtest-text">
        <strong dir="auto">{name}</strong>
        <p className="playtest-note">
          {[counted(picks, 'pick'), ...(ending ? [`ends at ${ending}`] : []), ...conditions].join(' · ')}
        </p>
        {failures.map(({ message, ...place }, at) => (
          <p key={at}>
            <span className="playtest-failed">{message}</span>{' '}
            {kindOf(place.file) === 'chapter' && <PlaceLink {...place} />}
          </p>
        ))}
        {notes.map((note) => (
          <p className="playtest-note" key={note}>
            {note}
          </p>
        ))}
      </div>
      <IconButton icon={Pencil} label={`Edit ${name}`} onPress={onEdit} />
      <IconButton icon={Trash2} label={`Remove ${name}`} onPress={() => void remove()} />
    </li>
  );
}
