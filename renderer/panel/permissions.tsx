import type { ReactNode } from 'react';
import { ASK_LABELS, permissionsSchema, type Scope, SCOPE_LABELS, SCOPES } from '../../shared/contract/channel.ts';
import { ask } from '../bridge.ts';
import { report } from '../notices.ts';
import { Button, Checkbox, Dialog, FieldGroup, RadioGroup } from '../ui/index.ts';
import { setPermissions, useChannel } from './channel-store.ts';
import './dialogs.css';

const COVERS: Record<Scope, string> = {
  read: 'See the story. All the others need this too.',
  edit: 'Text, flow, characters, variables and notes.',
  media: 'Add assets; change pictures, music and sound.',
  publish: 'Build the game for readers.',
  delete: 'Remove scenes, chapters, characters or assets.',
};

const ASK_OPTIONS = permissionsSchema.shape.ask.options.map((value) => ({ value, label: ASK_LABELS[value] }));

export function PermissionFields(): ReactNode {
  const permissions = useChannel((channel) => channel.permissions);
  const { scopes } = permissions;
  return (
    <div className="permission-fields">
      <FieldGroup label="An agent may">
        {SCOPES.map((scope) => (
          <Checkbox
            key={scope}
            label={SCOPE_LABELS[scope]}
            description={COVERS[scope]}
            isSelected={scopes[scope]}
            onChange={(isOn) => setPermissions({ ...permissions, scopes: { ...scopes, [scope]: isOn } })}
          />
        ))}
      </FieldGroup>
      <RadioGroup
        label="Ask me"
        options={ASK_OPTIONS}
        value={permissions.ask}
        onChange={(when) => setPermissions({ ...permissions, ask: when })}
      />
    </div>
  );
}

export function PermissionsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const open = useChannel((channel) => channel.open);
  const end = () => void ask('endChannel').then(onClose, report);
  return (
    <Dialog
      title="Permissions"
      onClose={onClose}
      actions={
        <>
          <Button variant="danger" className="apart" isDisabled={!open} onPress={end}>
            End channel
          </Button>
          <Button onPress={onClose}>Done</Button>
        </>
      }
    >
      <p className="dialog-lead">These hold for every agent in this project, and apply at once.</p>
      <PermissionFields />
    </Dialog>
  );
}
