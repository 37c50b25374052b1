import { Play, Square } from 'lucide-react';
import { type ReactNode, useEffect, useId } from 'react';
import { create } from 'zustand';
import { stemOf } from '../../shared/project/paths.ts';
import { assetUrl } from '../bridge.ts';
import { report } from '../notices.ts';
import { IconButton } from '../ui/index.ts';
import { useRevision } from './use-assets.ts';

/** The one button whose audio is playing. */
const usePlaying = create<{ button?: string }>(() => ({}));
const stop = (): void => usePlaying.setState({ button: undefined });

export function PlayButton({ file }: { file: string }): ReactNode {
  const button = useId();
  const isPlaying = usePlaying((playing) => playing.button === button);
  const revision = useRevision(file);
  useEffect(() => {
    if (!isPlaying) return undefined;
    const audio = new Audio(`${assetUrl(file)}?${revision}`);
    audio.addEventListener('ended', stop);
    audio.play().catch((error: Error) => {
      if (error.name === 'AbortError') return;
      stop();
      report(`${file} cannot be played. Replace it with a whole audio file.`);
    });
    return () => audio.pause();
  }, [isPlaying, file, revision]);
  return (
    <IconButton
      icon={isPlaying ? Square : Play}
      label={isPlaying ? 'Stop listening' : 'Listen'}
      aria-description={stemOf(file)}
      onPress={() => usePlaying.setState({ button: isPlaying ? undefined : button })}
    />
  );
}
