export default {
  playtest_story: { runs: 10 },
  run_story_tests: {},
};
