import { Check, LocateFixed, Mic, Trash2, Upload } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import type { Row } from '../../shared/contract/translation.ts';
import { PlayButton } from '../assets/index.ts';
import { chosenFiles } from '../assets/offered-files.ts';
import { ask } from '../bridge.ts';
import { report } from '../notices.ts';
import { markWords } from '../panel/word-diff.ts';
import { reveal } from '../store.ts';
import { Button, IconButton, Menu } from '../ui/index.ts';
import { attachVoices } from './attach-voices.ts';
import { writtenIn } from './language.ts';
import { TranslationBox } from './translation-box.tsx';

const KINDS: Record<Row['kind'], string> = {
  line: '',
  option: 'Option',
  question: 'Question',
  name: 'Name',
  title: 'Title of the game',
  ending: 'Ending',
  player: 'Menus of the game',
};

interface Props {
  row: Row;
  original: string;
  language: string;
}

export function Line({ row, original, language }: Props): ReactNode {
  const { id, file, line, voice, recorded } = row;
  // The box may hold an edit that the row does not know of yet.
  const box = useRef<HTMLTextAreaElement>(null);
  const from = row.kind === 'player' ? 'en' : original;
  return (
    <>
      <div>
        <p className="facing-about">
          {[row.scene, row.speaker ?? KINDS[row.kind]].filter(Boolean).map((part, at) => (
            <bdi key={at}>{part}</bdi>
          ))}
        </p>
        <p {...writtenIn(from)}>
          <Marked text={row.text} other={row.status === 'review' ? row.previous : undefined} side="added" />
        </p>
      </div>
      {language !== original && <TranslationBox ref={box} row={row} language={language} />}
      <div className="facing-tools">
        {voice?.file && <PlayButton file={voice.file} />}
        {voice && <VoiceButton id={id} file={voice.file} language={language} />}
        {file && <IconButton icon={LocateFixed} label="Show in the story" onPress={() => reveal(file, line!)} />}
      </div>
      {row.status === 'review' && (
        <div className="facing-note">
          <span>{row.previous ? 'Translated from' : 'Marked for review'}</span>
          <p {...writtenIn(from)}>{row.previous && <Marked text={row.previous} other={row.text} side="removed" />}</p>
          <Button
            icon={Check}
            onPress={() => void ask('translateLine', { language, id, text: box.current!.value }).catch(report)}
          >
            Still right
          </Button>
        </div>
      )}
      {recorded !== undefined && (
        <div className="facing-note">
          <span>Recorded for</span>
          <p {...writtenIn(language)}>
            <Marked text={recorded} other={voice!.words} side="removed" />
          </p>
          <Button icon={Check} onPress={() => void ask('keepVoice', { language, file: voice!.file! }).catch(report)}>
            Keep the recording
          </Button>
        </div>
      )}
      {row.problem && <p className="facing-note facing-problem">{row.problem}</p>}
    </>
  );
}

function Marked({ text, other, side }: { text: string; other?: string; side: 'added' | 'removed' }): ReactNode {
  const Mark = side === 'added' ? 'ins' : 'del';
  return markWords(text, other, side).map((piece, at) =>
    piece.isChanged ? <Mark key={at}>{piece.text}</Mark> : piece.text,
  );
}

function VoiceButton({ id, file, language }: { id: string; file?: string; language: string }): ReactNode {
  const choose = (): void =>
    void chosenFiles('file')
      .then((offered) => attachVoices(language, offered, id))
      .catch(report);
  if (!file) return <IconButton icon={Mic} label="Attach a recording" onPress={choose} />;
  const remove = (): void => void ask('removeAsset', { file }).catch(report);
  return (
    <Menu
      entries={[
        { label: 'Replace…', icon: Upload, run: choose },
        { label: 'Remove', icon: Trash2, isDanger: true, run: remove },
      ]}
    >
      <IconButton icon={Mic} label="Change the recording" className="facing-voiced" />
    </Menu>
  );
}
