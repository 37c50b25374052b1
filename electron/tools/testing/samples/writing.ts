import { ONE, PNG, TWO } from '../../../channel/testing/channel.ts';

export default {
  get_outline: {},
  read_script: { file: ONE },
  find_text: { text: 'Hello' },
  check_story: {},
  read_note: { file: 'world' },
  list_assets: {},
  view_asset: { file: 'assets/backgrounds/lawn.png' },
  view_attachment: async ({ channels }) => ({ id: (await channels.attach('a.png', PNG)).id }),
  get_language_guide: {},
  edit_script: { edits: [{ file: ONE, find: 'Hello.', replace: 'Hi.' }] },
  create_chapter: { file: '03', text: 'scene cellar\n  end' },
  remove_chapter: { file: TWO },
  write_note: { file: 'style', text: 'Short lines.' },
  add_asset: { file: 'assets/backgrounds/pond.png', base64: PNG.toString('base64') },
  describe_asset: { file: 'assets/music/storm.wav', tags: ['loud'] },
  remove_asset: { file: 'assets/music/storm.wav' },
};
