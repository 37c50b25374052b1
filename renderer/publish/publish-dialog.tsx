import { FolderOpen, Upload } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { ProgressBar } from 'react-aria-components';
import type { Form, Place, Published, Step, Stopped } from '../../shared/contract/publish.ts';
import { counted } from '../../shared/counted.ts';
import { ask, on } from '../bridge.ts';
import { report } from '../notices.ts';
import { Button, Dialog, RadioGroup } from '../ui/index.ts';
import './publish.css';

const FORMS: { value: Form; label: string; description: string }[] = [
  { value: 'folder', label: 'A folder', description: 'For any web host. A long game starts soonest this way.' },
  { value: 'zip', label: 'A zip', description: 'Ready to upload to itch.io.' },
  { value: 'page', label: 'One HTML file', description: 'To pass around. It opens with a double click.' },
];
const STEPS = { checking: 'Checking the story…', compiling: 'Building the game…', writing: 'Writing the files…' };
const MAX_LISTED = 100;

type Outcome = Published | Stopped | { refusal: string };

export function PublishButton(): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button variant="quiet" className="publish-button" icon={Upload} onPress={() => setIsOpen(true)}>
        Publish…
      </Button>
      {isOpen && <PublishDialog onClose={() => setIsOpen(false)} />}
    </>
  );
}

function PublishDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [form, setForm] = useState<Form>('folder');
  const [chosen, setChosen] = useState<Place>();
  const [step, setStep] = useState<Step>();
  const [outcome, setOutcome] = useState<Outcome>();
  const place = chosen?.form === form ? chosen : undefined;
  const adopt = (next?: Place): Place | undefined => {
    if (!next) return undefined;
    setChosen(next);
    setForm(next.form);
    return next;
  };
  useEffect(() => {
    ask('publishingPlace').then(adopt, report);
    // News of a step can arrive after the outcome.
    return on('publishing', (next) => setStep((now) => now && next));
  }, []);

  const attempt = (work: () => Promise<unknown>) => () => {
    setOutcome(undefined);
    work()
      .catch(({ message }: Error) => setOutcome({ refusal: message }))
      .finally(() => setStep(undefined));
  };
  const choose = async () => adopt(await ask('choosePublishingPlace', { form }));
  const publish = async () => {
    if (!place && !(await choose())) return;
    setStep('checking');
    setOutcome(await ask('publish'));
  };
  return (
    <Dialog
      title="Publish the game"
      onClose={() => step || onClose()}
      actions={
        <>
          <Button isDisabled={Boolean(step)} onPress={onClose}>
            Close
          </Button>
          <Button variant="primary" isPending={Boolean(step)} onPress={attempt(publish)}>
            Publish
          </Button>
        </>
      }
    >
      <RadioGroup label="Make" options={FORMS} value={form} onChange={setForm} />
      <div className="publish-row">
        <p>{place ? <bdi>{place.path}</bdi> : 'No place chosen yet.'}</p>
        <Button isDisabled={Boolean(step)} onPress={attempt(choose)}>
          Choose a place…
        </Button>
      </div>
      <div className="publish-outcome" role="status">
        {step && (
          <ProgressBar aria-label="Progress" isIndeterminate>
            {STEPS[step]}
          </ProgressBar>
        )}
        {outcome && <Told outcome={outcome} />}
      </div>
    </Dialog>
  );
}

function Told({ outcome }: { outcome: Outcome }): ReactNode {
  if ('refusal' in outcome) return <p className="error">{outcome.refusal}</p>;
  if ('errors' in outcome) {
    return (
      <>
        <p className="error">Nothing was published. Fix {counted(outcome.errors.length, 'error')} first.</p>
        <Lines lines={outcome.errors} />
      </>
    );
  }
  const { files, bytes, languages, warnings } = outcome;
  return (
    <>
      <div className="publish-row">
        <p>
          Published {counted(files, 'file')}, {(bytes / 1e6).toFixed(2)} MB, in {counted(languages.length, 'language')}.
        </p>
        <Button icon={FolderOpen} onPress={() => void ask('showPublished').catch(report)}>
          Show in folder
        </Button>
      </div>
      {warnings.length > 0 && <Lines lines={warnings} />}
    </>
  );
}

function Lines({ lines }: { lines: string[] }): ReactNode {
  return (
    <ul tabIndex={0} aria-label="To fix">
      {lines.slice(0, MAX_LISTED).map((line, index) => (
        <li key={index}>{line}</li>
      ))}
      {lines.length > MAX_LISTED && <li>And {lines.length - MAX_LISTED} more.</li>}
    </ul>
  );
}
