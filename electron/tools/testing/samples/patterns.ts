const rewrite = { pattern: 'ada: $TEXT', replacement: '> $TEXT' };

export default {
  ast_search: { pattern: 'ada: $TEXT' },
  ast_edit: rewrite,
  resolve: async ({ write }) => ({ id: (await write('ast_edit', rewrite)).id, action: 'apply' }),
};
