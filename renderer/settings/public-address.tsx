import { type ReactNode, useState } from 'react';
import type { PublicSetting, PublicState } from '../../shared/contract/connections.ts';
import { ask } from '../bridge.ts';
import { report } from '../notices.ts';
import { Button, RadioGroup } from '../ui/index.ts';
import { Copyable } from './copyable.tsx';

const MODES = [
  { value: 'off', label: 'Off', description: 'Only agents on this computer can reach Greenroom.' },
  {
    value: 'tunnel',
    label: 'Quick tunnel',
    description: 'For claude.ai and ChatGPT, through Cloudflare. Needs cloudflared, and the address is new each time.',
  },
  { value: 'own', label: 'My own address', description: 'For a tunnel that you run, whose address stays the same.' },
] as const;

const save = (setting: PublicSetting) => void ask('setPublicAddress', setting).catch(report);

export function PublicAddress({ setting, address, target, trouble }: PublicState): ReactNode {
  const [mode, setMode] = useState(setting.mode);
  const [own, setOwn] = useState(setting.mode === 'own' ? setting.address : '');

  function choose(chosen: PublicSetting['mode']): void {
    setMode(chosen);
    // An address of one's own is off until it is given.
    save({ mode: chosen === 'own' ? 'off' : chosen });
  }

  return (
    <section className="settings-section">
      <RadioGroup label="Public address" options={MODES} value={mode} onChange={choose} />
      {mode === 'own' && (
        <form
          className="settings-row"
          onSubmit={(event) => {
            event.preventDefault();
            save({ mode, address: own });
          }}
        >
          <input
            className="text-box"
            aria-label="Your tunnel’s address"
            placeholder="https://story.example.com"
            spellCheck={false}
            maxLength={2000}
            value={own}
            onChange={(event) => setOwn(event.target.value)}
          />
          <Button type="submit" isDisabled={!own.trim()}>
            Use it
          </Button>
        </form>
      )}
      {trouble && (
        <div className="settings-row">
          <p role="alert">{trouble}</p>
          {mode === 'tunnel' && <Button onPress={() => save({ mode })}>Try again</Button>}
        </div>
      )}
      {setting.mode === 'tunnel' && !address && !trouble && (
        <output className="settings-note">Opening the tunnel…</output>
      )}
      {address && <Copyable label="Copy public address" text={address} />}
      {address && setting.mode === 'own' && (
        <p className="settings-note">
          Point your tunnel at <code>{target}</code>.
        </p>
      )}
    </section>
  );
}
