export { Button, IconButton } from './button.tsx';
export { Dialog } from './dialog.tsx';
export { Checkbox, FieldGroup, RadioGroup } from './fields.tsx';
export { EmptyState } from './empty-state.tsx';
export { Select, TextField } from './inputs.tsx';
export { ContextMenu, Menu, type MenuEntry } from './menu.tsx';
