export default {
  view_stage: { file: '01', line: 3 },
};
