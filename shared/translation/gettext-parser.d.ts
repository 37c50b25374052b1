declare module 'gettext-parser' {
  type Messages = Record<string, Record<string, import('./po.ts').Message>>;

  interface Table {
    charset: string;
    headers: Record<string, string>;
    translations: Messages;
    obsolete?: Messages;
  }

  export const po: {
    parse(text: string): Table;
    compile(table: Partial<Table>, options: { foldLength: number }): { toString(): string };
  };
}
