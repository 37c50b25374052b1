export default {
  find_references: { target: 'ada' },
  trace_story: { target: 'hall', to: 'garden' },
  rename: { target: 'scene attic', to: 'loft' },
};
