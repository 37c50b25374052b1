import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Breakpoint } from '../../shared/contract/debug.ts';
import { ask } from '../bridge.ts';
import { attempt } from '../commands.ts';
import { reveal, useWorkspace } from '../store.ts';
import { IconButton, TextField } from '../ui/index.ts';
import { useDebugger } from './debugger.ts';

export function BreakpointList(): ReactNode {
  const breakpoints = useDebugger((state) => state.breakpoints);
  const watched = useDebugger((state) => state.watched);
  return (
    <section aria-label="Breakpoints">
      <h2>Breakpoints</h2>
      {breakpoints.length + watched.length === 0 && (
        <p>To pause at a line, click in the margin beside it or press F9.</p>
      )}
      {breakpoints.map((breakpoint) => (
        <Row key={`${breakpoint.line} ${breakpoint.file}`} {...breakpoint} />
      ))}
      {watched.map((name) => (
        <div key={name} className="debug-row">
          <p className="debug-place">
            When <bdi>{name}</bdi> changes
          </p>
          <IconButton
            icon={X}
            label={`Remove the breakpoint on ${name}`}
            onPress={() => attempt(() => ask('watchVariable', { name, watched: false }))}
          />
        </div>
      ))}
    </section>
  );
}

function Row({ file, line, condition = '' }: Breakpoint): ReactNode {
  const scene = useWorkspace(({ outline }) => outline[file]?.scenes.findLast((one) => one.line <= line)?.name);
  return (
    <div className="debug-breakpoint">
      <div className="debug-row">
        <button type="button" className="debug-place" onClick={() => reveal(file, line)}>
          <bdi className="truncated">{scene ?? file}</bdi>
          <small>line {line}</small>
        </button>
        <IconButton
          icon={X}
          label={`Remove the breakpoint at line ${line}`}
          onPress={() => attempt(() => ask('clearBreakpoint', { file, line }))}
        />
      </div>
      <TextField
        label={`Condition at line ${line}`}
        isLabelHidden
        placeholder="Only when…"
        value={condition}
        maxLength={1000}
        onCommit={(typed) => ask('setBreakpoint', { file, line, condition: typed.trim() || undefined })}
      />
    </div>
  );
}
