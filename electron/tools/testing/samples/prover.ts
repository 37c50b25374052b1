export default {
  prove_story: {},
  find_route: { file: 'chapters/01.story', line: 5 },
};
