import {
  CircleAlert,
  Maximize2,
  Minimize2,
  Music,
  Play,
  Route,
  SkipBack,
  SlidersHorizontal,
  Square,
  Volume2,
  VolumeX,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Place } from '../../shared/contract/window.ts';
import { useAction } from '../actions.ts';
import { useDebugger } from '../debug/debugger.ts';
import { HOW_TO_GET_HERE, WayDialog } from '../health/way-dialog.tsx';
import { report } from '../notices.ts';
import { useWorkspace } from '../store.ts';
import { Button, IconButton } from '../ui/index.ts';
import { caretPlace } from '../notes/chapter-place.ts';
import { Director } from './director.ts';
import { Variables } from './variables.tsx';
import './stage.css';

/** The story as a reader sees it: at the caret, or in play. */
export function Stage(): ReactNode {
  return <ProjectStage key={useWorkspace(({ project }) => project?.id)} />;
}

function ProjectStage(): ReactNode {
  const [director] = useState(() => new Director());
  const [showsVariables, setShowsVariables] = useState(false);
  const { playing, muted, enlarged, music, fault } = useStore(director.status);
  // The debugger lists the variables of the moment that it puts on stage.
  const hasVariables = useDebugger(({ run }) => playing || !run);
  const [asked, setAsked] = useState<Place>();
  const askTheWay = (): void => setAsked(caretPlace());
  useAction({ label: HOW_TO_GET_HERE, run: askTheWay });
  return (
    <>
      <div className="stage-place">
        <section
          className="stage"
          aria-label="Preview"
          data-enlarged={enlarged || undefined}
          onKeyDownCapture={({ key }) => key === 'Escape' && director.enlarge(false)}
        >
          <iframe
            ref={director.attach}
            title="Stage"
            sandbox="allow-scripts"
            allow="autoplay"
            src="player/index.html"
          />
          <div className="stage-bar">
            <Button variant="quiet" icon={Play} onPress={() => director.play('here')}>
              Play from here
            </Button>
            <IconButton icon={SkipBack} label="Play from start" onPress={() => director.play('start')} />
            <IconButton icon={Square} label="Stop" isDisabled={!playing} onPress={() => director.stop()} />
            {!playing && <IconButton icon={Route} label="Find the way here" onPress={askTheWay} />}
            {playing && fault && (
              <IconButton
                className="stage-fault"
                icon={CircleAlert}
                label="Go to the line that failed"
                onPress={() => void director.revealFault().catch(report)}
              />
            )}
            <p className="stage-music" data-audible={(playing && !muted) || undefined}>
              {music && <Music role="img" aria-label="Music" aria-hidden={false} />}
              <bdi>{music}</bdi>
            </p>
            {!enlarged && hasVariables && (
              <IconButton
                icon={SlidersHorizontal}
                label="Variables"
                aria-expanded={showsVariables}
                onPress={() => setShowsVariables(!showsVariables)}
              />
            )}
            <IconButton
              icon={muted ? VolumeX : Volume2}
              label={muted ? 'Unmute' : 'Mute'}
              onPress={() => director.mute(!muted)}
            />
            <IconButton
              icon={enlarged ? Minimize2 : Maximize2}
              label={enlarged ? 'Shrink' : 'Enlarge'}
              onPress={() => director.enlarge(!enlarged)}
            />
          </div>
        </section>
      </div>
      {showsVariables && hasVariables && <Variables director={director} />}
      {asked && <WayDialog place={asked} onClose={() => setAsked(undefined)} />}
    </>
  );
}
