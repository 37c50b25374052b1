/** What a story has for the sample calls to name. The tests give a small story's, and the benchmark a large one's. */
export interface Subjects {
  /** A chapter, a spoken line of it, and words that are on that line alone. */
  file: string;
  line: number;
  phrase: string;
  /** The scene of that line, and one that it leads to. */
  scene: string;
  laterScene: string;
  speaker: string;
  spareChapter: string;
  note: string;
  picture: string;
  music: string;
  /** A picture, as base64 and as the id of an attachment. */
  base64: string;
  attachment: string;
}

type Call = (name: string, args: object) => Promise<Record<string, unknown>>;

const rewrite = ({ speaker, file }: Subjects) => ({ pattern: `${speaker}: $TEXT`, replacement: '> $TEXT', file });

/** The arguments of a typical call to each tool, which may take other calls to prepare. */
const SAMPLES: Record<string, (story: Subjects, call: Call) => object | Promise<object>> = {
  get_outline: () => ({}),
  read_script: ({ file }) => ({ file }),
  find_text: ({ speaker }) => ({ text: speaker }),
  edit_script: ({ file, phrase }) => ({ edits: [{ file, find: phrase, replace: 'Hi.' }] }),
  check_story: () => ({}),
  create_chapter: () => ({ file: '03', text: 'scene cellar\n  end' }),
  remove_chapter: ({ spareChapter }) => ({ file: spareChapter }),
  read_note: ({ note }) => ({ file: note }),
  write_note: () => ({ file: 'style', text: 'Short lines.' }),
  set_story: () => ({ title: 'High Water' }),
  list_assets: () => ({}),
  view_asset: ({ picture }) => ({ file: picture }),
  view_attachment: ({ attachment }) => ({ id: attachment }),
  add_asset: ({ base64 }) => ({ file: 'assets/backgrounds/pond.png', base64 }),
  remove_asset: ({ music }) => ({ file: music }),
  describe_asset: ({ music }) => ({ file: music, tags: ['loud'] }),
  find_references: ({ speaker }) => ({ target: speaker }),
  trace_story: ({ scene, laterScene }) => ({ target: scene, to: laterScene }),
  rename: ({ laterScene }) => ({ target: `scene ${laterScene}`, to: 'loft' }),
  explain_line: ({ file, line }) => ({ file, line }),
  ast_search: ({ speaker }) => ({ pattern: `${speaker}: $TEXT` }),
  ast_edit: rewrite,
  resolve: async (story, call) => ({ id: (await call('ast_edit', rewrite(story))).id, action: 'apply' }),
  debug_launch: (_, call) => call('debug_control', { action: 'stop' }).then(() => ({})),
  async debug_control(_, call) {
    await call('debug_control', { action: 'stop' });
    await call('debug_launch', {});
    return { action: 'inspect' };
  },
  prove_story: () => ({}),
  find_route: ({ file, line }) => ({ file, line }),
  playtest_story: () => ({ runs: 10 }),
  run_story_tests: () => ({}),
  view_stage: ({ file, line }) => ({ file, line }),
  publish_game: () => ({}),
  read_untranslated: () => ({ language: 'fr' }),
  write_translations: () => ({ language: 'fr', lines: [{ id: 'player:Start', text: 'Commencer' }] }),
  get_language_guide: () => ({}),
  search_tool_bm25: () => ({ query: 'rename a scene' }),
};

export async function sampleCall(name: string, story: Subjects, call: Call): Promise<object> {
  const sample = SAMPLES[name];
  if (!sample) throw new Error(`Add a call of ${name} to electron/tools/testing/sample-calls.ts.`);
  return sample(story, call);
}
