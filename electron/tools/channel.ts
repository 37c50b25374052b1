import { z } from 'zod';
import { summarySchema } from '../../shared/contract/channel.ts';
import { channelTool, seat } from './tool.ts';

const report = z.object({
  commandId: z.string(),
  type: z.enum(['status', 'question', 'result', 'error']),
  text: z.string().trim().min(1).max(20_000),
  options: z.array(z.string().trim().min(1).max(200)).max(8).optional(),
  summary: summarySchema.optional(),
});
export type Report = z.output<typeof report>;

export const channelTools = [
  channelTool({
    name: 'join_builder_channel',
    description: "Join with the writer's GR- code. Returns the seat that every other tool takes, and a cursor.",
    keywords: 'connect invite invitation pair sign in enter session start resume seat GR',
    input: z.object({ code: z.string().max(200), resume: z.string().optional() }),
    posts: true,
    talk: ({ code, resume }, mailbox) => mailbox.join(code, resume),
  }),

  channelTool({
    name: 'wait_for_builder_command',
    description:
      "Wait up to 45 s for the writer's next command, answer or approval. " +
      'Pass the latest cursor. Call again on "idle"; stop on "ended".',
    keywords: 'poll listen receive instruction request task message reply author user inbox',
    input: z.object({ seat, cursor: z.int().min(0) }),
    talk: (args, mailbox) => mailbox.wait(args.seat, args.cursor),
  }),

  channelTool({
    name: 'report_builder_event',
    description:
      'Tell the writer, in Markdown: a status, a question (with optional answer options), or the result or error ' +
      'that ends a command. Those two need summary; after a write, with changed, checks and links (scene or file:line).',
    keywords:
      'send say ask clarify notify inform reply respond progress update finish done complete failure author user',
    input: z.object({ seat, ...report.shape }),
    resident: true,
    posts: true,
    talk: (args, mailbox) => mailbox.report(args.seat, args),
  }),
];
