export { GuardFields, PoseField, StatementFields } from './statement-fields.tsx';
export { iconOf, INSERTABLE, type Insertable } from './statements.ts';
