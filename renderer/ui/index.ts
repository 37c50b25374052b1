export { Button, IconButton } from './button.tsx';
export { Dialog } from './dialog.tsx';
export { Checkbox, FieldGroup, RadioGroup } from './fields.tsx';
