import { ONE } from '../../../channel/testing/channel.ts';

export default { explain_line: { file: ONE, line: 1 } };
