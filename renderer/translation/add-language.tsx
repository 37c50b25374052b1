import { type ReactNode, useState } from 'react';
import { languageTag, tagOf } from '../../shared/translation/language.ts';
import { ask } from '../bridge.ts';
import { Dialog, TextField } from '../ui/index.ts';
import { nameOf } from './language.ts';

export function AddLanguage({ onClose }: { onClose: (added?: string) => void }): ReactNode {
  const [code, setCode] = useState('');
  const [problem, setProblem] = useState<string>();
  const tag = tagOf(code);
  async function add(): Promise<void> {
    try {
      const language = languageTag(code);
      await ask('updateLanguage', { language });
      onClose(language);
    } catch (error) {
      setProblem((error as Error).message);
    }
  }
  return (
    <Dialog
      title="Add a language"
      onClose={() => onClose()}
      confirm={{ label: 'Add', run: add, isDisabled: !code.trim() }}
    >
      <TextField
        label="Language code"
        autoFocus
        value={code}
        onChange={(typed) => {
          setCode(typed);
          setProblem(undefined);
        }}
        onKeyDown={({ key }) => key === 'Enter' && void add()}
      />
      <p role="status">{problem ?? (tag ? nameOf(tag) : 'Such as fr, ur, pt-BR or zh-Hans.')}</p>
    </Dialog>
  );
}
