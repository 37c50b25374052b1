export default {
  debug_launch: {},
  debug_control: { action: 'stop' },
};
